package controls

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/input"
)

// OrderAt acts on a place that was picked on the minimap: it sends the selection there, or sets the beacon that is being aimed.
// Shift adds a waypoint, and Ctrl fires there instead.
func (c *Controls) OrderAt(place terrain.Pixel, mods input.Mods) {
	switch {
	case c.aim == AimBeacon:
		c.beacon(place)
	case !c.hasSelection():
	case mods.Has(input.ModCtrl):
		c.fire(place)
	default:
		c.move(c.padNear(place), mods.Has(input.ModShift))
	}
}

// padNear returns the helipad of the outpost in whose box on the minimap a place lies, and otherwise the place.
// The pad itself is a pixel or two there.
func (c *Controls) padNear(place terrain.Pixel) terrain.Pixel {
	const frame = 2 // pixels of the minimap, by which the box is drawn or missed beyond the compound
	for i := range c.world.Outposts {
		outpost := &c.world.Outposts[i]
		compound := outpost.Compound()
		box := image.Rectangle{Min: c.Battle.ToMinimap(terrain.Pixel(compound.Min)), Max: c.Battle.ToMinimap(terrain.Pixel(compound.Max))}
		if c.Battle.ToMinimap(place).In(box.Inset(-frame)) {
			return outpost.PadCentre().Centre()
		}
	}
	return place
}

// move sends the selection off, fighting on the way if an attack-move was being aimed. It goes as near as it can to a blocked place.
func (c *Controls) move(place terrain.Pixel, queued bool) {
	const nearEnough = 4 // tiles
	group, goal := c.selection, client.Waypoint{Tile: place.Tile(), Fight: c.aim == AimAttackMove}
	switch {
	case queued:
		c.Client.Queue(group, goal)
		c.Client.Report(rules.DeedWaypoint)
	case goal.Fight:
		c.Client.AttackMove(group, goal.Tile)
		c.Client.Report(rules.DeedAttackMove)
	default:
		c.Client.Move(group, goal.Tile)
		c.Client.Report(rules.DeedMove)
	}
	if !queued {
		c.aim = AimNothing
	}

	reached := c.world.Level.Ground.NearestReachable(c.world.Unit(group[0]).Tile, goal.Tile)
	if reached.Steps(goal.Tile) > nearEnough {
		c.Views.Print("No way leads there: going as near as possible")
	}
	c.mark(reached.Centre(), c.routeColor(goal))
	c.Sound.Play("unitsound")
	c.Sound.Play("move")
}

func (c *Controls) attack(target *world.Unit) {
	c.aim = AimNothing
	c.Client.Attack(c.selection, target.ID)
	c.Client.Report(rules.DeedAttack)
	c.mark(target.Glide(0), c.Colors.Red)
	c.Sound.Play("target")
}

func (c *Controls) fire(place terrain.Pixel) {
	c.Client.Fire(c.selection, place)
	c.Client.Report(rules.DeedFire)
	c.mark(place, c.Colors.Yellow)
	c.Sound.Play("target")
}

// Stop makes the selection stand and guard.
func (c *Controls) Stop() {
	c.aim = AimNothing
	c.Client.Stop(c.selection)
	c.Client.Report(rules.DeedStop)
	for _, id := range c.selection {
		c.mark(c.world.Unit(id).Tile.Centre(), c.Colors.White)
	}
}

func (c *Controls) rally(outpost rules.OutpostID, place terrain.Pixel) {
	c.Client.Rally(outpost, place.Tile())
	c.Client.Report(rules.DeedRally)
	c.mark(place.Tile().Centre(), c.Colors.Blue)
}

func (c *Controls) toggleAlliance(with rules.PlayerID) {
	if !c.world.Rules.Alliances {
		c.Views.Print("Alliances are not allowed in this game")
		return
	}
	if me := c.world.Player(c.world.Me); me == nil || me.Plan.Team != rules.NoTeam || c.world.Player(with).Plan.Team != rules.NoTeam {
		c.Views.Print("Only players without a team make alliances")
		return
	}
	c.Client.Ally(with, !c.world.Alliances.Offered(c.world.Me, with))
}
