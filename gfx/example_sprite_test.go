package gfx_test

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func show(s *gfx.Surface) {
	for y := range s.Height() {
		fmt.Printf("%d\n", s.Row(y))
	}
}

func ExampleSprite() {
	art := gfx.NewSurface(3, 2)
	art.HLine(0, 3, 0, 1)
	art.Set(0, 1, 2)
	hook := art.Sprite() // or from package sheet
	enemy := gfx.RemapOnly(map[palette.Index]palette.Index{1: 7})

	screen := gfx.NewScreen(11, 3)
	screen.BlitSprite(hook, image.Pt(0, 0))
	screen.BlitSprite(hook.Flipped(gfx.FlipX).Remapped(enemy), image.Pt(4, 0))
	screen.BlitRotated(hook, image.Pt(9, 2), 90, 1)
	show(screen)
	fmt.Println(gfx.Collide(hook, image.Pt(0, 0), hook, image.Pt(1, 1)), gfx.Collide(hook, image.Pt(0, 0), hook, image.Pt(0, 1)))
	// Output:
	// [1 1 1 0 7 7 7 0 0 2 1]
	// [2 0 0 0 0 0 2 0 0 0 1]
	// [0 0 0 0 0 0 0 0 0 0 1]
	// false true
}

func ExampleSurface_FillPolygon() {
	screen := gfx.NewScreen(12, 5)
	screen.FillPolygon([]image.Point{{0, 5}, {3, 0}, {6, 5}}, 1)
	screen.OutlineCircle(image.Pt(9, 2), 2, 2)
	screen.FloodFill(image.Pt(9, 2), 3)
	show(screen)
	// Output:
	// [0 0 0 0 0 0 0 0 2 2 2 0]
	// [0 0 1 1 0 0 0 2 3 3 3 2]
	// [0 1 1 1 0 0 0 2 3 3 3 2]
	// [0 1 1 1 1 0 0 2 3 3 3 2]
	// [1 1 1 1 1 1 0 0 2 2 2 0]
}

func ExampleSurface_DitherGradient() {
	sky := gfx.NewScreen(8, 3)
	sky.DitherGradient(sky.Bounds(), 1, 8)
	show(sky)
	// Output:
	// [1 1 1 1 1 1 1 1]
	// [1 8 1 8 1 8 1 8]
	// [8 8 8 8 8 8 8 8]
}
