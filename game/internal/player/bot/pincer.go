package bot

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
)

// sendWing sends the faster half of an attack round the side of a defended place, and returns who is left for the front.
func (b *Bot) sendWing(m *mission, attackers []*world.Unit) (front []*world.Unit) {
	const fewest = 6
	isFar := func(u *world.Unit) bool { return u.Tile.Steps(m.tile) > contestRadius }
	wing := slices.DeleteFunc(slices.Clone(attackers), func(u *world.Unit) bool { return !isFar(u) })
	if len(wing) < fewest || m.opposition == 0 || m.purpose != capture || !b.canSpend(2) {
		return attackers
	}
	slices.SortStableFunc(wing, func(a, b *world.Unit) int { return cmp.Compare(ticksPerTile(a.Speed), ticksPerTile(b.Speed)) })
	wing = wing[:len(wing)/2]
	flank, found := b.flankOf(m, wing[0].Tile)
	if !found {
		return attackers
	}
	b.spend(0)
	b.client.AttackMove(ids(wing), flank)
	b.spend(0)
	b.client.Queue(ids(wing), client.Waypoint{Tile: m.tile, Fight: true})
	return slices.DeleteFunc(attackers, func(u *world.Unit) bool { return slices.Contains(wing, u) })
}

// flankOf returns a place beside a mission, as seen from a tile, from which the way in is short.
func (b *Bot) flankOf(m *mission, from terrain.Tile) (flank terrain.Tile, found bool) {
	const reach = contestRadius * 3 / 4
	line, length := from.Sub(m.tile), from.Steps(m.tile)
	shortest := reach * 3 / 2
	for _, side := range [...]int{reach, -reach} {
		tile := m.tile.Add(terrain.Tile{X: -line.Y * side / length, Y: line.X * side / length})
		if !b.level.Ground.Reachable(from, tile) {
			continue
		}
		if steps, _ := b.stepsTo(m, tile); steps < shortest {
			flank, shortest, found = tile, steps, true
		}
	}
	return flank, found
}
