package gfx_test

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func TestRectanglesMatchTheirTwins(t *testing.T) {
	lookup := &scrambledTable(1)[0]
	onEveryPath(t, func(c *trial) {
		for range 4 {
			filled, recoloured, outlined, cornered := c.rectangle(), c.rectangle(), c.rectangle(), c.rectangle()
			arm := c.random.IntN(30)
			c.dst.FillRect(filled, 1)
			c.dst.LookupRect(recoloured, lookup)
			c.dst.OutlineRect(outlined, 2)
			c.dst.BoxCorners(cornered, arm, 3)

			eachPoint(filled, func(p image.Point) { c.twin.set(p, 1) })
			eachPoint(recoloured, func(p image.Point) {
				c.twin.change(p, func(screen palette.Index) palette.Index { return lookup[screen] })
			})
			eachPoint(outlined, func(p image.Point) {
				if across, down := depthIn(outlined, p); min(across, down) == 0 {
					c.twin.set(p, 2)
				}
			})
			eachPoint(cornered, func(p image.Point) {
				if across, down := depthIn(cornered, p); min(across, down) == 0 && max(across, down) < arm {
					c.twin.set(p, 3)
				}
			})
		}
	})
}

// depthIn returns how far p is from the nearer side of area, and from the nearer of its top and bottom.
func depthIn(area image.Rectangle, p image.Point) (across, down int) {
	return min(p.X-area.Min.X, area.Max.X-1-p.X), min(p.Y-area.Min.Y, area.Max.Y-1-p.Y)
}

func TestLinesReachBothEndsAndTheLastRow(t *testing.T) {
	s := gfx.NewSurface(8, 5)
	s.Line(image.Pt(0, 0), image.Pt(4, 2), 1)
	s.Line(image.Pt(6, 4), image.Pt(5, 0), 2)
	s.VLine(7, 3, 99, 3)
	s.HLine(-5, 2, 4, 4)
	s.HLine(4, 2, 3, 9)
	s.Line(image.Pt(3, 4), image.Pt(3, 4), 5)
	assert.Equal(t, []string{
		"1....2..",
		".11..2..",
		"...112..",
		".....2.3",
		"44.5..23",
	}, rowsOf(s))
}

func TestClippedLineIsPartOfTheWhole(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		area := c.rectangle().Canon()
		whole := gfx.NewSurface(area.Dx()+1, area.Dy()+1)
		whole.Line(image.Pt(0, area.Dy()), image.Pt(area.Dx(), 0), 1)
		c.dst.Line(image.Pt(area.Min.X, area.Max.Y), image.Pt(area.Max.X, area.Min.Y), 1)
		c.twin.sprite(testSprite{pixels: whole, mask: whole}, area.Min, nil)
	})
}

func TestRoundedCornersAreNetPanzers(t *testing.T) {
	for radius, offsets := range map[int][]int{
		3: {3, 3, 2}, 8: {8, 8, 8, 7, 7, 6}, 10: {10, 10, 10, 10, 9, 9, 8, 7}, 14: {14, 14, 14, 14, 13, 13, 13, 12, 11, 11, 10},
	} {
		s := gfx.NewSurface(40, 40)
		s.RoundedOutline(s.Bounds(), radius, 1)
		for near, far := range offsets {
			assert.Equal(t, radius-far, slices.Index(s.Row(radius-near), 1), "radius %d, step %d", radius, near)
		}
	}
	for radius, insets := range map[int][]int{10: {7, 5, 4, 3, 2, 1, 1, 0}, 14: {11, 8, 7, 5, 4, 3, 3, 2, 1, 1, 1, 0}} {
		s := gfx.NewSurface(40, 40)
		s.RoundedLookup(s.Bounds(), radius, &palette.Lookup{1})
		for y, inset := range insets {
			assert.Equal(t, inset, slices.Index(s.Row(y), 1), "radius %d, row %d", radius, y)
		}
	}
}

func TestRoundedLookupFillsItsOutlineOnce(t *testing.T) {
	for radius := range 20 {
		filled, outline := gfx.NewSurface(36, 31), gfx.NewSurface(36, 31)
		filled.RoundedLookup(filled.Bounds(), radius, &palette.Lookup{1, 2})
		outline.RoundedOutline(outline.Bounds(), radius, 1)
		for y := range outline.Height() {
			inset := slices.Index(outline.Row(y), 1)
			outline.HLine(inset, outline.Width()-inset, y, 1)
		}
		assert.Equal(t, rowsOf(outline), rowsOf(filled), "radius %d", radius)
	}
}
