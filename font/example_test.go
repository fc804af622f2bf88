package font_test

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
)

func Example() {
	face := font.Builtin()
	size := face.Measure("Käse")
	screen := gfx.NewSurface(size.X, size.Y-1)
	face.Draw(screen, image.Point{}, "Käse", 1)

	fmt.Print(ascii(screen))
	// Output:
	// ##...##..##.##..................
	// ##...##.........................
	// ##..##...#####...######..#####..
	// #####........##.##......##...##.
	// ##..##...######..#####..#######.
	// ##...##.##...##......##.##......
	// ##...##..######.######...######.
}

func ExampleFont_Wrap() {
	for _, line := range font.Builtin().Wrap("Drive onto the helipad to capture an outpost.", 160) {
		fmt.Println(line)
	}
	// Output:
	// Drive onto the
	// helipad to capture
	// an outpost.
}

func ascii(s *gfx.Surface) (picture string) {
	for y := range s.Height() {
		for _, index := range s.Row(y) {
			picture += string(".#+="[index])
		}
		picture += "\n"
	}
	return picture
}
