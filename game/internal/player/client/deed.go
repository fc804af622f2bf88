package client

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Report tells a mission what the player did with the controls. Other games hear nothing.
func (c *Client) Report(deed rules.Deed) {
	if c.World.Mission.On() {
		c.outbox.requests = append(c.outbox.requests, &wire.MissionDeed{Deed: deed})
	}
}
