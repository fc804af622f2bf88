package controls

import (
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/input"
)

// Aiming reports whether the next click on the battlefield or the minimap is an attack-move.
func (c *Controls) Aiming() bool { return c.aiming }

// OrderAt sends the selection to a place that was picked on the minimap. Shift adds a waypoint, and Ctrl fires there instead.
func (c *Controls) OrderAt(place terrain.Pixel, mods input.Mods) {
	switch {
	case !c.hasSelection():
	case mods.Has(input.ModCtrl):
		c.fire(place)
	default:
		c.move(place, mods.Has(input.ModShift))
	}
}

// move sends the selection off, fighting on the way if an attack-move was being aimed. It goes as near as it can to a blocked place.
func (c *Controls) move(place terrain.Pixel, queued bool) {
	const nearEnough = 4 // tiles
	group, goal := c.selection, client.Waypoint{Tile: place.Tile(), Fight: c.aiming}
	switch {
	case queued:
		c.Client.Queue(group, goal)
	case goal.Fight:
		c.Client.AttackMove(group, goal.Tile)
	default:
		c.Client.Move(group, goal.Tile)
	}
	c.aiming = c.aiming && queued

	reached := c.world.Level.Ground.NearestReachable(c.world.Unit(group[0]).Tile, goal.Tile)
	if reached.Steps(goal.Tile) > nearEnough {
		c.Views.Print("No way leads there: going as near as possible")
	}
	c.mark(reached.Centre(), c.routeColor(goal))
	c.Sound.Play("unitsound")
	c.Sound.Play("move")
}

func (c *Controls) attack(target *world.Unit) {
	c.aiming = false
	c.Client.Attack(c.selection, target.ID)
	c.mark(target.Glide(0), c.Colors.Red)
	c.Sound.Play("target")
}

func (c *Controls) fire(place terrain.Pixel) {
	c.Client.Fire(c.selection, place)
	c.mark(place, c.Colors.Yellow)
	c.Sound.Play("target")
}

func (c *Controls) stop() {
	c.aiming = false
	c.Client.Stop(c.selection)
	for _, id := range c.selection {
		c.mark(c.world.Unit(id).Tile.Centre(), c.Colors.White)
	}
}

func (c *Controls) rally(outpost rules.OutpostID, place terrain.Pixel) {
	c.Client.Rally(outpost, place.Tile())
	c.mark(place.Tile().Centre(), c.Colors.Blue)
}

func (c *Controls) toggleAlliance(with rules.PlayerID) {
	if !c.world.Rules.Alliances {
		c.Views.Print("Alliances are not allowed in this game")
		return
	}
	c.Client.Ally(with, !c.world.Alliances.Offered(c.world.Me, with))
}
