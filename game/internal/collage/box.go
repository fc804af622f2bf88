// Package collage draws a sketch with whole pieces, for a tileset that has no terrains to paint with, such as NetPanzer's.
//
// [sketch.Learn] finds the pieces in the tileset's maps. This package tells from their colours and movement classes what they
// show, trims off the plain grass round them, and lays them side by side. No piece ever covers another, so there are no seams.
package collage

import (
	"cmp"
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

// Box holds the pieces of a tileset, sorted by what they show. It never changes, so it may be shared.
type Box struct {
	file string
	set  *terrain.Tileset

	grass, closedGrass []terrain.TileNumber // the second look like the first, but block
	compound           *piece
	compoundAnchor     terrain.Tile // where an outpost's Location lies in it

	lakes, mountains, trees, houses, soil []*piece // the largest first

	thicket *thicket
	roads   map[ways]roadPiece
	fords   []*piece
	reaches [terrain.Directions][]reach // of river, by the direction in which it flows into them
}

// Sort fills a box from a kit that was learned. All but the grass and the outpost may be missing.
func Sort(kit *sketch.Kit, set *terrain.Tileset, colors *palette.Palette) (*Box, error) {
	if len(kit.Terrains) == 0 || len(kit.Stamps) == 0 || kit.Stamps[0].Kind != "outpost" {
		return nil, errors.New("the maps that use it show no grass, or no whole outpost")
	}
	b := &Box{file: kit.Tileset, set: set, grass: kit.Terrains[0].Patches[0].Tiles, roads: map[ways]roadPiece{}}
	e := newEye(set, colors, b.grass)
	b.closedGrass = e.plainestBlocked(len(b.grass))
	outpost := &kit.Stamps[0]
	b.compound, b.compoundAnchor = e.cutOut(outpost), tile(outpost.AnchorX, outpost.AnchorY)
	var rest []*piece
	for i := range kit.Stamps[1:] {
		if p := e.cutOut(&kit.Stamps[1+i]); len(p.parts) > 0 && !b.add(p, e) {
			rest = append(rest, p)
		}
	}
	b.thicket = findThicket(rest, e)
	for _, pieces := range [][]*piece{b.lakes, b.mountains, b.trees} {
		slices.SortStableFunc(pieces, func(p, q *piece) int { return cmp.Compare(len(q.parts), len(p.parts)) })
	}
	return b, nil
}

// add puts a piece with its like, and reports whether it could tell what that is.
func (b *Box) add(p *piece, e *eye) bool {
	const leastMountain, roofPercent = 100, 1
	blocked := p.count(terrain.Obstacle)
	switch {
	case p.count(terrain.Water) > 0:
		b.lakes = append(b.lakes, p)
	case blocked > 0 && len(e.mouths(p)) > 0:
		b.addRiver(p, e.mouths(p))
	case !e.standsAlone(p) && p.count(terrain.Road) > 0:
		b.addRoad(p)
	case !e.standsAlone(p):
		return false
	case blocked == 0:
		b.soil = append(b.soil, p)
	case blocked >= leastMountain:
		b.mountains = append(b.mountains, p)
	case e.percentRed(p) >= roofPercent:
		b.houses = append(b.houses, p)
	default:
		b.trees = append(b.trees, p)
	}
	return true
}

// piece is a block of tiles that belong together.
type piece struct {
	lattice.Grid[part]        // with the plain grass round it
	parts              []part // without that, the outermost first, since those are the likeliest to be in the way
}

// part is one tile of a piece.
type part struct {
	at     terrain.Tile
	number terrain.TileNumber
	class  terrain.Class
	shows  bool // more than plain grass
}

func (p *piece) middle() terrain.Tile { return tile(p.Width/2, p.Height/2) }

func (p *piece) count(class terrain.Class) (count int) {
	for _, part := range p.parts {
		if part.class == class {
			count++
		}
	}
	return count
}

// edge returns the tiles along one side, from the west or the north.
func (p *piece) edge(side terrain.Direction) (parts []part) {
	for _, part := range p.Cells {
		if !p.Contains(part.at.Add(side.Offset())) {
			parts = append(parts, part)
		}
	}
	return parts
}

func sides() [4]terrain.Direction {
	return [...]terrain.Direction{terrain.East, terrain.North, terrain.West, terrain.South}
}

func isLevel(d terrain.Direction) bool { return d == terrain.East || d == terrain.West }

// onward returns the place so many steps away in a direction.
func onward(from terrain.Tile, d terrain.Direction, steps int) terrain.Tile {
	return from.Add(tile(d.Offset().X*steps, d.Offset().Y*steps))
}

func tile(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }
