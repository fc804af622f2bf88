// Package controls turns a player's mouse and keys into a selection, orders and movements of the camera, and shows what they did.
package controls

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// Devices tells the present state of keyboard and pointer. *node.Stack implements it.
type Devices interface {
	Held(key input.Key) bool
	Mods() input.Mods
	Pointer() (at image.Point, inside bool)
}

// Views is what lies over the battle. *hud.HUD implements it.
type Views interface {
	Covers(point image.Point) bool
	OpenProduction(outpost rules.OutpostID, at image.Point)
	Print(text string)
}

// Config is what Controls work with.
type Config struct {
	Client   *client.Client
	Battle   *battle.Battle
	Settings *settings.Settings
	Colors   *palette.Named
	Sound    *sound.Mixer // nil is silent
	Devices  Devices
	Views    Views
}

// Controls is one player's command of their units.
type Controls struct {
	Config
	world *world.World
	now   time.Duration // real time, which goes on in a pause

	selection []unit.ID // by rising id
	pointed   []unit.ID // the unit under the pointer, if there is one

	groups groups
	press  press
	clicks clicks
	aim    Aim
	marks  []mark
}

// New returns controls with nothing selected.
func New(config Config) *Controls { return &Controls{Config: config, world: config.Client.World} }

// AfterTick follows the world's last tick: the camera goes to new units, and units that are gone leave selection and groups.
func (c *Controls) AfterTick() {
	for _, event := range c.world.Events {
		switch event.Kind {
		case world.Spawned:
			c.Battle.Camera.LookAt(event.At)
		case world.LevelChanged:
			c.groups, c.press, c.marks, c.selection = groups{}, press{}, nil, nil
		}
	}
	c.selection = c.survivors(c.selection)
	for i := range c.groups.members {
		c.groups.members[i] = c.survivors(c.groups.members[i])
	}
	if c.aim == AimAttackMove && !c.hasSelection() {
		c.aim = AimNothing
	}
}

// Highlight returns the units that the battle should mark. It holds until the next call of another method.
func (c *Controls) Highlight() battle.Highlight {
	return battle.Highlight{Selected: c.selection, Pointed: c.pointed}
}

// Update lets real time pass, once a frame.
func (c *Controls) Update(elapsed time.Duration) {
	c.now += elapsed
	c.dropOldMarks()
	c.pointed = c.pointed[:0]
	if at, onField := c.pointer(); onField && !c.press.dragging {
		if u := c.unitAt(at); u != nil {
			c.pointed = append(c.pointed, u.ID)
		}
	}
	if c.press.kind == pressGround {
		c.followDrag() // the camera may move under a resting pointer
	}
}

// pointer returns where the pointer is, and whether that is on the battlefield.
func (c *Controls) pointer() (at image.Point, onField bool) {
	at, inside := c.Devices.Pointer()
	return at, inside && c.world.Level != nil && !c.Views.Covers(at)
}

func (c *Controls) unitAt(point image.Point) *world.Unit {
	return c.Battle.UnitAt(c.world, c.Battle.Camera.ToWorld(point))
}

func (c *Controls) mine(u *world.Unit) bool { return u != nil && u.Owner == c.world.Me && u.Alive() }

func (c *Controls) hostile(u *world.Unit) bool {
	return u != nil && c.world.Alliances.Hostile(c.world.Me, u.Owner)
}

// survivors drops from a group, in place, all but the player's living units.
func (c *Controls) survivors(group []unit.ID) []unit.ID {
	return slices.DeleteFunc(group, func(id unit.ID) bool { return !c.mine(c.world.Unit(id)) })
}
