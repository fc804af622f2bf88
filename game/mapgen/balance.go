package mapgen

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// weighedRanks is how many of a player's nearest outposts balancing looks at. Those past fairRanks count a little.
const weighedRanks = fairRanks + 1

// outlook is what a spawn point has before it on open ground.
type outlook struct {
	drives      [measures][weighedRanks]int
	obstruction int64
}

func (o outlook) fairDrives() (d drives) {
	for measure, ranks := range o.drives {
		d[measure] = [fairRanks]int32{int32(ranks[0]), int32(ranks[1])}
	}
	return d
}

// balance nudges the sites about until they are fair on open ground and out of each other's way, and reports whether they are.
func (s *sites) balance(a *approach, random dice) bool {
	const nudgesPerSite, crowdingWeight = 800, 3000
	wishes := slices.Concat(s.spawns, s.pads)
	ownCost := func(i int) int64 {
		strayed := s.site(i).Sub(wishes[i])
		return crowdingWeight*s.crowding(i) + int64(strayed.X*strayed.X+strayed.Y*strayed.Y)
	}
	var outlooks []outlook
	for _, spawn := range s.spawns {
		outlooks = append(outlooks, s.outlookOf(spawn, a))
	}
	nudges, unfair, tried := nudgesPerSite*len(wishes), s.unfairness(outlooks), slices.Clone(outlooks)
	for left := nudges; left > 0; left-- {
		i, stride := random.between(0, len(wishes)-1), random.between(1, 2+10*left/nudges)
		site, heat := s.site(i), int64(1000*left/nudges)
		// Early on, a slightly worse layout is accepted too, since the way out of a dead end leads through those.
		from, bearable := *site, unfair+ownCost(i)+heat*heat/1000
		moved := from.Add(tile(random.between(-stride, stride), random.between(-stride, stride)))
		if *site = s.keepPadInside(moved); i < len(s.spawns) {
			*site = s.keepSpawnInside(moved)
		}
		for player, spawn := range s.spawns {
			tried[player] = outlooks[player]
			inSight := straightCost*min(spawn.Steps(from), spawn.Steps(*site)) <= outlooks[player].drives[byLength][weighedRanks-1]
			if i == player || i >= len(s.spawns) && inSight {
				tried[player] = s.outlookOf(spawn, a)
			}
		}
		if after := s.unfairness(tried); after+ownCost(i) <= bearable {
			unfair, outlooks, tried = after, tried, outlooks
		} else {
			*site = from
		}
	}
	return s.settled(outlooks)
}

// settled reports whether no sites overlap, and the drives are so nearly fair that moving the spawn points can do the rest.
func (s *sites) settled(outlooks []outlook) bool {
	const nearlyFair, oneCorner = 95, 4
	for i := range len(s.spawns) + len(s.pads) {
		if s.crowding(i) > oneCorner {
			return false
		}
	}
	starts := make([]start, len(outlooks))
	for i, o := range outlooks {
		starts[i].drives = o.fairDrives()
	}
	return spreadOf(starts) <= nearlyFair
}

// site numbers the spawn points and the pads in one run.
func (s *sites) site(i int) *terrain.Tile {
	if i < len(s.spawns) {
		return &s.spawns[i]
	}
	return &s.pads[i-len(s.spawns)]
}

func (s *sites) outlookOf(spawn terrain.Tile, a *approach) (o outlook) {
	for measure := range measures {
		o.drives[measure] = [weighedRanks]int{lattice.Far, lattice.Far, lattice.Far}
	}
	var nearest [weighedRanks]terrain.Tile
	for _, pad := range s.pads {
		if straightCost*spawn.Steps(pad) >= o.drives[byLength][weighedRanks-1] {
			continue
		}
		for measure, drive := range a.drive(spawn, pad) {
			for rank, known := range o.drives[measure] { // each that is farther moves down a rank
				if measure == byLength && drive < known {
					nearest[rank], pad = pad, nearest[rank]
				}
				o.drives[measure][rank], drive = min(known, drive), max(known, drive)
			}
		}
	}
	for _, other := range nearest[:min(len(s.pads), weighedRanks)] {
		for _, pad := range nearest[:min(len(s.pads), fairRanks)] {
			if pad != other {
				o.obstruction += obstruction(spawn, pad, other)
			}
		}
	}
	return o
}

// unfairness grows with the square of how far each player's drives are from the mean.
func (s *sites) unfairness(outlooks []outlook) (sum int64) {
	const slack, obstructionWeight = 10, 100 // the slack is in thousandths
	for measure := range measures {
		for rank := range min(weighedRanks, len(s.pads)) {
			total := 0
			for i := range outlooks {
				total += outlooks[i].drives[measure][rank]
			}
			mean := max(total/len(outlooks), 1)
			perMean := int64(1000 << 16 / mean)
			for i := range outlooks {
				off := max(int64(lattice.Abs(outlooks[i].drives[measure][rank]-mean))*perMean>>16-slack, 0)
				if rank >= fairRanks {
					off /= 8
				}
				sum += off * off
			}
		}
	}
	for i := range outlooks {
		sum += obstructionWeight * outlooks[i].obstruction
	}
	return sum
}

// obstruction grows with how deep the line from a spawn point to a pad cuts into the compound round another pad.
// An approach knows nothing of the detour.
func obstruction(spawn, pad, other terrain.Tile) (sum int64) {
	const samples = 6
	for i := 1; i < samples; i++ {
		at := spawn.Add(tile((pad.X-spawn.X)*i/samples, (pad.Y-spawn.Y)*i/samples))
		depth := int64(max(-fromCompound(at, other)-1, 0))
		sum += depth * depth
	}
	return sum
}

// crowding grows with the square of how many tiles a site is too close to the others.
func (s *sites) crowding(i int) (sum int64) {
	const halfWidth, halfHeight = (compoundWest + compoundEast) / 2, (compoundNorth + compoundSouth) / 2
	middle := func(i int) terrain.Tile {
		if i < len(s.spawns) {
			return s.spawns[i]
		}
		return middleOf(*s.site(i))
	}
	here, gap := middle(i), 4+s.margin/2
	for other := range len(s.spawns) + len(s.pads) {
		need := tile(halfWidth+campRadius-1, halfHeight+campRadius-1)
		switch {
		case other == i:
			continue
		case max(i, other) < len(s.spawns):
			need = tile(s.privacy, s.privacy)
		case min(i, other) >= len(s.spawns):
			need = tile(2*halfWidth+gap, 2*halfHeight+gap)
		}
		off := here.Sub(middle(other))
		overlap := int64(max(min(need.X-lattice.Abs(off.X), need.Y-lattice.Abs(off.Y)), 0))
		sum += overlap * overlap
	}
	return sum
}
