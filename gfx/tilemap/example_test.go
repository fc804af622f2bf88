package tilemap_test

import (
	"fmt"
	"image"
	"log"
	"os"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/tilemap"
)

func ExampleLoad() {
	level, err := tilemap.Load(os.DirFS("testdata"), "level.tmx", nil) // or from an embed.FS
	if err != nil {
		log.Fatal(err)
	}
	ground, err := level.Layer("ground")
	if err != nil {
		log.Fatal(err)
	}
	screen := gfx.NewScreen(8, 4)
	level.Draw(screen, image.Pt(2, 0), 0) // the sky scrolls half as far
	fmt.Print(digits(screen))

	hero := image.Rect(4, 0, 5, 2)
	fmt.Println("standing:", ground.Touches(hero.Add(image.Pt(0, 1)), "solid"))
	if column, row := ground.Locate(hero.Min); ground.At(column, row).Class() == "coin" {
		ground.Set(column, row, tilemap.Cell{}) // picked up
	}
	for _, object := range level.Objects {
		fmt.Println(object.Class, object.Name, "at", object.Bounds.Min)
	}
	// Output:
	// 99449899
	// 99599899
	// 11119299
	// 11113399
	// standing: true
	// enemy bat at (6,0)
}

func ExampleLayer_lineScroll() {
	stripes := gfx.NewSurface(4, 1)
	stripes.Set(0, 0, 1)
	water := tilemap.FromPicture(stripes)
	water.WrapX, water.WrapY = true, true
	water.LineScroll = []image.Point{{X: 0}, {X: -1}, {X: -2}, {X: -1}}

	screen := gfx.NewScreen(8, 4)
	water.Draw(screen, image.Point{}, 0)
	fmt.Print(digits(screen))
	// Output:
	// 1...1...
	// .1...1..
	// ..1...1.
	// .1...1..
}

func ExampleLayer_DrawPerspective() {
	ground := gfx.NewSurface(64, 64)
	ground.Fill(1)
	ground.FillRect(image.Rect(28, 0, 36, 64), 8) // a road that runs north
	track := tilemap.FromPicture(ground)
	track.WrapY = true

	screen := gfx.NewScreen(16, 6)
	camera := tilemap.Camera{X: 32, Y: 60, Height: 4, Horizon: 1}
	track.DrawPerspective(screen, camera, 0)
	if at, _, ok := camera.Project(screen, 33, 50); ok { // a car ten pixels ahead
		screen.Set(at.X, at.Y, 2)
	}
	fmt.Print(digits(screen))
	// Output:
	// ................
	// ....11181111....
	// 1111118881111111
	// 1111188888111111
	// 1111888828811111
	// 1118888888881111
}

func digits(s *gfx.Surface) string {
	var text strings.Builder
	for y := range s.Height() {
		for _, index := range s.Row(y) {
			text.WriteByte(".123456789"[index])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
