package controls

import (
	"fmt"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// recallGap is the longest pause between two presses of a group's key that bring the camera to it.
const recallGap = 400 * time.Millisecond

// groups is the selections stored under the digit keys.
type groups struct {
	members    [10][]unit.ID
	turn       [10]int // which member is next when stepping through them
	recalled   int
	twiceUntil time.Duration
}

func (c *Controls) groupKey(number int, mods input.Mods) {
	g := &c.groups
	members := g.members[number]
	switch {
	case mods.Has(input.ModCtrl):
		if c.hasSelection() {
			g.members[number], g.turn[number] = slices.Clone(c.selection), 0
			c.Views.Print(fmt.Sprintf("Group %d created", number))
			c.Client.Report(rules.DeedSetGroup)
		}
	case len(members) == 0:
	case mods.Has(input.ModAlt):
		next := g.turn[number] % len(members)
		c.choose(members[next : next+1])
		g.turn[number] = next + 1
	default:
		c.choose(c.kept(mods.Has(input.ModShift)), members)
		c.Client.Report(rules.DeedRecallGroup)
		if number == g.recalled && c.now < g.twiceUntil {
			c.lookAtUnit(c.leader(members))
		}
		g.recalled, g.twiceUntil = number, c.now+recallGap
	}
}

// leader returns the member that is furthest ahead, in the direction in which the group as a whole points.
func (c *Controls) leader(members []unit.ID) unit.ID {
	var aheadX, aheadY int
	for _, id := range members {
		step := c.world.Unit(id).Heading().Offset()
		aheadX, aheadY = aheadX+step.X, aheadY+step.Y
	}
	lead := func(id unit.ID) int {
		tile := c.world.Unit(id).Tile
		return tile.X*aheadX + tile.Y*aheadY
	}
	return slices.MaxFunc(members, func(a, b unit.ID) int { return lead(a) - lead(b) })
}
