// Package mapgen makes fair maps from a seed.
//
// It places the spawn points and outposts, fills the land between them in a style, and joins it all with roads. That gives a
// sketch, which knows nothing of tiles. A Dresser turns it into a level, on whose real ground the spawn points are then evened out.
// All of it counts in integers, so a recipe gives the same map on every processor.
package mapgen

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// Dresser draws a sketch with the tiles of one tileset. It keeps the size, the outposts and the spawn points as they are,
// and leaves the clearings and the roads open. All else is a wish. After an error, it is asked again with another sketch.
type Dresser func(*sketch.Sketch) (*terrain.Level, error)

// WithKit returns the Dresser of a tileset that has a kit.
func WithKit(kit *sketch.Kit, set *terrain.Tileset) Dresser {
	return func(s *sketch.Sketch) (*terrain.Level, error) { return s.Draw(kit, set) }
}

// attempts is how many layouts are tried before a recipe is given up. On all but crowded maps the first one nearly always does.
const attempts = 24

// Generate returns the map of a recipe, under the recipe's name. Every outpost can be reached, and the players' drives to their
// nearest outpost are within 10 % of each other, as are those to their second nearest.
func Generate(r Recipe, dress Dresser) (*terrain.Level, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	r = r.Complete()
	approach, err := surveyApproach(dress)
	if err != nil {
		return nil, err
	}
	const patience = 4 // so many setbacks make the layout more modest; sites that do not fit count twice
	setbacks := 0
	for attempt := range uint64(attempts) {
		random := dice{rand.NewPCG(r.Seed, attempt)}
		sites := placeSites(r, setbacks/patience, random)
		if sites.crowded {
			sites.seekStarts(approach, random)
		}
		if setbacks++; !sites.balance(approach, random) {
			setbacks++
			err = errors.New("the outposts and spawn points do not fit")
			continue
		}
		var level *terrain.Level
		if level, err = dress(newLayout(r, sites, approach, random).sketch()); err == nil {
			err = evenOut(level)
		}
		if err == nil {
			return level, nil
		}
	}
	return nil, fmt.Errorf("found no fair map of %d x %d tiles for %d players (%w); try a larger size or another seed",
		r.Width, r.Height, r.Players, err)
}

// Blank returns plain grass of the recipe's size, with a spawn point for each player and no outpost.
func Blank(r Recipe, dress Dresser) (*terrain.Level, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	r = r.Complete()
	spawns := placeSites(r, 0, dice{rand.NewPCG(r.Seed, 0)}).spawns
	return dress(&sketch.Sketch{Name: "Blank", Width: r.Width, Height: r.Height, Bare: true, Spawns: inOrderOfPlay(spawns)})
}

// dice give the same numbers on 32-bit processors too, which rand.Rand does not promise.
type dice struct{ *rand.PCG }

// between returns a number from low to high, inclusive.
func (d dice) between(low, high int) int { return low + int(d.Uint64()%uint64(high-low+1)) }

func (d dice) noise() lattice.Noise { return lattice.Noise(d.Uint64()) }

func tile(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }

// tilesApart returns the distance in a straight line.
func tilesApart(a, b terrain.Tile) int { return lattice.Apart(a, b) / terrain.TileSize }
