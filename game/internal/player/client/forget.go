package client

import "github.com/panzer8/panzer8/game/unit"

// Forget drops a unit's waypoints, and gives it no order: somebody else commands it now.
func (c *Client) Forget(id unit.ID) { c.takeOver([]unit.ID{id}) }
