package sprite_test

import (
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/pak"
)

// A ball that shows 1 and 2 by turns rolls east, behind a counter that is painted only when it changes.
func Example() {
	pages := gfx.NewAnimation(1, 1, 2)
	pages.Frame(0).Fill(1)
	pages.Frame(1).Fill(2)
	ball := &sprite.Flip{
		Motion: sprite.Motion{Velocity: sprite.Vector{X: 2}},
		Book:   sprite.Book{pak.Pack(pages)},
		FPS:    1,
		Loop:   true,
	}
	counter := &sprite.Cached[int]{Corner: image.Pt(4, 0), Paint: func(digit int) *gfx.Surface {
		fmt.Println("painting", digit)
		picture := gfx.NewSurface(1, 1)
		picture.Fill(uint8(digit))
		return picture
	}}

	var tree sprite.Tree
	world := tree.AddGroup(sprite.Root)
	tree.Add(sprite.Root, counter)
	tree.Add(world, ball)

	screen := gfx.NewSurface(8, 1)
	var list gfx.DrawList
	for second := range 4 {
		counter.Set(7 + second/2)
		list.Reset()
		tree.Queue(&list, sprite.View{Now: time.Duration(second) * time.Second, Area: screen.Bounds()})
		screen.Fill(0)
		list.Draw(screen)
		fmt.Printf("%d\n", screen.Row(0))
	}
	// Output:
	// painting 7
	// [1 0 0 0 7 0 0 0]
	// [0 0 2 0 7 0 0 0]
	// painting 8
	// [0 0 0 0 8 0 0 0]
	// [0 0 0 0 8 0 2 0]
}
