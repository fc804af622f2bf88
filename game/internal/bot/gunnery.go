package bot

import (
	"maps"
	"slices"

	"github.com/panzer8/panzer8/game/internal/shot"
	"github.com/panzer8/panzer8/game/internal/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	gunneryInterval = 2 * unit.Tenth
	// A manual shot must be ordered before the gun is loaded, or the unit fires by itself.
	fireWindow = 5 * unit.Tenth
	// gunneryReserve is the orders that gunnery leaves for moving armies.
	gunneryReserve = 2
)

// directFire points the guns that are about to be loaded at one enemy, and at where it will be.
func (b *Bot) directFire() {
	if !b.canSpend(gunneryReserve) {
		return
	}
	shooters, targets := b.engaged()
	var (
		best      *world.Unit
		bestTeam  []*world.Unit
		bestMerit int
	)
	for _, target := range targets {
		team, damage := teamAgainst(target, shooters)
		// What the volley takes off the enemy's firepower. Guns that are on a standing target already need no help.
		merit := min(damage, target.HitPoints) * int(rate(&b.world.Profiles[target.Type]).strength) / target.HitPoints
		redirected := slices.ContainsFunc(team, func(u *world.Unit) bool { return u.Target != target.ID })
		if merit > bestMerit && (redirected || !target.Resting()) {
			best, bestTeam, bestMerit = target, team, merit
		}
	}
	if best != nil && b.spend(gunneryReserve) {
		b.client.Fire(ids(bestTeam), b.leadPoint(bestTeam[0], best))
	}
}

// engaged returns the bot's units that are about to fire, and the enemies that any of its units aim at.
func (b *Bot) engaged() (shooters, targets []*world.Unit) {
	const mostTargets = 16
	w := b.world
	for i := range w.Units {
		u := &w.Units[i]
		if u.Owner != w.Me || !u.Alive() || !u.TracksUnit {
			continue
		}
		if u.LoadedAt() <= w.Tick+fireWindow {
			shooters = append(shooters, u)
		}
		if target := w.Unit(u.Target); target != nil && target.Alive() && len(targets) < mostTargets && !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return shooters, targets
}

// teamAgainst returns as many shooters in range as it takes to destroy a target, and their damage.
func teamAgainst(target *world.Unit, shooters []*world.Unit) (team []*world.Unit, damage int) {
	for _, u := range shooters {
		// One aim point serves only shots that take about as long.
		if damage < target.HitPoints && u.InRange(target.At) && (len(team) == 0 || target.Resting() || u.Type == team[0].Type) {
			team, damage = append(team, u), damage+u.Gun.Damage
		}
	}
	return team, damage
}

// leadPoint returns where a target will be when a shooter's next shot lands, if it holds its course.
func (b *Bot) leadPoint(shooter, target *world.Unit) terrain.Pixel {
	const hitBoxDrop = 10 // the hit box lies this far south of the centre
	point := target.At
	if !target.Resting() {
		flight := shot.Aimed(b.world.Profiles[shooter.Type].Weapon, shooter.At, target.At)
		time := max(shooter.LoadedAt()-b.world.Tick, unit.Tenth) + flight.TimeLeft()
		distance := int(time) * terrain.TileSize / int(rate(&b.world.Profiles[target.Type]).ticksPerTile)
		heading := target.Heading().Offset()
		point = point.Add(terrain.Pixel{X: heading.X * distance, Y: heading.Y * distance})
	}
	return point.Add(terrain.Pixel{Y: hitBoxDrop})
}

// dodge moves the units that stand where an enemy missile will land, if there is still time.
func (b *Bot) dodge() {
	const (
		danger   = 3 * terrain.TileSize / 2
		sidestep = 4
	)
	w := b.world
	maps.DeleteFunc(b.dodged, func(_ unit.ID, until unit.Tick) bool { return until <= w.Tick })
	for i := range w.Shots {
		missile := &w.Shots[i]
		if !missile.Missile() || !w.Alliances.Hostile(w.Me, missile.Owner) || !b.canSpend(gunneryReserve) {
			continue
		}
		u := b.standingWithin(missile.To, danger)
		if u == nil {
			continue
		}
		if left := missile.TimeLeft(); left > 2*rate(&w.Profiles[u.Type]).ticksPerTile && b.spend(gunneryReserve) {
			// Along the hull, since turning round takes longer than the missile does.
			ahead := u.Heading().Offset()
			b.client.Move([]unit.ID{u.ID}, u.Tile.Add(terrain.Tile{X: ahead.X * sidestep, Y: ahead.Y * sidestep}))
			b.dodged[u.ID] = w.Tick + left
		}
	}
}

// standingWithin returns one of the bot's units that rests near a point and is not dodging already, or nil.
func (b *Bot) standingWithin(point terrain.Pixel, radius int64) *world.Unit {
	w := b.world
	for i := range w.Units {
		u := &w.Units[i]
		if u.Owner == w.Me && u.At.DistanceSquared(point) < radius*radius && u.Resting() && u.Alive() && b.dodged[u.ID] == 0 {
			return u
		}
	}
	return nil
}
