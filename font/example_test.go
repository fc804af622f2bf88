package font_test

import (
	"fmt"
	"image"
	"log"
	"os"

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

func ExampleLoadBDF() {
	face, err := font.LoadBDF(os.DirFS("testdata"), "tiny.bdf") // or from an embed.FS
	if err != nil {
		log.Fatal(err)
	}
	screen := gfx.NewSurface(face.Width("Ж j")+1, face.Cell().Y+2)
	face.DrawOutlined(screen, image.Pt(1, 1), "Ж j", 1, 2)
	fmt.Print(ascii(screen))
	// Output:
	// +++++++.+++
	// +#+#+#+.+#+
	// ++###++.+++
	// +#+#+#+.+#+
	// +#+#+#+++#+
	// ++++++++#++
	// .......+++.
}

func ExampleLoadSheet() {
	face, err := font.LoadSheet(os.DirFS("testdata"), "digits.png", image.Pt(4, 3), "10×")
	if err != nil {
		log.Fatal(err)
	}
	face = face.Proportional(1)
	screen := gfx.NewSurface(face.Width("1×10"), 3)
	face.Draw(screen, image.Point{}, "1×10", 1)
	fmt.Print(ascii(screen))
	// Output:
	// .#.#.#..#.###.
	// ##..#..##.#.#.
	// .#.#.#..#.###.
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
