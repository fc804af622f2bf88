package controls

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// clickGap is the longest pause between two clicks that count together.
const clickGap = 200 * time.Millisecond

// clicks counts quick clicks on one unit.
type clicks struct {
	unit  unit.ID
	count int
	ended time.Duration
}

// Selection returns the selected units, by rising id. It holds until the next call of another method.
func (c *Controls) Selection() []unit.ID { return c.selection }

// SelectType keeps only one type of the selection, or drops that type. With nothing selected, it takes all of the type.
func (c *Controls) SelectType(kind unit.Type, drop bool) {
	if !c.hasSelection() {
		c.selectAll()
		drop = false
	}
	c.selection = slices.DeleteFunc(c.selection, func(id unit.ID) bool { return (c.world.Unit(id).Type == kind) == drop })
}

// LookAt moves the camera to a place.
func (c *Controls) LookAt(place terrain.Pixel) { c.Battle.Camera.LookAt(place) }

func (c *Controls) hasSelection() bool { return len(c.selection) > 0 }

// choose makes the given groups together the selection.
func (c *Controls) choose(groups ...[]unit.ID) {
	chosen := slices.Concat(groups...)
	slices.Sort(chosen)
	c.selection = slices.Compact(chosen)
}

// kept returns what stays of the selection when more is chosen: all of it when adding, and otherwise nothing.
func (c *Controls) kept(adding bool) []unit.ID {
	if adding {
		return c.selection
	}
	return nil
}

// ownUnits returns the player's living units that pass a test.
func (c *Controls) ownUnits(wanted func(*world.Unit) bool) []unit.ID {
	var ids []unit.ID
	for i := range c.world.Units {
		if u := &c.world.Units[i]; c.mine(u) && wanted(u) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (c *Controls) ownUnitsIn(area image.Rectangle) []unit.ID {
	return c.ownUnits(func(u *world.Unit) bool { return u.Glide(0).In(area) })
}

// clickUnit selects a unit; on a second click all of its type on screen, and on a third all on screen.
func (c *Controls) clickUnit(clicked *world.Unit, adding bool) {
	if clicked.ID != c.clicks.unit || c.press.began-c.clicks.ended > clickGap {
		c.clicks = clicks{unit: clicked.ID}
	}
	c.clicks.count++
	c.clicks.ended = c.now

	view := c.Battle.Camera.View()
	switch c.clicks.count {
	case 1:
		c.choose(c.kept(adding), []unit.ID{clicked.ID})
		c.Sound.Play(c.world.Profiles[clicked.Type].SelectSound)
	case 2:
		sameType := c.ownUnits(func(u *world.Unit) bool { return u.Type == clicked.Type && u.At.In(view) })
		c.choose(c.selection, sameType)
	default:
		c.choose(c.selection, c.ownUnitsIn(view))
	}
}

func (c *Controls) selectAll() { c.choose(c.ownUnits(func(*world.Unit) bool { return true })) }

// jumpToAttack shows the player's oldest unit that is under attack.
func (c *Controls) jumpToAttack() {
	if attacked := c.ownUnits(func(u *world.Unit) bool { return c.Battle.UnderAttack(c.world, u) }); len(attacked) > 0 {
		c.lookAtUnit(attacked[0])
	}
}

func (c *Controls) lookAtUnit(id unit.ID) { c.Battle.Camera.LookAt(c.world.Unit(id).At) }
