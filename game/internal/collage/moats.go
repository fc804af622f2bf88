package collage

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// reach is a piece of river, with the way that it is followed.
type reach struct {
	*piece
	in, out mouth
	deck    []terrain.Tile // the road's tiles, if it is a bridge
}

func (b *Box) addRiver(p *piece, mouths []mouth) {
	var deck []terrain.Tile
	for _, part := range p.Cells {
		if part.class == terrain.Road {
			deck = append(deck, part.at)
		}
	}
	if len(mouths) != 2 {
		return
	}
	if deck == nil && 5*p.count(terrain.Obstacle) < 3*len(p.Cells) {
		b.fords = append(b.fords, p)
		return
	}
	for i, in := range mouths {
		b.reaches[lattice.Opposite(in.side)] = append(b.reaches[lattice.Opposite(in.side)], reach{p, in, mouths[1-i], deck})
	}
}

// inSea reports whether the sketch's land is islands. Lakes keep off the map's corners.
func (b *board) inSea() bool {
	return b.Water != nil && b.Water(tile(0, 0)) < 0 && b.Water(tile(b.Width, b.Height)) < 0
}

// digMoats runs a river round each island, if the map lies in a sea.
func (b *board) digMoats() {
	if !b.inSea() {
		return
	}
	land := terrain.NewGround(b.Width, b.Height, func(at terrain.Tile) terrain.Class {
		if b.Water(at) < 0 {
			return terrain.Water
		}
		return terrain.Grass
	})
	var islands []terrain.Tile
	for at := range b.tiles.Places() {
		isNew := !land.Blocked(at) && !slices.ContainsFunc(islands, func(known terrain.Tile) bool { return land.Reachable(known, at) })
		if !isNew {
			continue
		}
		islands = append(islands, at)
		if slices.ContainsFunc(b.Outposts, func(o terrain.Outpost) bool { return land.Reachable(at, o.Location) }) {
			b.digMoat(shoreFrom(at, land))
		}
	}
}

// shoreFrom walks clockwise round an island from the first of its tiles in reading order.
func shoreFrom(start terrain.Tile, land *terrain.Ground) []terrain.Tile {
	shore := []terrain.Tile{start}
	for at, d := start, terrain.East; ; shore = append(shore, at) {
		d += 2 // the water is on the left
		for tried := terrain.Direction(0); land.Blocked(at.Add(d.Offset())); tried++ {
			if d--; tried == terrain.Directions {
				return shore
			}
		}
		if at = at.Add(d.Offset()); at == start {
			return shore
		}
	}
}

// course is a chain of reaches, known by its last.
type course struct {
	reach  *reach
	origin terrain.Tile
	before *course
	cost   int
}

// outflow is where a course ends, in the map's pixels.
func (c *course) outflow() mouth {
	out := c.reach.out
	out.at = out.at.Add(terrain.Pixel{X: c.origin.X * px, Y: c.origin.Y * px})
	return out
}

// digMoat lays a ring of river along a shore. An island for which none is found stays joined to the land round it.
func (b *board) digMoat(shore []terrain.Tile) {
	const tries = 8
	for try := range tries {
		from := try * len(shore) / tries
		if ring := b.ringAlong(slices.Concat(shore[from:], shore[:from+1])); ring != nil && !ring.crossesItself() {
			for c := ring; c != nil; c = c.before {
				b.put(c.reach.piece, c.origin)
				if c.reach.deck != nil {
					b.bridges = append(b.bridges, c)
				}
			}
			return
		}
	}
}

// bridgeheads returns where the road leaves a reach that is a bridge.
func (c *course) bridgeheads() []heading {
	first, last := c.origin.Add(c.reach.deck[0]), c.origin.Add(c.reach.deck[len(c.reach.deck)-1])
	if isLevel(c.reach.in.side) {
		return []heading{{first.Add(tile(1, 0)), terrain.North}, {last.Add(tile(0, 1)), terrain.South}}
	}
	return []heading{{first.Add(tile(0, 1)), terrain.West}, {last.Add(tile(1, 0)), terrain.East}}
}

// makeFord takes the road off a bridge, if there is a ford of the same size.
func (b *board) makeFord(bridge *course) {
	i := slices.IndexFunc(b.fords, func(ford *piece) bool { return ford.Width == bridge.reach.Width && ford.Height == bridge.reach.Height })
	if i < 0 {
		return
	}
	for _, part := range b.fords[i].Cells {
		if part.shows || bridge.reach.At(part.at).shows {
			b.lay(bridge.origin.Add(part.at), part.number)
		}
	}
}

