package land

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// soil is the state of the ground at a corner between tiles. Tiles blend their four corners, so borders run smoothly through them.
type soil struct {
	wet     int8 // from 0 on dry land to deepest
	bare    int8 // from 0 on turf to barest
	paved   int8 // 1 on asphalt
	high    int8 // from 0 on the plain to highest
	parched int8 // from -mostParched on lush grass to mostParched on hay
}

const (
	deepest     = 6
	shoreline   = 2.5
	barest      = 3
	mostParched = 2
	// soilStep is how many tiles apart the levels of wet and bare lie. Finer steps give rounder borders, and more tiles.
	soilStep = 0.72
	// texturePeriod is after how many tiles the ground's texture repeats.
	texturePeriod = 2
	// variants is how many pictures there are of ground that is the same at all four corners.
	variants = 12
)

// patch is all that decides how one tile of ground looks.
type patch struct {
	corners [4]soil     // north-west, north-east, south-west, south-east
	phase   image.Point // the tile's place in the repeating texture
	variant int
	// anywhere makes the texture repeat with every tile, so that the tile fits wherever its corners do. Phase is then 0.
	anywhere bool
}

func (p patch) uniform() bool {
	first := p.corners[0]
	return p.corners == [4]soil{first, first, first, first}
}

// blend returns one property of the soil at (u, v), each from 0 to 1 across the tile.
func (p patch) blend(u, v float64, property func(soil) int8) float64 {
	at := func(corner int) float64 { return float64(property(p.corners[corner])) }
	return paint.Lerp(paint.Lerp(at(0), at(1), u), paint.Lerp(at(2), at(3), u), v)
}

func wetness(s soil) int8  { return s.wet }
func bareness(s soil) int8 { return s.bare }
func dryness(s soil) int8  { return s.parched }
func pavement(s soil) int8 { return s.paved }
func altitude(s soil) int8 { return s.high }

func (p patch) class() terrain.Class {
	switch {
	case p.blend(0.5, 0.5, wetness) > shoreline:
		return terrain.Water
	case p.blend(0.5, 0.5, altitude) >= 0.5:
		return terrain.Obstacle
	case p.blend(0.5, 0.5, wetness) > 1.5, p.blend(0.5, 0.5, bareness) > 1.5:
		return terrain.Road
	}
	return terrain.Grass
}

func (p patch) picture() *paint.Picture {
	return paint.Generate(image.Rect(0, 0, terrain.TileSize, terrain.TileSize), func(x, y float64) paint.Dot {
		u, v := x/terrain.TileSize, y/terrain.TileSize
		s := p.spot(x, y)
		color := s.grass(p.blend(u, v, dryness))
		if bare := p.blend(u, v, bareness); bare > 0 {
			color = s.earth(color, bare)
		}
		if wet := p.blend(u, v, wetness); wet > 0 {
			color = s.shore(color, wet)
		}
		if paved := p.blend(u, v, pavement); paved > 0 {
			color = s.asphalt(color, paved)
		}
		if p.blend(u, v, altitude) > 0 {
			color = p.mountain(color, x, y)
		}
		return paint.Ink(color, 1)
	})
}

func (p patch) spot(x, y float64) spot {
	u, v := x/terrain.TileSize, y/terrain.TileSize
	s := spot{
		x: x + float64(p.phase.X*terrain.TileSize), y: y + float64(p.phase.Y*terrain.TileSize), period: texturePeriod * terrain.TileSize,
		variant: paint.Noise(1000 * p.variant), inside: paint.Fade(0, 0.12, min(u, v, 1-u, 1-v)),
	}
	if p.anywhere {
		s.period, s.inside = terrain.TileSize, paint.Fade(0, 0.2, min(u, v, 1-u, 1-v))
	}
	return s
}

// spot is one pixel of the repeating texture.
type spot struct {
	x, y    float64
	period  int // in pixels
	variant paint.Noise
	inside  float64 // 0 at the tile's edge, where all variants must agree
}

// hills returns noise of the given size in pixels.
func (s spot) hills(noise paint.Noise, width, height int) float64 {
	at := func(n paint.Noise) float64 { return n.Tiled(s.x, s.y, width, height, s.period) }
	if s.variant == 0 {
		return at(noise)
	}
	return paint.Lerp(at(noise), at(noise+s.variant), s.inside)
}

func (s spot) grain(noise paint.Noise, down int) float64 {
	return (noise + s.variant).White(int(s.x), int(s.y)+down)
}

// ragged returns the noise that frays the border between two kinds of ground.
func (s spot) ragged() float64 {
	return 0.6*s.hills(1, 16, 16) + 0.45*s.hills(2, 8, 8) + 0.25*s.hills(3, 4, 4)
}

