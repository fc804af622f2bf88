package controls

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// action is what a click does.
type action uint8

const (
	doNothing action = iota
	doSelect
	doDeselect
	doMove
	doAttack
	doAttackMove
	doFire
	doAlly
	doProduce
	doBeacon
)

// ordered reports whether an action is one of those that a setting moves to the right button.
func (a action) ordered() bool { return a == doMove || a == doAttack || a == doFire }

// intent is what a click at some point would do. The cursor and the click both follow it, so they cannot disagree.
type intent struct {
	action  action
	place   terrain.Pixel
	unit    *world.Unit // that is there, if any
	outpost rules.OutpostID
}

func (c *Controls) intentAt(point image.Point, mods input.Mods) intent {
	aim := intent{place: c.Battle.Camera.ToWorld(point), unit: c.unitAt(point)}
	factory := slices.IndexFunc(c.world.Outposts, func(o world.Outpost) bool {
		return o.Owner == c.world.Me && aim.place.In(o.Factory())
	})
	switch {
	case c.aim == AimBeacon:
		aim.action = doBeacon
	case c.Devices.Held(c.Settings.Keys.Ally) && aim.unit != nil && aim.unit.Owner != c.world.Me:
		aim.action = doAlly
	case c.hasSelection() && mods.Has(input.ModCtrl):
		aim.action = doFire
	case c.hasSelection() && c.hostile(aim.unit):
		aim.action = doAttack
	case c.hasSelection() && c.aim == AimAttackMove:
		aim.action = doAttackMove
	case c.mine(aim.unit):
		aim.action = doSelect
	case factory >= 0:
		aim.action, aim.outpost = doProduce, rules.OutpostID(factory)
	case c.hasSelection():
		aim.action = doMove
	}
	return aim
}

// Cursor is the name of a picture in pics/cursors.
type Cursor string

// The cursors.
const (
	CursorDefault    Cursor = "default"
	CursorSelect     Cursor = "select"
	CursorMove       Cursor = "move"
	CursorNoEntry    Cursor = "noentry"
	CursorTarget     Cursor = "target"
	CursorOutOfRange Cursor = "grey-target"
	CursorAlly       Cursor = "allie"
	CursorBreakAlly  Cursor = "breakallie"
)

// Cursor returns the picture that tells what a click would do now.
func (c *Controls) Cursor() Cursor {
	at, onField := c.pointer()
	if !onField || c.press.dragging {
		return CursorDefault
	}
	switch aim := c.intentAt(at, c.Devices.Mods()); aim.action {
	case doSelect, doProduce:
		return CursorSelect
	case doAttack, doAttackMove, doBeacon:
		return CursorTarget
	case doMove:
		if c.world.Level.Ground.Blocked(aim.place.Tile()) {
			return CursorNoEntry
		}
		return CursorMove
	case doFire:
		if c.selectionReaches(aim.place) {
			return CursorTarget
		}
		return CursorOutOfRange
	case doAlly:
		if c.world.Alliances.Offered(c.world.Me, aim.unit.Owner) {
			return CursorBreakAlly
		}
		return CursorAlly
	}
	return CursorDefault
}

func (c *Controls) selectionReaches(place terrain.Pixel) bool {
	return slices.ContainsFunc(c.selection, func(id unit.ID) bool { return c.world.Unit(id).InRange(place) })
}
