package bot

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/sim/shot"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// An expert handles its tanks one by one in a fight, as far as its orders go.

// fighter is one of the bot's units that has an enemy near.
type fighter struct {
	*world.Unit
	foe *world.Unit // the nearest
}

// impact is a projectile that is about to land.
type impact struct {
	at      terrain.Pixel
	in      unit.Tick
	damage  int
	missile bool
}

// melee is the fighting of this moment.
type melee struct {
	fighters []fighter
	foes     []*world.Unit // those near a fighter
	impacts  []impact
}

func (b *Bot) melee() (m melee) {
	const near = 54 // tiles: a little beyond the longest gun
	w := b.world
	var own []fighter
	for i := range w.Units {
		if u := &w.Units[i]; b.commands(u) {
			own = append(own, fighter{Unit: u})
		}
	}
	for i := range w.Units {
		foe, isNear := &w.Units[i], false
		if !foe.Alive() || !w.Alliances.Hostile(w.Me, foe.Owner) {
			continue
		}
		for j := range own {
			if f := &own[j]; f.Tile.Steps(foe.Tile) <= near {
				if isNear = true; f.foe == nil || f.At.DistanceSquared(foe.At) < f.At.DistanceSquared(f.foe.At) {
					f.foe = foe
				}
			}
		}
		if isNear {
			m.foes = append(m.foes, foe)
		}
	}
	m.fighters = slices.DeleteFunc(own, func(f fighter) bool { return f.foe == nil })
	for i := range w.Shots {
		if s := &w.Shots[i]; len(m.fighters) > 0 {
			m.impacts = append(m.impacts, impact{s.To, s.TimeLeft(), s.Damage, s.Missile()})
		}
	}
	return m
}

// harm returns the damage that projectiles in the air will do to a unit on a course.
func (m *melee) harm(c course) (damage int) {
	const scatter, farthest = 5 * terrain.TileSize / 2, 16 * terrain.TileSize
	for _, i := range m.impacts {
		if i.at.DistanceSquared(c.unit.At) > farthest*farthest {
			continue
		}
		switch at := c.after(i.in); {
		case i.missile && at.DistanceSquared(i.at) < scatter*scatter:
			damage += i.damage / 2
		case !i.missile && (shot.Hits(i.at, at) || shot.Hits(i.at, c.after(max(i.in-unit.Tenth, 0)))):
			damage += i.damage
		}
	}
	return damage
}

// manoeuvre moves the units that stand wrong: first those that are about to be hit.
func (b *Bot) manoeuvre(m *melee) {
	const retreat = 6 // tiles
	for _, f := range m.fighters {
		if harm := m.harm(b.ownCourse(f.Unit)); harm > 0 && b.canSpend(1) {
			if way, left := b.bestCourse(m, f, f.sidesteps()); left < harm {
				b.steer(way)
			}
		}
	}
	for _, f := range m.fighters {
		if b.evading[f.ID] != 0 || !b.canSpend(gunneryReserve) || b.contestsPad(f.Unit) || !f.isTooNear() && !b.shouldPullBack(m, f) {
			continue
		}
		if way, _ := b.bestCourse(m, f, retreat); way.end().Centre().DistanceSquared(f.foe.At) > f.At.DistanceSquared(f.foe.At) {
			b.steer(way)
		}
	}
}

// ownCourse is presentCourse, with the knowledge of where the unit was sent.
func (b *Bot) ownCourse(u *world.Unit) course {
	c := presentCourse(u)
	if waypoints := b.client.Waypoints(u.ID); b.evading[u.ID] != 0 && len(waypoints) > 0 {
		c.heading, c.steps = u.Tile.Toward(waypoints[0].Tile), u.Tile.Steps(waypoints[0].Tile)
	}
	return c
}

// sidesteps returns how many tiles a dodge goes.
func (f fighter) sidesteps() int {
	if !f.InRange(f.foe.At) {
		return 4 // it has to close in anyway
	}
	return 2
}

// isTooNear reports whether a unit that outranges its foe, and can get away from it, is about to come under its fire.
func (f fighter) isTooNear() bool {
	const margin = 6 // tiles
	wanted := int64(f.foe.Gun.Range+margin) * terrain.TileSize
	return f.Gun.Range > f.foe.Gun.Range+margin && ticksPerTile(f.Speed) <= ticksPerTile(f.foe.Speed)*5/4 &&
		f.At.DistanceSquared(f.foe.At) < wanted*wanted
}

// shouldPullBack reports whether a unit is badly damaged and under fire, while a sounder one is there to draw that fire.
// Nothing mends it, but its gun is as good as new.
func (b *Bot) shouldPullBack(m *melee, f fighter) bool {
	const beside = 10 // tiles
	damaged := func(f fighter) bool { return 3*f.HitPoints <= f.MaxHitPoints }
	return damaged(f) && b.world.Tick-f.HitAt < 2*unit.Second &&
		slices.ContainsFunc(m.fighters, func(other fighter) bool { return !damaged(other) && other.Tile.Steps(f.Tile) <= beside })
}

// bestCourse returns the way of so many steps that does a unit the least harm, and of those the one that ends at the best range.
func (b *Bot) bestCourse(m *melee, f fighter, steps int) (best course, harm int) {
	wanted := f.Gun.Range - 2
	if b.shouldPullBack(m, f) {
		wanted = f.foe.Gun.Range + 2*steps
	}
	best, harm = course{unit: f.Unit}, math.MaxInt
	var least int
	for heading := range terrain.Directions {
		c := course{f.Unit, heading, steps}
		if !c.isOpen(b.level.Ground) {
			continue
		}
		distance := int(math.Sqrt(float64(c.end().Centre().DistanceSquared(f.foe.At))))
		off := max(distance-wanted*terrain.TileSize, wanted*terrain.TileSize-distance)
		if damage := m.harm(c); damage < harm || damage == harm && off < least {
			best, harm, least = c, damage, off
		}
	}
	return best, harm
}

// steer spends an order on sending one unit along a course.
func (b *Bot) steer(c course) {
	b.spend(0)
	b.client.Move([]unit.ID{c.unit.ID}, c.end())
	b.evading[c.unit.ID] = b.world.Tick + unit.Tick(c.steps)*ticksPerTile(c.unit.Speed)
	delete(b.shotOrdered, c.unit.ID) // a move cancels a shot
}
