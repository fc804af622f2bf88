package client

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Orders take the ids of a group. Those that are not the player's living units are skipped.

// Move sends a group to a tile, or as near as it can get. Each unit gets a place of its own.
func (c *Client) Move(group []unit.ID, goal terrain.Tile) { c.send(group, Waypoint{Tile: goal}) }

// AttackMove is Move, but the units stop to fight whatever comes in range on the way.
func (c *Client) AttackMove(group []unit.ID, goal terrain.Tile) {
	c.send(group, Waypoint{Tile: goal, Fight: true})
}

func (c *Client) send(group []unit.ID, goal Waypoint) {
	units := c.takeOver(group)
	for i, place := range c.formation(units, goal.Tile) {
		c.startPlan(units[i], Waypoint{Tile: place, Fight: goal.Fight})
	}
}

// Attack makes a group chase a unit and fire at it until it is destroyed.
func (c *Client) Attack(group []unit.ID, target unit.ID) {
	for _, u := range c.takeOver(group) {
		if u.ID != target {
			c.order(wire.Order{Unit: u.ID, Command: rules.CommandAttack, Target: target})
		}
	}
}

// Fire makes each unit of a group fire once at a point, without changing where it drives.
func (c *Client) Fire(group []unit.ID, at terrain.Pixel) {
	for _, u := range c.own(group) {
		point := at
		if ground := c.World.Level.Ground; !ground.Contains(at.Tile()) {
			point = ground.Clamp(at.Tile()).Centre()
		}
		c.order(wire.Order{Unit: u.ID, Command: rules.CommandFire, Point: point})
	}
}

// Stop makes a group stand and guard.
func (c *Client) Stop(group []unit.ID) {
	for _, u := range c.takeOver(group) {
		c.stop(u)
	}
}

func (c *Client) stop(u *world.Unit) {
	if c.World.Extras {
		c.order(wire.Order{Unit: u.ID, Command: rules.CommandStop})
	} else {
		c.order(wire.Order{Unit: u.ID, Command: rules.CommandMove, Goal: u.Tile}) // NetPanzer's own halt would not return fire
	}
}

// Rally sets where one of the player's outposts sends new units: a tile, or the nearest that they can reach.
func (c *Client) Rally(outpost rules.OutpostID, tile terrain.Tile) {
	if int(outpost) >= len(c.World.Outposts) {
		return
	}
	ground := c.World.Level.Ground
	tile = ground.Clamp(ground.NearestReachable(c.World.Outposts[outpost].Exit(), tile))
	c.outbox.requests = append(c.outbox.requests, &wire.Rally{Outpost: outpost, Tile: tile})
}

// Mark puts a beacon on a tile, for the player's allies to see. NetPanzer's servers do not pass it on.
func (c *Client) Mark(tile terrain.Tile) {
	if c.World.Extras {
		c.outbox.requests = append(c.outbox.requests, &wire.Beacon{Tile: c.World.Level.Ground.Clamp(tile)})
	}
}

// ChooseSeat asks for a team, a colour and a start, in the lobby.
func (c *Client) ChooseSeat(seat rules.Seat) {
	if c.World.InLobby() {
		c.outbox.requests = append(c.outbox.requests, new(wire.SeatRequest(seat)))
	}
}

func (c *Client) order(order wire.Order) { c.outbox.orders = append(c.outbox.orders, &order) }

// own returns the player's living units among a group.
func (c *Client) own(group []unit.ID) []*world.Unit {
	units := make([]*world.Unit, 0, len(group))
	for _, id := range group {
		if u := c.World.Unit(id); u != nil && u.Owner == c.World.Me && u.Alive() {
			units = append(units, u)
		}
	}
	return units
}

// takeOver is own, and drops what those units were going to do.
func (c *Client) takeOver(group []unit.ID) []*world.Unit {
	units := c.own(group)
	for _, u := range units {
		if p := c.planOf(u.ID); p != nil {
			p.waypoints = nil
		}
	}
	return units
}
