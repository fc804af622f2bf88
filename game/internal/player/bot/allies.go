package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// callTime is for how long a bot heeds an ally's beacon.
const callTime = 90 * unit.Second

// call is the place that an ally has last asked for help at.
type call struct {
	tile  terrain.Tile
	until unit.Tick
}

// addCall makes a mission of an ally's beacon. It is worth the most, since a person who asks expects an answer.
func (b *Bot) addCall(s *survey) {
	if b.world.Tick < b.call.until {
		tile := b.level.Ground.NearestReachable(s.own[0].Tile, b.call.tile)
		s.add(mission{objective: objective{id: theCall}, purpose: hunt, tile: tile, worth: 60})
	}
}

// allyIsNearer reports whether an ally is about to take a place anyway, and well before any of the bot's units could.
func (s *survey) allyIsNearer(tile terrain.Tile) bool {
	within := func(units []*world.Unit, radius int) bool {
		return slices.ContainsFunc(units, func(u *world.Unit) bool { return u.Tile.Steps(tile) <= radius })
	}
	return within(s.allies, contestRadius/2) && !within(s.own, contestRadius) && s.enemiesWithin(contestRadius, tile) == 0
}
