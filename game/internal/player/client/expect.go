package client

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Expected returns the world as it will be once the server has granted the requests to outposts that wait to be sent.
// It lets a paused game show a choice at once. While none waits it is World itself, and otherwise a copy.
func (c *Client) Expected() *world.World {
	expected := c.World
	grant := func(answer wire.Message) {
		if expected == c.World {
			expected = c.World.Clone()
		}
		_ = expected.Apply(answer) // news of outposts is never refused
	}
	for _, request := range c.outbox.requests {
		switch m := request.(type) {
		case *wire.Production, *wire.Rally:
			grant(m)
		case *wire.Disown:
			for id := range rules.OutpostID(len(expected.Outposts)) {
				if expected.Outposts[id].Owner == m.Player && (m.All || id == m.Outpost) {
					grant(&wire.Occupation{Ownership: wire.Ownership{Outpost: id, Owner: rules.Nobody}})
				}
			}
		}
	}
	return expected
}