// ringAlong returns the chain of reaches that keeps closest to a shore and ends where it began, or nil.
// Every reach leads farther along the shore, so the cheapest chain to each place is known by the time that it is extended.
func (b *board) ringAlong(shore []terrain.Tile) (best *course) {
	const longestReach, farthest = 18, 7 // in tiles; the second is from the shore
	first := b.source(shore)
	if first == nil {
		return nil
	}
	due := make([][]*course, len(shore)) // by how far along the shore they end
	due[0] = []*course{first}
	for along := range due {
		for _, c := range due[along] {
			out := c.outflow()
			origin, seam, meets := join(out, first.reach)
			if closes := meets && origin == first.origin && along > len(shore)/2; closes && (best == nil || c.cost+seam < best.cost) {
				best = &course{c.reach, c.origin, c.before, c.cost + seam}
			}
			for i := range b.reaches[out.side] {
				next := b.extend(c, &b.reaches[out.side][i])
				if next == nil || next.overlaps(first) {
					continue
				}
				steps, off := nearestOf(shore[along:min(along+longestReach, len(shore))], next.outflow().at)
				if steps > 0 && off <= farthest*farthest*px*px {
					next.cost += steps * off / (px * px)
					due[along+steps] = keepCheapest(due[along+steps], next)
				}
			}
		}
	}
	return best
}

// source returns a reach that flows out at the start of a shore and along it, or nil if there is no room.
func (b *board) source(shore []terrain.Tile) *course {
	ahead := shore[min(len(shore)-1, 6)].Sub(shore[0])
	flow := terrain.Tile{}.Toward(tile(ahead.X, 0))
	if lattice.Abs(ahead.Y) > lattice.Abs(ahead.X) {
		flow = terrain.Tile{}.Toward(tile(0, ahead.Y))
	}
	for i, r := range b.reaches[flow] {
		if origin := shore[0].Sub(r.out.at.Tile()); r.out.side == flow && r.deck == nil && b.fits(r.piece, origin) {
			return &course{reach: &b.reaches[flow][i], origin: origin}
		}
	}
	return nil
}

// keepCheapest adds a course to some, or of two that end alike keeps the cheaper.
func keepCheapest(courses []*course, c *course) []*course {
	end := c.outflow()
	i := slices.IndexFunc(courses, func(rival *course) bool { return rival.outflow() == end })
	if i < 0 {
		return append(courses, c)
	}
	if c.cost < courses[i].cost {
		courses[i] = c
	}
	return courses
}

// nearestOf returns which of some tiles is nearest to a pixel, and the square of the distance.
func nearestOf(tiles []terrain.Tile, to terrain.Pixel) (nearest, squared int) {
	for i, at := range tiles {
		if off := int(at.Centre().DistanceSquared(to)); i == 0 || off < squared {
			nearest, squared = i, off
		}
	}
	return nearest, squared
}

// join returns where a reach lies that takes up a river, and what the step in its banks costs.
func join(out mouth, next *reach) (origin terrain.Tile, seam int, meets bool) {
	const widestStep = 10 // in pixels
	exact := out.at.Sub(next.in.at)
	origin = exact.Add(terrain.Pixel{X: px / 2, Y: px / 2}).Tile()
	step := lattice.Abs(exact.X-origin.X*px) + lattice.Abs(exact.Y-origin.Y*px) + lattice.Abs(out.width-next.in.width)/2
	return origin, step * step / 4, next.in.side == lattice.Opposite(out.side) && step <= widestStep
}

// extend returns a course with one more reach, or nil if that does not fit. Only a bridge fits across one of the sketch's roads.
func (b *board) extend(c *course, r *reach) *course {
	const whim, lookBack = 24, 4
	origin, seam, meets := join(c.outflow(), r)
	offRoute := func(at terrain.Tile) bool { return !b.touchesRoute(origin.Add(at)) }
	if !meets || slices.ContainsFunc(r.deck, offRoute) || !b.fits(r.piece, origin) {
		return nil
	}
	next := &course{r, origin, c, c.cost + seam + (b.noise+9).Pick(origin.Add(r.out.at.Tile()), whim)}
	for earlier, left := c.before, lookBack; earlier != nil && left > 0; earlier, left = earlier.before, left-1 {
		if next.overlaps(earlier) {
			return nil
		}
	}
	return next
}

func (c *course) crossesItself() bool {
	for ; c != nil; c = c.before {
		for earlier := c.before; earlier != nil; earlier = earlier.before {
			if c.overlaps(earlier) {
				return true
			}
		}
	}
	return false
}

func (c *course) overlaps(other *course) bool {
	shift := c.origin.Sub(other.origin)
	if shift.X >= other.reach.Width || shift.Y >= other.reach.Height || -shift.X >= c.reach.Width || -shift.Y >= c.reach.Height {
		return false
	}
	return slices.ContainsFunc(c.reach.parts, func(p part) bool {
		at := p.at.Add(shift)
		return other.reach.Contains(at) && other.reach.At(at).shows
	})
}
