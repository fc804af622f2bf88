package palette_test

import (
	"fmt"

	"github.com/panzer8/panzer8/palette"
)

func Example() {
	var grays palette.Palette
	for i := range grays {
		grays[i] = palette.RGB{R: uint8(i), G: uint8(i), B: uint8(i)}
	}
	const screen, sprite = 200, 100
	fmt.Println("nearest:", grays.Nearest(palette.RGB{R: 30, G: 60, B: 90}))
	fmt.Println("smoke:", grays.Table(palette.Mix4060)[sprite][screen])
	fmt.Println("full shadow:", grays.Table(palette.DarkenALot)[255][screen])
	// Output:
	// nearest: 60
	// smoke: 140
	// full shadow: 100
}
