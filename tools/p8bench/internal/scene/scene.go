// Package scene lays out the 100-tank scene, and draws it pixel by pixel as the reference that every contender must match.
package scene

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

const (
	// Frames is how many frames the timing cycles through. Repeating just one would flatter the caches.
	Frames = 8

	effectCount = 50
	headings    = 36
)

// Scene is tanks and effects scattered over a piece of terrain.
type Scene struct {
	*Assets
	Size      image.Point
	TankCount int
	Seed      uint32
	Camera    terrain.Pixel
	Sideview  *Sideview // only in the scene that [Scene.For] gives for Parallax

	match [][]Tank // the frames of Live, made when first needed
}

// New returns a scene. On a small map the camera moves up and left, to keep the map in view.
func New(assets *Assets, size image.Point, tanks int, seed uint32) *Scene {
	fit := func(wanted, tiles, view int) int {
		return max(min(wanted, tiles*terrain.TileSize-view-wanted%terrain.TileSize), 0)
	}
	camera := terrain.Pixel{X: fit(4013, assets.Level.Map.Width, size.X), Y: fit(4007, assets.Level.Map.Height, size.Y)}
	return &Scene{Assets: assets, Size: size, TankCount: tanks, Seed: seed, Camera: camera}
}

// Tank is a tank in one frame.
type Tank struct {
	Type   int // an index into Units
	Pose   unit.Pose
	Centre image.Point
}

// Blit is one sprite with its top-left corner, blended if it has a table.
type Blit struct {
	Sprite *gfx.Spans
	At     image.Point
	Table  *palette.Table
}

// Tanks returns the tanks of a part's frame, in the order of drawing.
func (s *Scene) Tanks(part Part, frame int) []Tank {
	if part == Live {
		if s.match == nil {
			s.match = s.playMatch()
		}
		return s.match[frame]
	}
	dice, tanks := dice(s.Seed), make([]Tank, s.TankCount)
	for i := range tanks {
		tanks[i] = Tank{
			Type:   i % len(s.Units),
			Centre: image.Pt(dice.roll(s.Size.X)+2*frame, dice.roll(s.Size.Y)+frame),
			Pose:   unit.Pose{Hull: dice.roll(headings) + frame, Turret: dice.roll(headings) + 2*frame},
		}
	}
	return tanks
}

// Blits returns every sprite that a part draws in one frame, layer by layer.
func (s *Scene) Blits(part Part, frame int) []Blit {
	if part == Parallax {
		return s.sideBlits(frame)
	}
	var blits []Blit
	add := func(sprite *pak.PackedSurface, number int, centre image.Point, table *palette.Table) {
		blits = append(blits, Blit{sprite.Frame(number), centre.Sub(sprite.Size().Div(2)), table})
	}
	for _, tank := range s.Tanks(part, frame) {
		switch sprites := s.Units[tank.Type]; {
		case part.Has(Tanks):
			add(sprites.HullShadow, tank.Pose.Hull, tank.Centre, s.Tables.DarkenALot)
			add(sprites.Hull, tank.Pose.Hull, tank.Centre, nil)
			add(sprites.TurretShadow, tank.Pose.Turret, tank.Centre, s.Tables.DarkenALot)
			add(sprites.Turret, tank.Pose.Turret, tank.Centre, nil)
		case part.Has(Bodies):
			add(sprites.Hull, tank.Pose.Hull, tank.Centre, nil)
			add(sprites.Turret, tank.Pose.Turret, tank.Centre, nil)
		}
	}
	if part.Has(Effects) {
		dice := dice(s.Seed + 1)
		for i := range effectCount {
			sprite, table := s.Explosion, s.Tables.Brighten
			if i%2 == 1 {
				sprite, table = s.Smoke, s.Tables.Mix4060
			}
			centre := image.Pt(dice.roll(s.Size.X), dice.roll(s.Size.Y))
			add(sprite, dice.roll(sprite.Frames())+frame, centre, table)
		}
	}
	return blits
}

// PlacedTile is a tile with its top-left corner on screen.
type PlacedTile struct {
	Pixels *gfx.Tile
	At     image.Point
}

// Tiles returns the tiles in view, in reading order. Off the map they are blank.
func (s *Scene) Tiles() []PlacedTile {
	var tiles []PlacedTile
	blank := new(gfx.Tile)
	first, last := s.Camera.Tile(), s.Camera.Add(terrain.Pixel{X: s.Size.X - 1, Y: s.Size.Y - 1}).Tile()
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			tile := PlacedTile{blank, image.Pt(x, y).Mul(terrain.TileSize).Sub(image.Point(s.Camera))}
			if place := (terrain.Tile{X: x, Y: y}); s.Level.Map.Contains(place) {
				tile.Pixels = (*gfx.Tile)(s.Level.Tileset.Tiles[s.Level.Map.At(place)].Pixels)
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// dice is a linear congruential generator, simple enough to give the same scene in any language.
type dice uint32

func (d *dice) roll(sides int) int {
	*d = *d*1664525 + 1013904223
	return int(*d>>16) % sides
}
