package client

import (
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
)

// State is a client in this process as plain values, for a saved game. It shares memory with the client, so it is good
// until the next Step. The names of its fields are part of the saved format.
type State struct {
	world   world.World
	options Options // without the password
	joining joining
	style   styleChoice
	plans   []plan

	outbox                       outbox // for its clocks
	orders, requests, talk, sent wire.Backlog
}

// State returns what the client knows, plans and has yet to send.
func (c *Client) State() State {
	box, options := &c.outbox, c.options
	options.Password = ""
	return State{
		world: *c.World, options: options, joining: c.joining, style: c.style, plans: c.plans,
		outbox: *box, orders: wire.BacklogOf(box.orders), requests: wire.BacklogOf(box.requests), talk: wire.BacklogOf(box.talk),
		sent: wire.Undelivered(c.conn),
	}
}

// Resume returns a client that goes on from a saved state, over a new connection to the server that was saved with it.
func Resume(conn wire.Conn, levels world.LevelLoader, state State) (*Client, error) {
	c := &Client{
		World: world.New(levels), conn: conn, options: state.options,
		joining: state.joining, style: state.style, plans: state.plans, outbox: state.outbox,
	}
	var faults [5]error
	c.outbox.orders, faults[0] = state.orders.Messages()
	c.outbox.requests, faults[1] = state.requests.Messages()
	c.outbox.talk, faults[2] = state.talk.Messages()
	faults[3], faults[4] = state.sent.Resend(conn), c.World.Restore(state.world)
	if err := errors.Join(faults[:]...); err != nil {
		return nil, err
	}
	offTheMap := func(w Waypoint) bool { return c.World.Level == nil || !c.World.Level.Ground.Contains(w.Tile) }
	if slices.ContainsFunc(c.plans, func(p plan) bool { return slices.ContainsFunc(p.waypoints, offTheMap) }) {
		return nil, errors.New("a waypoint is off the map")
	}
	return c, nil
}

// Conn returns the client's connection, by which its server knows it.
func (c *Client) Conn() wire.Conn { return c.conn }

// Watches reports whether the client is an observer, which never has a slot.
func (c *Client) Watches() bool { return c.joining.observer }
