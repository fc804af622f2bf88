package mapgen

import (
	"errors"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

// How many tiles round a spawn point the army takes that appears there, and how many are kept for it.
const armyRadius, campRadius = 4, 8

// start is a tile that a spawn point could move to.
type start struct {
	at     terrain.Tile
	drives drives
}

// evenOut moves the spawn points by a few tiles, to where the drives over the finished ground are most alike.
func evenOut(level *terrain.Level) error {
	const fairEnough = 88 // thousandths by which the longest drive may exceed the shortest
	var pads []terrain.Tile
	for _, outpost := range level.Outposts {
		pads = append(pads, outpost.PadCentre())
	}
	all := measureDrives(level.Ground, pads)
	leeway := 7
	for i, spawn := range level.Spawns {
		for _, other := range level.Spawns[:i] {
			leeway = min(leeway, max(spawn.Steps(other)/2-armyRadius-1, 0))
		}
	}
	choices := make([][]start, len(level.Spawns))
	for player, spawn := range level.Spawns {
		if choices[player] = startsNear(spawn, leeway, level.Ground, all); len(choices[player]) == 0 {
			return errors.New("a spawn point has no room for an army")
		}
	}
	best := mostAlike(choices)
	if spreadOf(best) > fairEnough {
		return errors.New("the drives to the outposts differ too much")
	}
	for player, start := range best {
		level.Spawns[player] = start.at
	}
	return nil
}

// mostAlike chooses a start for each player. All come as close as they can to a model: first one of the starts, and then, time
// and again, the middle between those that were chosen.
func mostAlike(choices [][]start) (best []start) {
	const models, rounds = 40, 5
	for i := range models {
		own := choices[i%len(choices)]
		model := own[i*37%len(own)].drives
		for range rounds {
			var chosen []start
			for _, starts := range choices {
				chosen = append(chosen, mostLike(model, starts))
			}
			if best == nil || spreadOf(chosen) < spreadOf(best) {
				best = chosen
			}
			shortest, longest := rangeOf(chosen)
			for measure := range measures {
				for rank := range fairRanks {
					model[measure][rank] = (shortest[measure][rank] + longest[measure][rank]) / 2
				}
			}
		}
	}
	return best
}

// startsNear returns the tiles round a spawn point that have room for an army.
func startsNear(spawn terrain.Tile, leeway int, ground *terrain.Ground, all lattice.Grid[drives]) (starts []start) {
	open := func(at terrain.Tile) bool {
		for offset := range lattice.Places(2*armyRadius+1, 2*armyRadius+1) {
			if ground.Blocked(at.Add(offset).Sub(tile(armyRadius, armyRadius))) {
				return false
			}
		}
		return true
	}
	for offset := range lattice.Places(2*leeway+1, 2*leeway+1) {
		if at := spawn.Add(offset).Sub(tile(leeway, leeway)); ground.Reachable(spawn, at) && open(at) {
			starts = append(starts, start{at, all.At(at)})
		}
	}
	return starts
}

func mostLike(model drives, starts []start) (best start) {
	least := lattice.Far
	for _, s := range starts {
		if off := s.drives.from(model); off < least {
			best, least = s, off
		}
	}
	return best
}

func rangeOf(starts []start) (shortest, longest drives) {
	shortest, longest = starts[0].drives, starts[0].drives
	for _, s := range starts {
		for measure := range measures {
			for rank, drive := range s.drives[measure] {
				shortest[measure][rank], longest[measure][rank] = min(shortest[measure][rank], drive), max(longest[measure][rank], drive)
			}
		}
	}
	return shortest, longest
}

// spreadOf returns by how many thousandths the longest drive exceeds the shortest, in the rank and measure where that is most.
func spreadOf(starts []start) int {
	shortest, longest := rangeOf(starts)
	return longest.from(shortest)
}
