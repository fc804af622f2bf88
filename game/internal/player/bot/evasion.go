package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Guns that aim by themselves do not lead, so a unit that keeps moving is seldom hit.

// threat is a standing unit that is about to be hit from somewhere.
type threat struct {
	mark *world.Unit
	from terrain.Pixel
}

// evade sets one cluster of threatened units moving.
func (b *Bot) evade() {
	const cluster, stride = 7, 7 // tiles
	if !b.canSpend(gunneryReserve) {
		return
	}
	threats := b.threats()
	if len(threats) == 0 || !b.spend(gunneryReserve) {
		return
	}
	first := threats[0]
	var group []unit.ID
	for _, t := range threats {
		if t.mark.Tile.Steps(first.mark.Tile) <= cluster && b.evading[t.mark.ID] == 0 {
			group = append(group, t.mark.ID)
			b.evading[t.mark.ID] = b.world.Tick + (stride-1)*ticksPerTile(t.mark.Speed)
		}
	}
	way := first.wayOut().Offset()
	b.client.Move(group, first.mark.Tile.Add(terrain.Tile{X: way.X * stride, Y: way.Y * stride}))
}

// wayOut returns where to drive: at a gun that outranges the unit, and otherwise across its line of fire,
// to the side that takes less turning.
func (t threat) wayOut() terrain.Direction {
	line := t.from.Sub(t.mark.At)
	alignment := func(d terrain.Direction) int { return (d.Offset().X*line.X + d.Offset().Y*line.Y) * (7 - 2*int(d%2)) }
	toward := terrain.East
	for d := range terrain.Directions {
		if alignment(d) > alignment(toward) {
			toward = d
		}
	}
	const all = terrain.Directions
	switch left := (t.mark.Heading()+all-toward)%all < all/2; {
	case !t.mark.InRange(t.from):
		return toward
	case left:
		return (toward + 2) % all
	default:
		return (toward + all - 2) % all
	}
}

// threats lists the bot's standing units that a missile is flying at, or a gun is trained on.
func (b *Bot) threats() []threat {
	const blast = 3 * terrain.TileSize / 2
	w := b.world
	var standing []*world.Unit
	for i := range w.Units {
		if u := &w.Units[i]; b.commands(u) && u.Resting() && b.evading[u.ID] == 0 && !b.contestsPad(u) {
			standing = append(standing, u)
		}
	}
	var threats []threat
	for i := range w.Shots {
		if missile := &w.Shots[i]; missile.Missile() && missile.Owner != w.Me {
			if j := slices.IndexFunc(standing, func(u *world.Unit) bool { return u.At.DistanceSquared(missile.To) < blast*blast }); j >= 0 {
				threats = append(threats, threat{standing[j], missile.From})
			}
		}
	}
	for i := range w.Units {
		gun := &w.Units[i]
		if !gun.TracksUnit || gun.Owner == w.Me || gun.LoadedAt() > w.Tick+unit.Second {
			continue
		}
		j, found := slices.BinarySearchFunc(standing, gun.Target, func(u *world.Unit, id unit.ID) int { return int(u.ID) - int(id) })
		if found && gun.InRange(standing[j].At) {
			threats = append(threats, threat{standing[j], gun.At})
		}
	}
	return threats
}

// contestsPad reports whether a unit must stay on a pad: to capture it, or to keep an enemy beside it from doing so.
func (b *Bot) contestsPad(u *world.Unit) bool {
	const beside = 8 // tiles
	for i := range b.world.Outposts {
		if o := &b.world.Outposts[i]; u.At.In(o.Pad()) {
			enemy := b.world.NearestEnemy(u)
			return o.Owner != u.Owner || enemy != nil && enemy.Tile.Steps(u.Tile) <= beside
		}
	}
	return false
}
