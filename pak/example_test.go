package pak_test

import (
	"bytes"
	"fmt"
	"image"
	"log"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
)

func Example() {
	art := gfx.NewAnimation(3, 1, 2)
	copy(art.Frame(0).Row(0), []uint8{5, 0, 5})
	copy(art.Frame(1).Row(0), []uint8{0, 6, 0})

	var file bytes.Buffer
	if err := pak.Pack(art).Encode(&file); err != nil {
		log.Fatal(err)
	}
	sprite, err := pak.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}

	screen := gfx.NewScreen(8, 1)
	screen.Fill(1)
	sprite.Blit(screen, 0, image.Pt(0, 0))
	sprite.Blit(screen, 1, image.Pt(5, 0))
	fmt.Printf("%d\n", screen.Row(0))
	// Output: [5 1 5 1 1 1 6 1]
}
