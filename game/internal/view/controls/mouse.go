package controls

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// slack is how many pixels the pointer may slip during a click.
const slack = 3

type pressKind uint8

const (
	pressNone    pressKind = iota
	pressGround            // a click, or a box once it is dragged
	pressFactory           // production, or a new rally point once it is dragged
)

// press is the left button being held on the battlefield.
type press struct {
	kind     pressKind
	from     terrain.Pixel
	began    time.Duration
	dragging bool
	adding   bool
	before   []unit.ID // the selection, which an empty box leaves as it was
	outpost  rules.OutpostID
}

// Mouse acts on the left button, and on the right one where that gives orders. It is for events that no view has taken.
func (c *Controls) Mouse(event input.MouseEvent) {
	switch {
	case c.world.Level == nil:
	case event.Pressed(input.ButtonLeft):
		c.pressLeft(event)
	case event.Pressed(input.ButtonRight) && c.Settings.Interface.RightClickOrders:
		c.pressRight(event)
	case event.Released(input.ButtonLeft):
		c.followDrag()
		c.releaseLeft(event)
		c.press = press{}
	case event.Action == input.Move:
		c.followDrag()
	}
}

// Cancel backs out of an order that is being aimed, or else clears the selection. It is what NetPanzer's right click does.
func (c *Controls) Cancel() {
	if !c.Aiming() {
		c.choose()
	}
	c.aim = AimNothing
}

// leftIntent is intentAt for the left button. Where the right one orders, the left does so only for an order being aimed.
func (c *Controls) leftIntent(point image.Point, mods input.Mods) intent {
	if !c.Settings.Interface.RightClickOrders || c.Aiming() {
		return c.intentAt(point, mods)
	}
	aim := c.intentAt(point, 0)
	if aim.action.ordered() {
		aim.action = doDeselect
	}
	return aim
}

// pressLeft gives orders to fight at once. Selecting and moving wait for the release, since the press may begin a drag.
func (c *Controls) pressLeft(event input.MouseEvent) {
	aim, shift := c.leftIntent(event.Pos, event.Mods), event.Mods.Has(input.ModShift)
	switch aim.action {
	case doBeacon:
		c.beacon(aim.place)
	case doAlly:
		c.toggleAlliance(aim.unit.Owner)
	case doFire:
		c.fire(aim.place)
	case doAttack:
		c.attack(aim.unit)
	case doAttackMove:
		c.move(aim.place, shift)
	case doProduce:
		c.press = press{kind: pressFactory, from: aim.place, outpost: aim.outpost}
	default:
		c.press = press{kind: pressGround, from: aim.place, began: c.now, adding: shift, before: slices.Clone(c.selection)}
	}
}

func (c *Controls) pressRight(event input.MouseEvent) {
	switch aim := c.intentAt(event.Pos, event.Mods); {
	case c.Aiming():
		c.Cancel()
	case !c.hasSelection():
	case aim.action == doFire:
		c.fire(aim.place)
	case c.hostile(aim.unit):
		c.attack(aim.unit)
	default:
		c.move(aim.place, event.Mods.Has(input.ModShift))
	}
}

func (c *Controls) releaseLeft(event input.MouseEvent) {
	aim, held := c.leftIntent(event.Pos, 0), c.press
	switch {
	case held.kind == pressFactory && aim.action == doProduce && aim.outpost == held.outpost:
		c.Views.OpenProduction(held.outpost, event.Pos)
	case held.kind == pressFactory && held.dragging:
		c.rally(held.outpost, aim.place)
	case held.kind != pressGround || held.dragging:
	case aim.action == doSelect:
		c.clickUnit(aim.unit, held.adding)
	case aim.action == doMove:
		c.move(aim.place, held.adding)
	case aim.action == doDeselect && !held.adding:
		c.choose()
	}
}

// dragged returns the area between the press and the pointer, in world pixels.
func (c *Controls) dragged() image.Rectangle {
	at, _ := c.Devices.Pointer()
	return image.Rectangle{Min: image.Point(c.press.from), Max: image.Point(c.Battle.Camera.ToWorld(at))}.Canon()
}

func (c *Controls) followDrag() {
	held, area := &c.press, c.dragged()
	seen := c.Battle.Camera.AreaToScreen(area)
	if held.kind == pressFactory {
		held.dragging = held.dragging || seen.Dx() > slack || seen.Dy() > slack
	}
	if held.kind != pressGround {
		return
	}
	if held.dragging = held.dragging || seen.Dx() > slack && seen.Dy() > slack; !held.dragging {
		return
	}
	held.before = c.survivors(held.before)
	if boxed := c.ownUnitsIn(area); held.adding || len(boxed) == 0 {
		c.choose(held.before, boxed)
	} else {
		c.choose(boxed)
	}
}
