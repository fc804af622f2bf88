package gfx_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/raster"
	"github.com/panzer8/panzer8/palette"
)

// A twin is the plain, per-pixel counterpart of a destination.
type twin struct {
	*image.Paletted
	area image.Rectangle // the part that is drawn on
}

// change applies a rule to one pixel of the area, if there is one at p.
func (w twin) change(p image.Point, rule func(screen palette.Index) palette.Index) {
	if p = p.Add(w.area.Min); p.In(w.area) {
		w.SetColorIndex(p.X, p.Y, rule(w.ColorIndexAt(p.X, p.Y)))
	}
}

func (w twin) set(p image.Point, color palette.Index) {
	w.change(p, func(palette.Index) palette.Index { return color })
}

// sprite draws a sprite solid, or through a table.
func (w twin) sprite(s testSprite, at image.Point, table *palette.Table) {
	eachPoint(s.pixels.Bounds(), func(p image.Point) {
		switch index := s.pixels.At(p.X, p.Y); {
		case s.mask.At(p.X, p.Y) == 0:
		case table == nil:
			w.set(at.Add(p), index)
		default:
			w.change(at.Add(p), func(screen palette.Index) palette.Index { return table[index][screen] })
		}
	})
}

func eachPoint(area image.Rectangle, visit func(image.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

// A trial is one case of a property test: a destination full of noise, and its twin.
type trial struct {
	*testing.T
	random *rand.Rand
	parent *gfx.Surface
	dst    *gfx.Surface // the parent, or a part of it
	twin   twin
}

// onEveryPath runs a property on each set of loops that this processor has. After each trial the whole parent must equal the twin.
func onEveryPath(t *testing.T, property func(*trial)) {
	t.Helper()
	for path := range raster.Best() + 1 {
		t.Run(path.Name(), func(t *testing.T) {
			for seed := range uint64(40) {
				c := newTrial(t, path, seed)
				property(c)
				for y := range c.parent.Height() {
					require.Equal(t, c.twin.Pix[y*c.twin.Stride:][:c.parent.Width()], c.parent.Row(y), "seed %d, row %d", seed, y)
				}
			}
		})
	}
}

// newTrial takes turns among screens, plain surfaces, and parts of each, of many pitches.
func newTrial(t *testing.T, path raster.Path, seed uint64) *trial {
	t.Helper()
	c := &trial{T: t, random: rand.New(rand.NewPCG(seed, 0))}
	create := gfx.NewScreen
	if seed%2 == 1 {
		create = gfx.NewSurface
	}
	c.parent = create(1+c.random.IntN(330), 1+c.random.IntN(330))
	c.parent.UsePath(path)
	c.fillWithNoise(c.parent)
	c.dst, c.twin = c.parent, twin{c.parent.Paletted(new(palette.Palette)), c.parent.Bounds()}
	if seed%4 >= 2 {
		size := c.parent.Size()
		corner := image.Pt(c.random.IntN(size.X/4+1), c.random.IntN(size.Y/4+1))
		c.twin.area = image.Rectangle{Min: corner, Max: size.Sub(corner.Div(2))}
		c.dst = c.parent.Sub(c.twin.area)
	}
	return c
}

func (c *trial) index() palette.Index { return palette.Index(c.random.Uint32()) }

// helper returns a helper every other time.
func (c *trial) helper() *gfx.Helper { return []*gfx.Helper{nil, new(gfx.Helper)}[c.random.IntN(2)] }

func (c *trial) fillWithNoise(s *gfx.Surface) {
	eachPoint(s.Bounds(), func(p image.Point) { s.Set(p.X, p.Y, c.index()) })
}

// place returns where to put something of a size: anywhere from inside to far off the destination, and often just at
// an edge of the destination or of its margin.
func (c *trial) place(size image.Point) image.Point {
	along := func(length, room int) int {
		edges := [...]int{-length, -raster.Margin, 0, room - length, room + raster.Margin - length, room}
		switch c.random.IntN(4) {
		case 0:
			return edges[c.random.IntN(len(edges))] + c.random.IntN(5) - 2
		case 1:
			return c.random.IntN(room+length+400) - length - 200
		default:
			return c.random.IntN(room+length) - length
		}
	}
	return image.Pt(along(size.X, c.dst.Width()), along(size.Y, c.dst.Height()))
}

func (c *trial) rectangle() image.Rectangle {
	size := image.Pt(c.random.IntN(90)-3, c.random.IntN(90)-3)
	at := c.place(image.Pt(max(size.X, 1), max(size.Y, 1)))
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

type testSprite struct {
	pixels, mask *gfx.Surface
	spans        *gfx.Spans
}

// sprite returns a sprite with runs and holes of all lengths. Some are larger than the margin.
func (c *trial) sprite(flat bool) testSprite {
	side := []int{4, 40, 70, 2*raster.Margin + 30}[c.random.IntN(4)]
	width, height := 1+c.random.IntN(side), 1+c.random.IntN(side)
	s := testSprite{pixels: gfx.NewSurface(width, height), mask: gfx.NewSurface(width, height)}
	if s.pixels.Fill(0xff); !flat {
		c.fillWithNoise(s.pixels)
	}
	opaque, runLength := palette.Index(c.random.IntN(2)), 1+c.random.IntN(60)
	eachPoint(s.mask.Bounds(), func(p image.Point) {
		if c.random.IntN(runLength) == 0 {
			opaque ^= 1
		}
		s.mask.Set(p.X, p.Y, opaque)
	})
	s.spans = s.pixels.MaskedSpans(s.mask)
	return s
}

// scrambledTable returns a table in which mixing up rows, columns or the number of lookups shows.
func scrambledTable(seed uint64) *palette.Table {
	random, table := rand.New(rand.NewPCG(seed, 0)), new(palette.Table)
	for sprite := range table {
		for screen, result := range random.Perm(palette.Size) {
			table[sprite][screen] = palette.Index(result)
		}
	}
	return table
}
