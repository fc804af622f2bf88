package sprite_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// squares returns a page of the given side for each colour.
func squares(side int, colors ...palette.Index) *pak.PackedSurface {
	pages := gfx.NewAnimation(side, side, len(colors))
	for i, color := range colors {
		pages.Frame(i).Fill(color)
	}
	return pak.Pack(pages)
}

// strip draws a sprite on world pixels 100 to 104 of row 0.
func strip(s sprite.Sprite, now time.Duration) []palette.Index {
	var list gfx.DrawList
	s.Queue(&list, sprite.View{Now: now, Area: image.Rect(100, 0, 105, 1)})
	screen := gfx.NewSurface(5, 1)
	list.Draw(screen)
	return screen.Row(0)
}

func TestAFlipMovesGrowsAndTurnsItsPagesOnce(t *testing.T) {
	flip := &sprite.Flip{
		Motion: sprite.Motion{Start: time.Hour, Position: sprite.Vector{X: 101}, Velocity: sprite.Vector{X: 2}, Growth: 0.5},
		Book:   sprite.Book{squares(1, 1, 2), squares(3, 3, 4)},
		FPS:    1,
	}
	assert.Equal(t, []palette.Index{0, 0, 0, 0, 0}, strip(flip, time.Hour-1))
	assert.False(t, flip.Done(0))
	assert.Equal(t, []palette.Index{0, 1, 0, 0, 0}, strip(flip, time.Hour))
	assert.Equal(t, []palette.Index{0, 0, 4, 4, 4}, strip(flip, time.Hour+time.Second))
	assert.False(t, flip.Done(time.Hour+1999*time.Millisecond))
	assert.True(t, flip.Done(time.Hour+2*time.Second))
}

func TestAZoomShrinksAway(t *testing.T) {
	flip := &sprite.Flip{
		Motion: sprite.Motion{Position: sprite.Vector{X: 100}, Scale: 1, Growth: -1},
		Book:   sprite.Zoom(squares(1, 1, 2, 3, 4)),
	}
	for milliseconds, want := range map[time.Duration]palette.Index{0: 4, 300: 3, 900: 1, 1001: 0} {
		assert.Equal(t, want, strip(flip, milliseconds*time.Millisecond)[0], "after %d ms", milliseconds)
	}
	assert.True(t, flip.Done(1001*time.Millisecond))
}

func TestALoopRunsBothWaysAndBlends(t *testing.T) {
	table := new(palette.Table)
	table[3][0] = 30
	flip := &sprite.Flip{Book: sprite.Book{squares(1, 1, 2, 3)}, FPS: -1, Loop: true, Table: table}
	flip.Position.X = 100
	assert.EqualValues(t, 30, strip(flip, 4*time.Second)[0])
}

func TestWhatCannotBeSeenIsNotQueued(t *testing.T) {
	var list gfx.DrawList
	view := sprite.View{Area: image.Rect(2, 0, 10, 10)}
	(&sprite.Flip{}).Queue(&list, view)
	(&sprite.Flip{Book: sprite.Book{squares(3, 1)}}).Queue(&list, view)
	assert.Zero(t, list.Len())
}

// BenchmarkThroughTheTree draws 3,000 sprites from a refilled tree, and the same straight from a loop.
func BenchmarkThroughTheTree(b *testing.B) {
	screen, pages, table := gfx.NewScreen(1024, 768), squares(16, 1, 2, 3), new(palette.Table)
	flips := make([]sprite.Flip, 3000)
	for i := range flips {
		flips[i] = sprite.Flip{Book: sprite.Book{pages}, Page: i % 3, Table: table}
		flips[i].Position = sprite.VectorOf(image.Pt(i*37%1024, i*53%768))
	}
	var list gfx.DrawList
	b.Run("loop", func(b *testing.B) {
		for b.Loop() {
			list.Reset()
			for i := range flips {
				list.Blend(pages.Frame(flips[i].Page), flips[i].PositionAt(0).Point().Sub(pages.Size().Div(2)), table)
			}
			list.Draw(screen)
		}
	})
	b.Run("tree", func(b *testing.B) {
		var tree sprite.Tree
		for b.Loop() {
			list.Reset()
			tree.Clear(sprite.Root)
			for i := range flips {
				tree.Add(sprite.Root, &flips[i])
			}
			tree.Queue(&list, sprite.View{Area: screen.Bounds()})
			list.Draw(screen)
		}
	})
}
