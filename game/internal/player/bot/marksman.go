package bot

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/sim/shot"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// aimEachGun is an expert's directFire. It also fires on the move, allows for the turret's turn, and wastes no shot on the doomed.
func (b *Bot) aimEachGun(m *melee) {
	var shooters []*world.Unit
	for _, f := range m.fighters {
		if b.shotOrdered[f.ID] == 0 && f.InRange(f.foe.At) && f.LoadedAt() <= b.world.Tick+turnTime(f.Unit, f.foe.At)+3*unit.Tenth {
			shooters = append(shooters, f.Unit)
		}
	}
	if len(shooters) == 0 {
		return
	}
	health := make([]int, len(m.foes)) // when all that is in the air has landed
	for i, foe := range m.foes {
		health[i] = foe.HitPoints - m.harm(presentCourse(foe))/2
	}
	for len(shooters) > 0 && b.canSpend(1) {
		leader := shooters[0]
		i := b.bestTarget(leader, m.foes, health)
		if i < 0 {
			shooters = shooters[1:]
			continue
		}
		target := m.foes[i]
		point, wait := b.intercept(leader, target)
		var team, others []*world.Unit
		for _, u := range shooters {
			if own, _ := b.intercept(u, target); health[i] > 0 && u.InRange(point) && shot.Hits(point, own.Sub(terrain.Pixel{Y: hitBoxDrop})) {
				team, health[i] = append(team, u), health[i]-u.Gun.Damage
			} else if u != leader {
				others = append(others, u)
			}
		}
		shooters = others
		if len(team) == 0 || len(team) == 1 && leader.TracksUnit && leader.Target == target.ID && target.Resting() {
			continue // it hits without help
		}
		b.spend(0)
		b.client.Fire(ids(team), point)
		for _, u := range team {
			b.shotOrdered[u.ID] = b.world.Tick + wait + 4*unit.Tenth
		}
	}
}

// bestTarget returns the foe that a shot takes the most firepower off, or -1.
func (b *Bot) bestTarget(shooter *world.Unit, foes []*world.Unit, health []int) int {
	best, most := -1, 0
	for i, foe := range foes {
		if health[i] <= 0 || !shooter.InRange(foe.At) {
			continue
		}
		merit := 1000 * min(shooter.Gun.Damage, health[i]) * int(rate(&b.world.Profiles[foe.Type]).strength) / health[i]
		if !foe.Resting() { // the longer the shot takes, the likelier the foe turns
			merit = merit * 20 / (20 + shooter.Tile.Steps(foe.Tile)*2)
		}
		if merit > most {
			best, most = i, merit
		}
	}
	return best
}

// intercept returns where to aim at a target, and how long it is until the gun can fire there.
func (b *Bot) intercept(shooter, target *world.Unit) (point terrain.Pixel, wait unit.Tick) {
	way := presentCourse(target)
	point = target.At
	for range 2 { // the flight's length depends on the answer
		wait = max(shooter.LoadedAt()-b.world.Tick, turnTime(shooter, point)) + unit.Tenth/2
		flight := shot.Aimed(b.world.Profiles[shooter.Type].Weapon, b.ownCourse(shooter).after(wait), point)
		point = way.after(wait + flight.TimeLeft())
	}
	return point.Add(terrain.Pixel{Y: hitBoxDrop}), wait
}

// turnTime returns how long a unit's turret takes to bear on a point.
func turnTime(u *world.Unit, point terrain.Pixel) unit.Tick {
	const restingRate = 10 // beats a second
	rate := restingRate
	if !u.Resting() {
		rate = u.Speed.Rate
	}
	body, beats := u.Body, 1
	for !body.Aim(point) {
		beats++
	}
	return unit.Tick(beats) * unit.Second / unit.Tick(rate)
}
