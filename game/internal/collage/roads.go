package collage

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// ways has a bit for each direction in which a road leaves a corner. A road takes the tiles on both sides of its line.
type ways uint8

func way(d terrain.Direction) ways { return 1 << d }

func straight(d terrain.Direction) ways { return way(d) | way(lattice.Opposite(d)) }

// bendRoom is how many tiles lie between two bends or junctions, at least. Each takes half of them on every side.
const bendRoom = 4

// roadPiece is a straight, a bend or a junction.
type roadPiece struct {
	*piece
	node terrain.Tile // the corner where its lines meet
}

// addRoad keeps a piece whose roads are two tiles wide, and all level or upright.
func (b *Box) addRoad(p *piece) {
	var leaves ways
	node, isRoad := p.middle(), func(p part) bool { return p.class == terrain.Road }
	for _, side := range sides() {
		i := slices.IndexFunc(p.edge(side), isRoad)
		if i < 0 {
			continue
		}
		if leaves |= way(side); isLevel(side) {
			node.Y = i + 1
		} else {
			node.X = i + 1
		}
	}
	arms := map[terrain.Tile]bool{}
	for _, side := range sides() {
		for steps := -1; leaves&way(side) != 0 && steps < p.Width+p.Height; steps++ {
			for _, at := range flanks(heading{onward(node, side, steps), side}) {
				arms[at] = true
			}
		}
	}
	if !slices.ContainsFunc(p.Cells, func(p part) bool { return isRoad(p) && !arms[p.at] }) {
		b.roads[leaves] = roadPiece{p, node}
	}
}

// hasRoads reports whether there is a piece for each straight, bend and junction of three.
func (b *Box) hasRoads() bool {
	for _, d := range sides() {
		left := (d + 2) % terrain.Directions
		for _, needed := range [...]ways{straight(d), way(d) | way(left), straight(d) | way(left)} {
			if _, known := b.roads[needed]; !known {
				return false
			}
		}
	}
	return true
}

// heading is a corner, and the direction in which a road goes on from it.
type heading struct {
	at     terrain.Tile
	toward terrain.Direction
}

// flanks returns the two tiles between which the next step of a road runs.
func flanks(h heading) [2]terrain.Tile {
	to := h.at.Add(h.toward.Offset())
	second := tile(min(h.at.X, to.X), min(h.at.Y, to.Y))
	if isLevel(h.toward) {
		return [...]terrain.Tile{second.Sub(tile(0, 1)), second}
	}
	return [...]terrain.Tile{second.Sub(tile(1, 0)), second}
}

// network is the roads of a board, before they have tiles.
type network struct {
	*board
	lie     lattice.Grid[lie]
	ways    lattice.Grid[ways]
	crowded lattice.Grid[int16] // how many corners of road, and open ends, are too near for another road to pass
	open    map[heading]bool    // the ends that have no road yet
	begun   bool
}

// layRoads joins the gates and the bridges. A bridge that no road reaches from both sides becomes a ford, and all begins again.
func (b *board) layRoads() {
	if !b.hasRoads() {
		return
	}
	for land := b.survey(); ; {
		ends := slices.Clone(b.gates)
		for _, bridge := range b.bridges {
			ends = append(ends, bridge.bridgeheads()...)
		}
		n, before := b.connect(ends, land), len(b.bridges)
		b.bridges = slices.DeleteFunc(b.bridges, func(bridge *course) bool {
			unused := slices.ContainsFunc(bridge.bridgeheads(), func(end heading) bool { return n.ways.At(end.at)&way(end.toward) == 0 })
			if unused {
				b.makeFord(bridge)
			}
			return unused
		})
		if len(b.bridges) == before {
			n.pave()
			return
		}
	}
}

// connect leads a road from each end to the roads so far, or else to another end. Those nearest to a road go first.
func (b *board) connect(ends []heading, land lattice.Grid[lie]) *network {
	n := &network{
		board: b, lie: land, open: map[heading]bool{},
		ways: lattice.NewGrid(land.Width, land.Height, ways(0)), crowded: lattice.NewGrid(land.Width, land.Height, int16(0)),
	}
	fromRoads := map[heading]int{}
	for _, end := range ends {
		n.open[end], fromRoads[end] = true, lattice.Far
		n.crowd(end.at, 1)
	}
	for len(ends) > 0 {
		start := slices.MinFunc(ends, func(a, b heading) int { return cmp.Compare(fromRoads[a], fromRoads[b]) })
		n.close(start)
		steps := n.route(start)
		for _, step := range steps {
			n.build(step)
		}
		ends = slices.DeleteFunc(ends, func(end heading) bool { return !n.open[end] })
		for _, end := range ends {
			nearest := fromRoads[end]
			for _, step := range steps {
				nearest = min(nearest, step.at.Steps(end.at))
			}
			fromRoads[end] = nearest
		}
	}
	return n
}

func (n *network) crowd(middle terrain.Tile, by int16) {
	for offset := range lattice.Places(2*bendRoom-1, 2*bendRoom-1) {
		at := middle.Add(offset).Sub(tile(bendRoom-1, bendRoom-1))
		n.crowded.Set(at, n.crowded.At(at)+by)
	}
}

func (n *network) close(end heading) {
	if n.open[end] {
		delete(n.open, end)
		n.crowd(end.at, -1)
	}
}

func (n *network) build(step heading) {
	to, back := step.at.Add(step.toward.Offset()), lattice.Opposite(step.toward)
	n.ways.Set(step.at, n.ways.At(step.at)|way(step.toward))
	n.ways.Set(to, n.ways.At(to)|way(back))
	n.crowd(step.at, 1)
	n.begun = true
	n.close(heading{to, back})
}

// pave lays the bends and junctions, and then the straights between them.
func (n *network) pave() {
	for at := range n.ways.Places() {
		ways := n.ways.At(at)
		if p, known := n.roads[ways]; known && ways&straight(terrain.East) != 0 && ways&straight(terrain.North) != 0 {
			for offset := range lattice.Places(bendRoom, bendRoom) {
				offset = offset.Sub(tile(bendRoom/2, bendRoom/2))
				if part := p.At(p.node.Add(offset)); part.shows && !n.classAt(at.Add(offset)).Blocked() {
					n.lay(at.Add(offset), part.number)
				}
			}
		}
	}
	for at := range n.ways.Places() {
		for _, d := range [...]terrain.Direction{terrain.East, terrain.South} {
			if n.ways.At(at)&way(d) != 0 {
				n.paveStep(heading{at, d})
			}
		}
	}
}

// paveStep repeats a straight piece along the map, so that its tiles keep their order.
func (n *network) paveStep(step heading) {
	p := n.roads[straight(step.toward)]
	model := heading{tile(p.node.X, step.at.Y%p.Height), step.toward}
	if isLevel(step.toward) {
		model.at = tile(step.at.X%p.Width, p.node.Y)
	}
	for i, at := range flanks(step) {
		if n.uses.At(at) != taken || n.isApron(at) {
			n.lay(at, p.At(flanks(model)[i]).number)
		}
		n.keepOpen(at, 1)
	}
}

// isApron reports whether a tile is of the trodden ground before a gate, which a road may cover.
func (b *board) isApron(at terrain.Tile) bool {
	return !b.classAt(at).Blocked() && slices.ContainsFunc(b.Outposts, func(o terrain.Outpost) bool {
		in := at.Sub(o.Location).Add(b.compoundAnchor)
		return b.compound.Contains(in) && b.compound.At(in).number == b.tiles.At(at)
	})
}
