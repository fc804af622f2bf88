package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// How many tiles a compound, with the trodden ground round it, reaches from its pad.
const compoundWest, compoundEast, compoundNorth, compoundSouth = 23, 9, 10, 12

// middleOf returns the middle of the compound round a pad.
func middleOf(pad terrain.Tile) terrain.Tile {
	return pad.Add(tile((compoundEast-compoundWest)/2, (compoundSouth-compoundNorth)/2))
}

func padOf(middle terrain.Tile) terrain.Tile { return middle.Sub(middleOf(terrain.Tile{})) }

// fromCompound returns how many tiles a corner lies outside the compound round a pad, or if negative inside it.
func fromCompound(corner, pad terrain.Tile) int {
	off := corner.Sub(pad)
	return max(-compoundWest-off.X, off.X-compoundEast, -compoundNorth-off.Y, off.Y-compoundSouth)
}

// sites are the places that decide whether a map is fair.
type sites struct {
	width, height int
	margin        int  // the tiles along the edge that stay free, for woods or the sea
	spacing       int  // about how many tiles lie between neighbouring players
	privacy       int  // and how many must
	crowded       bool // a spawn point may lie anywhere
	spawns, pads  []terrain.Tile
}

// turn is once round a ring.
const turn = 1 << 12

// placeSites sets the players round the map's edge, and gives them as many outposts as there is room for.
// Each step of thrift leaves out some outposts, but before they become fewer than the players, those may start closer together.
func placeSites(r Recipe, thrift int, random dice) *sites {
	const tilesPerOutpost = 2900
	share := lattice.Root(int64(r.Width * r.Height / r.Players)) // the side of a square as large as one player's land
	s := &sites{width: r.Width, height: r.Height, margin: min(max(share/6-7, 0), 10)}
	phase := random.between(0, turn-1)
	if r.Players == 2 { // they face each other along the longer side
		if phase = random.between(-turn/14, turn/14) + turn; r.Height > r.Width {
			phase += turn / 4
		}
	}
	s.spawns = s.ring(r.Players, phase, 100)
	s.spacing = lattice.Far
	for i, spawn := range s.spawns {
		s.spacing = min(s.spacing, tilesApart(spawn, s.spawns[(i+1)%r.Players]))
	}

	room, pairs := r.Width*r.Height/tilesPerOutpost, (r.Players+1)/2
	between := phase + turn/r.Players/2
	counts := slices.DeleteFunc([]int{2 * r.Players, r.Players + pairs, r.Players, pairs, 4, 2, 1}, func(n int) bool { return n > room })
	slices.Sort(counts)
	counts = slices.Compact(counts)
	ample, _ := slices.BinarySearch(counts, r.Players)
	if s.privacy = s.spacing * 6 / 10; thrift >= max(len(counts)-ample, 1) {
		s.crowded, s.privacy, thrift = true, s.spacing*3/10, thrift-1
	}
	s.privacy = max(s.privacy, 2*armyRadius+4)
	hand := 2*random.between(0, 1) - 1
	switch count := counts[max(len(counts)-1-thrift, 0)]; count {
	case 2 * r.Players:
		s.addHomes(min(max(share*28/100, 26), 40), hand)
		s.addHomes(min(max(share*42/100, 40), 60), -hand)
	case r.Players + pairs:
		s.addHomes(26, hand)
		s.addOutposts(s.ring(pairs, between, 10*min(pairs-1, 4)))
	case 1:
		s.addOutposts(s.ring(1, 0, 0))
	default:
		s.addOutposts(s.ring(count, between, min(45+5*count, 75)))
	}
	s.addPrizes(between)
	return s
}