func (s spot) grass(parched float64) paint.Color {
	blades := s.grain(4, 0) + s.grain(4, 1) // two pixels tall
	tufts := 0.6*s.hills(5, 2, 2) + 0.5*s.hills(6, 4, 4)
	level := 0.56 + 0.04*blades + 0.055*tufts + 0.04*min(parched, 0)
	if s.grain(7, 0) > 0.94 { // a tall blade, and its shadow on the pixel below
		level += 0.15
	} else if s.grain(7, -1) > 0.94 {
		level -= 0.15
	}
	green := paint.Grass().At(level).Mix(paint.DryGrass().At(level-0.02), 0.75*parched/mostParched*(1+0.5*tufts))
	return s.weeds(green)
}

// weeds gives a few variants a clump of darker growth, some of them in flower.
func (s spot) weeds(grass paint.Color) paint.Color {
	kind := s.variant.White(int(s.x)/terrain.TileSize, int(s.y)/terrain.TileSize)
	if s.variant == 0 || kind < 0.55 {
		return grass
	}
	clump := s.inside * paint.Fade(0.25, 0.6, (s.variant+23).Smooth(s.x/9, s.y/7))
	switch bloom := s.grain(24, 0) > 1-0.22*clump; {
	case bloom && kind > 0.92:
		return paint.Sand().At(0.95)
	case bloom && kind > 0.84:
		return paint.DryGrass().At(1)
	}
	return grass.Times(1 + clump*(0.3*s.grain(25, 0)-0.14))
}

func (s spot) earth(grass paint.Color, bare float64) paint.Color {
	level := 0.58 + 0.035*s.hills(8, 16, 8) + 0.035*s.hills(9, 4, 4) + 0.04*s.grain(10, 0)
	if s.grain(11, 0) > 0.975 { // a pebble, and its shadow
		level += 0.22
	} else if s.grain(11, -1) > 0.975 {
		level -= 0.2
	}
	bare += math.Sin(bare/barest*math.Pi) * (0.8*s.ragged() + 0.4*s.hills(22, 2, 2) + 0.4*s.grain(12, 0))
	worn := grass.Mix(paint.DryGrass().At(grass.Luma()+0.14), 0.8*paint.Fade(0, 1.6, bare))
	return worn.Mix(paint.Earth().At(level), paint.Fade(1.1, 2, bare))
}

// asphalt leads from grass over a verge of gravel onto a paved road or square.
func (s spot) asphalt(grass paint.Color, paved float64) paint.Color {
	edge := paved + paint.Fade(0, 0.1, paved)*(0.02*s.ragged()+0.02*s.grain(26, 0))
	verge := grass.Mix(paint.Earth().At(0.62+0.1*s.grain(27, 0)), paint.Fade(0.02, 0.2, edge))
	return verge.Mix(paint.Stone().At(0.36+0.02*s.hills(28, 8, 8)+0.035*s.grain(29, 0)), paint.Fade(0.27, 0.31, edge))
}

// shore leads from grass over a low bank, a beach and surf into deep water.
func (s spot) shore(grass paint.Color, wet float64) paint.Color {
	wet += 0.5 * s.ragged() * paint.Fade(0, 0.8, wet) * paint.Fade(deepest, deepest-1, wet)
	if wet < shoreline {
		sand := paint.Sand().At(0.56 + 0.04*s.grain(13, 0) + 0.03*s.hills(14, 8, 4) - 0.2*paint.Fade(shoreline-0.6, shoreline, wet))
		bank := wet + 0.22*s.grain(15, 0) + 0.15*s.hills(16, 2, 2)
		grass = grass.Mix(paint.DryGrass().At(grass.Luma()+0.2), paint.Fade(0, 1.3, bank))
		return grass.Mix(sand, paint.Fade(1, 1.35, bank)).Times(1 - 0.22*paint.Fade(0.2, 0, math.Abs(bank-1.1)))
	}
	depth := (wet - shoreline) / (deepest - shoreline)
	swell := 0.45*s.hills(17, 16, 4) + 0.55*s.hills(18, 8, 2)
	level := 0.36 + 0.56*(1-depth)*(1-depth) + 0.045*swell + 0.12*paint.Fade(0.45, 0.85, swell) + 0.012*s.grain(19, 0)
	surf := paint.Fade(0.06, 0.01, depth) + 0.5*paint.Fade(0.03, 0, math.Abs(depth-0.15))*paint.Clamp(0.5+s.hills(20, 8, 8))
	return paint.Water().At(level).Mix(paint.Steel().At(0.95), surf*(0.7+0.3*s.grain(21, 0)))
}
