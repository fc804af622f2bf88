package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/sim/shot"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	gunneryInterval = 2 * unit.Tenth
	// A manual shot must be ordered before the gun is loaded, or the unit fires by itself.
	fireWindow = 5 * unit.Tenth
	// gunneryReserve is the orders that gunnery leaves for moving armies.
	gunneryReserve = 2
	// hitBoxDrop is how many pixels south of a unit's centre the middle of its hit box lies.
	hitBoxDrop = 10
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
		redirected := slices.ContainsFunc(team, func(u *world.Unit) bool { return !u.TracksUnit || u.Target != target.ID })
		if merit > bestMerit && (redirected || !target.Resting()) {
			best, bestTeam, bestMerit = target, team, merit
		}
	}
	if best != nil && b.spend(gunneryReserve) {
		b.client.Fire(ids(bestTeam), b.leadPoint(bestTeam[0], best))
		for _, u := range bestTeam {
			b.shotOrdered[u.ID] = b.world.Tick + unit.Second
		}
	}
}

// engaged returns the bot's units that are about to fire, and some enemies to choose from:
// those that its units aim at, and those that aim at its units.
func (b *Bot) engaged() (shooters, targets []*world.Unit) {
	const mostTargets = 16
	w := b.world
	for i := range w.Units {
		u := &w.Units[i]
		if b.commands(u) && u.LoadedAt() <= w.Tick+fireWindow && b.shotOrdered[u.ID] == 0 {
			shooters = append(shooters, u)
		}
		if !u.TracksUnit || len(targets) == mostTargets {
			continue
		}
		friend, foe := u, w.Unit(u.Target)
		if u.Owner != w.Me {
			friend, foe = foe, u
		}
		if friend != nil && foe != nil && friend.Owner == w.Me && foe.Alive() && !slices.Contains(targets, foe) {
			targets = append(targets, foe)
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
	point := target.At
	if !target.Resting() {
		flight := shot.Aimed(b.world.Profiles[shooter.Type].Weapon, shooter.At, target.At)
		time := max(shooter.LoadedAt()-b.world.Tick, unit.Tenth) + flight.TimeLeft()
		distance := int(time) * terrain.TileSize / int(ticksPerTile(target.Speed))
		heading := target.Heading().Offset()
		point = point.Add(terrain.Pixel{X: heading.X * distance, Y: heading.Y * distance})
	}
	return point.Add(terrain.Pixel{Y: hitBoxDrop})
}
