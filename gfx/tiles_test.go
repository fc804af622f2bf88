package gfx_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// noiseMap repeats a few tiles and a gap.
type noiseMap [7]*gfx.Tile

func (m *noiseMap) TileAt(column, row int) *gfx.Tile { return m[(1000+column+3*row)%len(m)] }

func (m *noiseMap) pixel(p image.Point) palette.Index {
	if tile := m.TileAt(p.X>>5, p.Y>>5); tile != nil {
		return tile[p.Y&31*gfx.TileSize+p.X&31]
	}
	return 0
}

func (c *trial) tileMap() *noiseMap {
	m := new(noiseMap)
	for i := range len(m) - 1 {
		m[i] = new(gfx.Tile)
		for j := range m[i] {
			m[i][j] = c.index()
		}
	}
	return m
}

func TestFillTilesMatchesItsTwin(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		tiles, origin := c.tileMap(), image.Pt(c.random.IntN(400)-200, c.random.IntN(400)-200)
		c.dst.FillTiles(tiles, origin)
		eachPoint(c.dst.Bounds(), func(p image.Point) { c.twin.set(p, tiles.pixel(origin.Add(p))) })
	})
}

func TestFillTilesAtEveryAlignmentAndExtremeWidths(t *testing.T) {
	onEveryPath(t, func(c *trial) {
		tiles := c.tileMap()
		dst := c.dst.Clone().Scaled([]int{1, 31, 33, 2049, 2100}[c.random.IntN(5)], 2)
		for shift := range 2 * gfx.TileSize {
			origin := image.Pt(shift, 31)
			dst.FillTiles(tiles, origin)
			want := gfx.NewSurface(dst.Width(), 2)
			eachPoint(dst.Bounds(), func(p image.Point) { want.Set(p.X, p.Y, tiles.pixel(origin.Add(p))) })
			require.Equal(c, want.Memory(), dst.Memory())
		}
	})
}
