package controls

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const markTime = 600 * time.Millisecond

// mark closes in on the place of an order, to show that it was taken.
type mark struct {
	place terrain.Pixel
	color palette.Index
	ends  time.Duration
}

func (c *Controls) mark(place terrain.Pixel, color palette.Index) {
	c.marks = append(c.marks, mark{place: place, color: color, ends: c.now + markTime})
}

func (c *Controls) dropOldMarks() {
	c.marks = slices.DeleteFunc(c.marks, func(m mark) bool { return c.now >= m.ends })
}

// squareRound returns the square that reaches so far from a point.
func squareRound(centre image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: centre, Max: centre.Add(image.Pt(1, 1))}.Inset(-reach)
}

// Draw shows over the battle the selection's routes, the marks of orders, and what is being dragged.
func (c *Controls) Draw(screen *gfx.Surface) {
	camera := &c.Battle.Camera
	c.drawRoutes(screen)
	for _, m := range c.marks {
		box := squareRound(camera.ToScreen(m.place), 5+int(17*(m.ends-c.now)/markTime))
		screen.BoxCorners(box.Add(image.Pt(1, 1)), 5, c.Colors.Black)
		screen.BoxCorners(box, 5, m.color)
		screen.BoxCorners(box.Inset(1), 4, m.color)
	}
	switch pointer, _ := c.Devices.Pointer(); {
	case !c.press.dragging:
	case c.press.kind == pressGround:
		screen.OutlineRect(camera.AreaToScreen(c.dragged()), c.Colors.White)
	case c.press.kind == pressFactory:
		screen.Line(camera.ToScreen(c.press.from), pointer, c.Colors.Blue)
	}
}

// DrawOnMinimap shows the marks of orders on the minimap, where they may be far from the view.
func (c *Controls) DrawOnMinimap(minimap *gfx.Surface) {
	for _, m := range c.marks {
		minimap.OutlineRect(squareRound(c.Battle.ToMinimap(m.place), 1+int(5*(m.ends-c.now)/markTime)), m.color)
	}
}

// drawRoutes puts a dot where each selected unit is going, and joins the waypoints of the first that has several.
func (c *Controls) drawRoutes(screen *gfx.Surface) {
	camera, joined := &c.Battle.Camera, false
	for _, id := range c.selection {
		route := c.Client.Waypoints(id)
		join := !joined && len(route) > 1
		joined = joined || join
		from := camera.ToScreen(c.world.Unit(id).Glide(0))
		for _, waypoint := range route {
			to, color := camera.ToScreen(waypoint.Tile.Centre()), c.routeColor(waypoint)
			screen.FillRect(squareRound(to, 1), color)
			if join {
				screen.Line(from, to, color)
			}
			from = to
		}
	}
}

func (c *Controls) routeColor(waypoint client.Waypoint) palette.Index {
	if waypoint.Fight {
		return c.Colors.Orange
	}
	return c.Colors.UnitLightGreen
}
