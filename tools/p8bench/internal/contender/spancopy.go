package contender

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// spanCopy is the obvious RLE blitter in Go: a list of spans for each sprite, and a copy or a lookup loop for each span.
type spanCopy struct {
	scene    *scene.Scene
	screen   []byte
	expanded []uint32
	colors   [palette.Size]uint32
	spansOf  func(*gfx.Spans) []gfx.Run
}

type spanBlit struct {
	spans []gfx.Run
	at    image.Point
	table *palette.Table
}

// NewSpanCopy returns the baseline that the tuned loops are measured against.
func NewSpanCopy(s *scene.Scene) Indexed {
	c := &spanCopy{scene: s, screen: make([]byte, s.Size.X*s.Size.Y), expanded: make([]uint32, s.Size.X*s.Size.Y)}
	for i, color := range s.Palette {
		c.colors[i] = 0xff<<24 | uint32(color.R)<<16 | uint32(color.G)<<8 | uint32(color.B)
	}
	c.spansOf = Memo(func(sprite *gfx.Spans) []gfx.Run { return slices.Collect(sprite.Runs()) })
	return c
}

func (c *spanCopy) Prepare(part scene.Part) func(frame int) {
	var tiles []scene.PlacedTile
	if part.Has(scene.Terrain) {
		tiles = c.scene.Tiles()
	}
	blits := ConvertBlits(c.scene, part, func(b scene.Blit) spanBlit { return spanBlit{c.spansOf(b.Sprite), b.At, b.Table} })
	return func(frame int) {
		for _, tile := range tiles {
			c.drawTile(tile)
		}
		for _, blit := range blits[frame] {
			c.drawSprite(blit)
		}
		if part.Has(scene.Expand) {
			c.expand()
		}
	}
}

func (c *spanCopy) drawTile(tile scene.PlacedTile) {
	size := c.scene.Size
	area := image.Rect(0, 0, gfx.TileSize, gfx.TileSize).Add(tile.At).Intersect(image.Rectangle{Max: size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(c.screen[y*size.X+area.Min.X:y*size.X+area.Max.X], tile.Pixels[(y-tile.At.Y)*gfx.TileSize+area.Min.X-tile.At.X:])
	}
}

func (c *spanCopy) drawSprite(blit spanBlit) {
	size := c.scene.Size
	for _, span := range blit.spans {
		x, y := blit.at.X+span.X, blit.at.Y+span.Y
		left, right := max(x, 0), min(x+len(span.Pixels), size.X)
		if y < 0 || y >= size.Y || left >= right {
			continue
		}
		screen, pixels := c.screen[y*size.X+left:y*size.X+right], span.Pixels[left-x:right-x]
		if blit.table == nil {
			copy(screen, pixels)
			continue
		}
		for i, index := range pixels {
			screen[i] = blit.table[index][screen[i]]
		}
	}
}

func (c *spanCopy) expand() {
	expanded := c.expanded[:len(c.screen)]
	for i, index := range c.screen {
		expanded[i] = c.colors[index]
	}
}

func (c *spanCopy) Indices() []byte           { return c.screen }
func (c *spanCopy) SetIndices(indices []byte) { copy(c.screen, indices) }
func (*spanCopy) Close()                      {}
