package sketch

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/terrain"
)

const (
	// shadeWidth is how many pixels apart the shades of water and of dirt lie.
	shadeWidth = 23
	// beachWidth is how many pixels lie between the shoreline and plain grass.
	beachWidth = 5 * shadeWidth / 2
)

// bridge is a straight run of road over water.
type bridge struct {
	start  terrain.Tile // the corner at the middle of its west or north end
	toward terrain.Direction
	length int // in tiles
}

// span builds a bridge if a piece of road is in the water, and takes the pieces that it replaces out of the network.
func (c *canvas) span(net network, at terrain.Tile) error {
	w, forth := net[at], terrain.East
	if w != level && w != upright || c.ashore.At(at) >= 0 {
		return nil
	}
	if w == upright {
		forth = terrain.South
	}
	back := lattice.Opposite(forth)
	extend := func(end terrain.Tile, d terrain.Direction) terrain.Tile {
		for next := stride(end, d, roadStep); net[next] == w && c.ashore.At(next) < 2*terrain.TileSize; next = stride(end, d, roadStep) {
			end = next
		}
		return end
	}
	first, last := extend(at, back), extend(at, forth)
	if first == last { // the shortest bridge is its two ends
		switch before, after := stride(at, back, roadStep), stride(at, forth, roadStep); {
		case net[after] == w && (net[before] != w || c.ashore.At(after) <= c.ashore.At(before)):
			last = after
		case net[before] == w:
			first = before
		default:
			return fmt.Errorf("the bridge at %d, %d needs %d tiles of straight road", at.X, at.Y, 2*roadStep)
		}
	}
	for piece := first; piece != stride(last, forth, roadStep); piece = stride(piece, forth, roadStep) {
		name := "bridge " + w.String()
		switch piece {
		case first:
			name = "bridge end " + ways(1<<back).String()
		case last:
			name = "bridge end " + ways(1<<forth).String()
		}
		if err := c.putNamed(name, piece); err != nil {
			return err
		}
		delete(net, piece)
	}
	c.bridges = append(c.bridges, bridge{stride(first, back, roadStep/2), forth, first.Steps(last) + roadStep})
	return nil
}

// leadShoresTo bends the shores beside a bridge until they pass under its ends as its stamps show them.
func (c *canvas) leadShoresTo(b bridge) {
	const halfWidth, lead = 3, 7 // in tiles
	for along := -lead; along <= b.length+lead; along++ {
		inward := min(along, b.length-along, 2*roadStep)
		want := beachWidth - inward*terrain.TileSize
		for aside := -halfWidth - lead; aside <= halfWidth+lead; aside++ {
			at := stride(stride(b.start, b.toward, along), b.toward+2, aside)
			free := max(aside-halfWidth, -aside-halfWidth, -inward, 0)
			c.ashore.Set(at, (want*(lead-free)+c.ashore.At(at)*free)/lead)
		}
	}
}

// flood paints the water.
func (c *canvas) flood() error {
	for _, b := range c.bridges {
		c.leadShoresTo(b)
	}
	dry, step := c.room(func(c corner) bool { return c.pinned && c.cover == grass }), c.terrains[water].Step
	// Water cannot get shallower faster than its step, so that under the bridges sets a least depth round them.
	shallowest := lattice.Fill(c.corners.Width, c.corners.Height, func(at terrain.Tile) int { return -int(c.corners.At(at).shade) })
	lattice.Ease(shallowest, step, step)
	c.paint(water, func(at terrain.Tile) int {
		depth := min(beachWidth-c.ashore.At(at), dry.At(at))
		return max((depth+shadeWidth/2)/shadeWidth, -shallowest.At(at))
	})
	for at := range c.corners.Places() {
		if int(c.corners.At(at).shade) < -shallowest.At(at) {
			return fmt.Errorf("the bridge near %d, %d is too close to a road or a building", at.X, at.Y)
		}
	}
	return nil
}
