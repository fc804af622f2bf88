package controls

import "github.com/panzer8/panzer8/game/terrain"

// Aim is an order that waits for a click on its place, on the battlefield or the minimap.
type Aim uint8

// The aims.
const (
	AimNothing Aim = iota
	AimAttackMove
	AimBeacon
)

// Aim returns what the next click will place.
func (c *Controls) Aim() Aim { return c.aim }

// Aiming reports whether the next click places something.
func (c *Controls) Aiming() bool { return c.aim != AimNothing }

// ToggleAim makes the next click place an order, or backs out of that.
func (c *Controls) ToggleAim(aim Aim) {
	switch {
	case aim == c.aim || aim == AimAttackMove && !c.hasSelection():
		c.aim = AimNothing
	case aim == AimBeacon && !c.world.Extras:
		c.Views.Print("This server does not pass beacons on")
	default:
		c.aim = aim
	}
}

func (c *Controls) beacon(place terrain.Pixel) {
	c.aim = AimNothing
	c.Client.Mark(place.Tile())
	c.mark(place, c.Colors.Cyan)
}