// ring returns places evenly spread round an octagon, starting in the west. At 100 percent it runs near the map's edge.
func (s *sites) ring(count, phase, percent int) (places []terrain.Tile) {
	w, h := (s.width/2-s.margin-campRadius-2)*percent/100, (s.height/2-s.margin-campRadius-2)*percent/100
	cut := min(w, h) * 2 / 5
	corners := []terrain.Tile{
		{X: -w},
		{X: -w, Y: cut - h},
		{X: cut - w, Y: -h},
		{X: w - cut, Y: -h},
		{X: w, Y: cut - h},
		{X: w, Y: h - cut},
		{X: w - cut, Y: h},
		{X: cut - w, Y: h},
		{X: -w, Y: h - cut},
		{X: -w},
	}
	var sides []int
	perimeter := 0
	for i, to := range corners[1:] {
		sides = append(sides, max(lattice.Apart(corners[i], to), 1))
		perimeter += sides[i]
	}
	for i := range count {
		along, side := (phase+i*turn/count)%turn*perimeter/turn, 0
		for ; along >= sides[side]; side++ {
			along -= sides[side]
		}
		from, run := corners[side], corners[side+1].Sub(corners[side])
		places = append(places, from.Add(tile(s.width/2+run.X*along/sides[side], s.height/2+run.Y*along/sides[side])))
	}
	return places
}

func (s *sites) addOutposts(middles []terrain.Tile) {
	for _, middle := range middles {
		s.pads = append(s.pads, s.keepPadInside(padOf(middle)))
	}
}

// addHomes gives each player an outpost at a distance: inward, and as far to one hand as the neighbours allow.
func (s *sites) addHomes(distance, hand int) {
	aside := hand * min(distance*8/10, s.spacing/5)
	inward, centre := lattice.Root(int64(distance*distance-aside*aside)), tile(s.width/2, s.height/2)
	for _, spawn := range s.spawns {
		in, length := centre.Sub(spawn), max(tilesApart(centre, spawn), 1)
		s.addOutposts([]terrain.Tile{spawn.Add(tile((in.X*inward-in.Y*aside)/length, (in.Y*inward+in.X*aside)/length))})
	}
}

// addPrizes adds outposts that are nobody's: each of some rings that has room for all its members.
func (s *sites) addPrizes(phase int) {
	const elbowRoom = 54
	players := len(s.spawns)
	for _, ring := range []struct{ count, percent int }{{players, 80}, {players, 45}, {players / 2, 36}, {players / 3, 30}, {1, 0}} {
		taken := slices.Clone(s.spawns)
		for _, pad := range s.pads {
			taken = append(taken, middleOf(pad))
		}
		middles, fits := s.ring(ring.count, phase, ring.percent), ring.count > 1 || ring.percent == 0
		room := max(elbowRoom*min(ring.percent+20, 30)/30, min(s.width, s.height)/7)
		for _, middle := range middles {
			fits = fits && !slices.ContainsFunc(taken, func(other terrain.Tile) bool { return tilesApart(middle, other) < room })
			taken = append(taken, middle)
		}
		if fits {
			s.addOutposts(middles)
		}
	}
}

func (s *sites) keepPadInside(pad terrain.Tile) terrain.Tile {
	return s.keepInside(pad, compoundWest, compoundEast, compoundNorth, compoundSouth)
}

func (s *sites) keepSpawnInside(spawn terrain.Tile) terrain.Tile {
	return s.keepInside(spawn, campRadius, campRadius, campRadius, campRadius)
}

func (s *sites) keepInside(at terrain.Tile, west, east, north, south int) terrain.Tile {
	return tile(min(max(at.X, s.margin+west), s.width-1-s.margin-east), min(max(at.Y, s.margin+north), s.height-1-s.margin-south))
}

// inOrderOfPlay sorts spawn points so that fewer players than the map is for start far apart.
func inOrderOfPlay(spawns []terrain.Tile) []terrain.Tile {
	sorted, _ := spreadOut(spawns, len(spawns))
	last := len(sorted) - 1 // a game hands them out from the second on
	return slices.Concat(sorted[last:], sorted[:last])
}
