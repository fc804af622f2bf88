package bot

import (
	"math"

	"github.com/panzer8/panzer8/game/terrain"
)

// lieLow takes a beaten bot's free units out of harm's way, to wait for an outpost that they can take.
func (b *Bot) lieLow(s *survey) {
	const (
		samples = 12 // along each side of the map
		quiet   = 56 // tiles: beyond every gun
	)
	ground, from := b.level.Ground, s.free[0].Tile
	peace := func(tile terrain.Tile) int {
		least := quiet
		for _, enemy := range s.enemies {
			least = min(least, enemy.Tile.Steps(tile))
		}
		for _, pad := range b.pads() {
			least = min(least, pad.tile.Steps(tile))
		}
		for _, spawn := range b.level.Spawns {
			least = min(least, spawn.Steps(tile)+quiet/4)
		}
		return least
	}
	appeal := func(tile terrain.Tile) int { return 5*peace(tile) - from.Steps(tile) }
	main := b.mainForce()
	most := math.MinInt
	if main.objective == (objective{id: theRefuge}) {
		most = appeal(main.refuge) + quiet // or it would dither
	}
	width, height := ground.Size()
	for i := range samples * samples {
		tile := terrain.Tile{X: 3 + i%samples*(width-7)/(samples-1), Y: 3 + i/samples*(height-7)/(samples-1)}
		if ground.Reachable(from, tile) && appeal(tile) > most {
			main.refuge, most = tile, appeal(tile)
		}
	}
	if most == math.MinInt {
		main.refuge = from
	}
	main.objective, main.units = objective{id: theRefuge}, ids(s.free)
	s.missions = append(s.missions, mission{objective: main.objective, purpose: withdraw, tile: main.refuge})
}
