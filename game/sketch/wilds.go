package sketch

import (
	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// grow paints the paving, the mountains, the rocks, the woods and the dirt that the sketch asks for.
func (c *canvas) grow() {
	const (
		margin       = 2 * terrain.TileSize // round roads and buildings
		terraceWidth = 3 * terrain.TileSize / 2
	)
	room := c.room(isPinned)
	depthIn := func(area Shape, at terrain.Tile) int {
		if room.At(at) < margin || c.open.At(at) < 0 {
			return 0
		}
		return min(-area(at), room.At(at)-margin+1, c.open.At(at)+1)
	}
	paint := func(cover cover, area Shape, shadeAt func(terrain.Tile) int) {
		if area != nil {
			c.paint(cover, shadeAt)
		}
	}
	paint(paving, c.Paving, func(at terrain.Tile) int { return 1 - c.Paving(at) })
	paint(mountains, c.Mountains, func(at terrain.Tile) int {
		depth := depthIn(c.Mountains, at)
		if depth <= 0 {
			return 0
		}
		// Ridges run where the noise is 0, so that even the widest range has its crests and hollows.
		off := (c.noise + 1).Hills(at, 11)
		ridge := max(lattice.Swing-2*max(off, -off), 0)
		return 1 + min(depth*(lattice.Swing/2+ridge)/lattice.Swing/terraceWidth, 1+9*ridge/2/lattice.Swing)
	})
	for i, area := range [...]Shape{c.Crags, c.Firs, c.Oaks} {
		thicket := crags + cover(i)
		paint(thicket, area, func(at terrain.Tile) int {
			if depthIn(area, at) <= 0 {
				return 0
			}
			// Odd shades stand to the west and even ones to the east. Staggering the rows hides the grid.
			return 1 + at.Y%2 + 2*(c.noise+2).Pick(at, len(c.terrains[thicket].Shades)/2)
		})
	}
	paint(dirt, c.Dirt, func(at terrain.Tile) int { return (2*shadeWidth - c.Dirt(at)) / shadeWidth })
}

// scatterStrays dots the open ground with lone trees, bushes and stones, in loose groups.
func (c *canvas) scatterStrays() {
	const plot = 5 // each square of this side has one at most
	strays, room := c.kit.stampsOf("stray"), c.room(isTaken)
	for p := range lattice.Places(c.Width/plot, c.Height/plot) {
		at := tile(p.X*plot+(c.noise+3).Pick(p, plot), p.Y*plot+(c.noise+4).Pick(p, plot))
		grouped := (c.noise+5).Hills(at, 12) > (c.noise+6).Pick(p, 3*lattice.Swing/2)-lattice.Swing/2
		if !grouped || len(strays) == 0 || c.pockets.At(at) || c.open.At(at) < 2*terrain.TileSize {
			continue
		}
		stray, fits := strays[(c.noise+7).Pick(p, len(strays))], true
		stray.each(at, func(_, t terrain.Tile) {
			for _, corner := range lattice.Corners(t) {
				fits = fits && room.At(corner) > lattice.Diagonal
			}
		})
		if fits {
			_ = c.put(stray, at) // one that would run into another is left out
		}
	}
}

// weather gives the open ground bare, dry and lush stretches, which fade out before they meet anything else.
func (c *canvas) weather() {
	room := c.room(isTaken)
	c.paint(dirt, func(at terrain.Tile) int {
		depth := 11 * terrain.TileSize * ((c.noise+8).Hills(at, 11) - lattice.Swing*2/5) / lattice.Swing
		return min(depth+shadeWidth/2, room.At(at)-terrain.TileSize/2) / shadeWidth
	})
	room = c.room(isTaken)
	dryness := lattice.Fill(c.corners.Width, c.corners.Height, func(at terrain.Tile) int {
		limit := room.At(at) * 6 / 10 / terrain.TileSize
		swing := 4*(c.noise+9).Hills(at, 13) + min(max(c.Dryness, -100), 100)*lattice.Swing/100
		return min(max((swing+8*lattice.Swing+lattice.Swing/2)/lattice.Swing-8, -limit), limit)
	})
	c.paint(hay, dryness.At)
	c.paint(meadow, func(at terrain.Tile) int { return -dryness.At(at) })
}
