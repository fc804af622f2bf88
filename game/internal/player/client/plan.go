package client

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// MostWaypoints is how many waypoints one unit remembers.
const MostWaypoints = 32

const (
	planInterval = 2 * unit.Tenth
	// A unit that has stood this long with nothing to aim at has arrived, even if its place was taken or out of reach.
	settleTime = 2 * unit.Second
)

// Waypoint is a place to go.
type Waypoint struct {
	Tile  terrain.Tile
	Fight bool // attack-move there
}

// plan is where one unit is going. Servers know only its current goal, so waypoints work on any of them.
type plan struct {
	unit      unit.ID
	waypoints []Waypoint // the first is under way
	busyAt    unit.Tick  // when the unit was last seen doing something
	halted    bool       // stopped by us to fight, on a server without attack-move
}

// Queue adds a waypoint for a group, after those it has. A unit that is going nowhere sets off at once.
func (c *Client) Queue(group []unit.ID, next Waypoint) {
	units := c.own(group)
	for i, place := range c.formation(units, next.Tile) {
		waypoint := Waypoint{Tile: place, Fight: next.Fight}
		switch p := c.planOf(units[i].ID); {
		case p == nil || len(p.waypoints) == 0:
			c.startPlan(units[i], waypoint)
		case len(p.waypoints) < MostWaypoints:
			p.waypoints = append(p.waypoints, waypoint)
		}
	}
}

// Waypoints returns where one of the player's units is going, the current goal first. The caller must not keep or change it.
func (c *Client) Waypoints(id unit.ID) []Waypoint {
	if p := c.planOf(id); p != nil {
		return p.waypoints
	}
	return nil
}

func (c *Client) findPlan(id unit.ID) (index int, found bool) {
	return slices.BinarySearchFunc(c.plans, id, func(p plan, id unit.ID) int { return int(p.unit) - int(id) })
}

func (c *Client) planOf(id unit.ID) *plan {
	if i, found := c.findPlan(id); found {
		return &c.plans[i]
	}
	return nil
}

func (c *Client) startPlan(u *world.Unit, first Waypoint) {
	i, found := c.findPlan(u.ID)
	if !found {
		c.plans = slices.Insert(c.plans, i, plan{unit: u.ID})
	}
	c.plans[i].waypoints = []Waypoint{first}
	c.setOff(&c.plans[i])
}

func (c *Client) setOff(p *plan) {
	goal, command := p.waypoints[0], rules.CommandMove
	if goal.Fight && c.World.Extras {
		command = rules.CommandAttackMove
	}
	c.order(wire.Order{Unit: p.unit, Command: command, Goal: goal.Tile})
	p.busyAt, p.halted = c.World.Tick, false
}

func (c *Client) followPlans() {
	if c.World.Tick%planInterval != 0 {
		return
	}
	for i := range c.plans {
		p := &c.plans[i]
		if u := c.World.Unit(p.unit); u == nil || !u.Alive() {
			p.waypoints = nil
		} else if len(p.waypoints) > 0 {
			c.follow(p, u)
		}
	}
	c.plans = slices.DeleteFunc(c.plans, func(p plan) bool { return len(p.waypoints) == 0 })
}

func (c *Client) follow(p *plan, u *world.Unit) {
	goal := p.waypoints[0]
	if goal.Fight && !c.World.Extras && c.fightOnTheWay(p, u) {
		return
	}
	// The turret of a unit that is still on its way follows the goal, or the enemy that it stopped for.
	if !u.Resting() || u.TracksPoint || u.TracksUnit && goal.Fight {
		p.busyAt = c.World.Tick
	}
	passing := len(p.waypoints) > 1 && u.Tile.Steps(goal.Tile) <= 1
	if passing || u.Tile == goal.Tile || c.World.Tick-p.busyAt > settleTime {
		if p.waypoints = p.waypoints[1:]; len(p.waypoints) > 0 {
			c.setOff(p)
		}
	}
}

// fightOnTheWay does attack-move with ordinary orders: attack what is in range, and drive on when nothing is.
// It reports whether the unit is fighting.
func (c *Client) fightOnTheWay(p *plan, u *world.Unit) bool {
	enemy := c.World.NearestEnemy(u)
	if enemy == nil || !u.InRange(enemy.At) {
		if p.halted {
			c.setOff(p)
		}
		return false
	}
	target := c.World.Unit(u.Target)
	engaged := u.TracksUnit && target != nil && target.Alive() && u.InRange(target.At)
	if !p.halted || !engaged && c.World.Tick-p.busyAt > unit.Second {
		c.order(wire.Order{Unit: u.ID, Command: rules.CommandAttack, Target: enemy.ID})
		p.busyAt, p.halted = c.World.Tick, true
	}
	return true
}
