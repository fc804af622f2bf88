package gfx_test

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func Example() {
	ring := gfx.NewSurface(3, 3)
	ring.OutlineRect(ring.Bounds(), 7)
	sprite := ring.Spans() // compile once

	screen := gfx.NewScreen(6, 4)
	var list gfx.DrawList
	list.FillRect(screen.Bounds(), 1)
	list.Solid(sprite, image.Pt(0, 0))
	list.Solid(sprite, image.Pt(4, 2)) // clipped
	list.Draw(screen)

	for y := range screen.Height() {
		fmt.Printf("%d\n", screen.Row(y))
	}
	// Output:
	// [7 7 7 1 1 1]
	// [7 1 7 1 1 1]
	// [7 7 7 1 7 7]
	// [1 1 1 1 7 1]
}

func ExampleCompose() {
	darker := new(palette.Table)
	darker[255][4] = 2 // a full shadow turns index 4 into 2

	body := gfx.NewSurface(2, 1)
	body.Fill(9)
	stack, _ := gfx.Compose(
		gfx.Layer{Sprite: body.ShadowMask(255).Spans(), At: image.Pt(-1, 0), Table: darker},
		gfx.Layer{Sprite: body.Spans()},
	)

	screen := gfx.NewScreen(5, 1)
	screen.Fill(4)
	var list gfx.DrawList
	list.Composite(stack, image.Pt(2, 0))
	list.Draw(screen)
	fmt.Printf("%d\n", screen.Row(0))
	// Output: [4 2 9 9 4]
}

func ExampleExpander() {
	colors := &palette.Palette{1: {R: 200, G: 100, B: 50}}
	screen := gfx.NewScreen(2, 1)
	screen.Set(1, 0, 1)

	doubled := image.NewRGBA(image.Rect(0, 0, 4, 2))
	gfx.NewExpander(colors, gfx.RGBA).Expand(doubled.Pix, doubled.Stride, screen, 2)
	fmt.Println(doubled.At(1, 1), doubled.At(2, 1))
	// Output: {0 0 0 255} {200 100 50 255}
}
