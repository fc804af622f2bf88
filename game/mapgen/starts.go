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
	const fairEnough = 80 // thousandths by which the longest drive may exceed the shortest
	var pads []terrain.Tile
	for _, outpost := range level.Outposts {
		pads = append(pads, outpost.PadCentre())
	}
	all := measureDrives(level.Ground, pads)
	leeway := 5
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
	least := lattice.Far
	for player := range choices { // each start in turn is the model that all players come as close to as they can
		for i := player % 3; i < len(choices[player]); i += 3 {
			var chosen []start
			for _, starts := range choices {
				chosen = append(chosen, mostLike(choices[player][i].drives, starts))
			}
			if spread := spreadOf(chosen); spread < least {
				least = spread
				for player, start := range chosen {
					level.Spawns[player] = start.at
				}
			}
		}
	}
	if least > fairEnough {
		return errors.New("the drives to the outposts differ too much")
	}
	return nil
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
	least := int32(lattice.Far)
	for _, s := range starts {
		var worst int32
		for measure := range measures {
			for rank, want := range model[measure] {
				off := s.drives[measure][rank] - want
				worst = max(worst, max(off, -off)*1000/max(want, 1))
			}
		}
		if worst < least {
			best, least = s, worst
		}
	}
	return best
}

// spreadOf returns by how many thousandths the longest drive exceeds the shortest, in the rank and measure where that is most.
func spreadOf(starts []start) (spread int) {
	for measure := range measures {
		for rank := range fairRanks {
			shortest, longest := lattice.Far, 0
			for _, s := range starts {
				drive := int(s.drives[measure][rank])
				shortest, longest = min(shortest, drive), max(longest, drive)
			}
			spread = max(spread, (longest-shortest)*1000/max(shortest, 1))
		}
	}
	return spread
}
