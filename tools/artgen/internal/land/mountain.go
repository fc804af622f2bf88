package land

import (
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// highest is the altitude of a snowy peak. A cliff leads from each altitude to the next.
const highest = 6

// relief returns the altitude at a pixel of the tile, and how steep the cliff is there, from 0 to 1.
func (p patch) relief(x, y float64) (high, steep float64) {
	s := p.spot(x, y)
	whole, part := math.Modf(max(p.blend(x/terrain.TileSize, y/terrain.TileSize, altitude), 0))
	part += 4 * part * (1 - part) * (0.16*s.hills(30, 16, 16) + 0.12*s.hills(31, 8, 8))
	climb := paint.Fade(0.02, 0.98, part)
	return whole + climb, 4 * climb * (1 - climb)
}

// height returns how many pixels the rock rises at a pixel of the tile.
func (p patch) height(x, y float64) float64 {
	s := p.spot(x, y)
	high, steep := p.relief(x, y)
	gullies := 6*math.Abs(s.hills(32, 16, 8)) + 4.5*math.Abs(s.hills(33, 8, 8)) + 1.4*s.hills(34, 4, 4)
	// A ledge's boulders keep off the tile's edges, where every ledge is alike and a pattern would show.
	boulders := 7 * s.inside * max((s.variant+41).Smooth(x/7, y/7)-0.35, 0)
	return 26*high + (boulders*(1-steep)-gullies*steep+0.25*s.hills(42, 2, 2))*min(2*high, 1)
}

// mountain leads from grass over cliffs and ledges up to snow. The sun stands in the east, as it does for the scenery.
func (p patch) mountain(grass paint.Color, x, y float64) paint.Color {
	s := p.spot(x, y)
	high, steep := p.relief(x, y)
	east, south := p.height(x+0.5, y)-p.height(x-0.5, y), p.height(x, y+0.5)-p.height(x, y-0.5)
	sun := (-0.6*east-0.27*south+0.75)/math.Sqrt(east*east+south*south+1) - 0.75
	strata := math.Sin(high*19 + 2*s.hills(35, 8, 4))
	rock := paint.Stone().At(0.47 + 0.03*high + 0.4*sun + 0.05*steep*strata + 0.04*s.grain(36, 0))
	rock = rock.Mix(paint.Earth().At(0.5+0.4*sun), 0.4*paint.Fade(4.5, 0.5, high))
	patchy := 0.8*s.inside*(s.variant+37).Smooth(x/9, y/9) + 0.3*s.hills(38, 2, 2) + 0.4*s.grain(39, 0)
	rock = rock.Mix(grass.Times(0.95+sun), 0.75*paint.Fade(0.45, 0.1, steep)*paint.Fade(-0.6, 0.7, patchy+0.9-0.55*high))
	rock = rock.Mix(paint.Stone().At(0.97+0.5*sun), paint.Fade(highest-0.9, highest-0.4, high+0.35*patchy*steep))
	return grass.Times(1+0.5*min(sun, 0)).Mix(rock, paint.Fade(0.01, 0.08, high+0.03*s.grain(40, 0)*min(20*high, 1)))
}
