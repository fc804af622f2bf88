package bot

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// course is a guess at how a unit will drive: it ends the step that it is taking, and then goes straight on for a while.
type course struct {
	unit    *world.Unit
	heading terrain.Direction
	steps   int
}

// presentCourse expects a unit to drive on, unless it stands or has found something to stop and shoot at.
func presentCourse(u *world.Unit) course {
	const far = 100
	if u.Resting() || u.TracksUnit {
		return course{unit: u}
	}
	return course{u, u.Heading(), far}
}

// after returns where the unit is when some time has passed.
func (c course) after(time unit.Tick) terrain.Pixel {
	u := c.unit
	pace := int(ticksPerTile(u.Speed))
	centre := u.Tile.Centre()
	beyond := int(time)*terrain.TileSize/pace - terrain.Tile(u.At).Steps(terrain.Tile(centre))
	if beyond < 0 {
		return along(centre, u.Heading(), beyond)
	}
	if turn := int(c.heading+terrain.Directions-u.Heading()) % int(terrain.Directions); turn > 2 && turn < 6 {
		beyond -= min(turn, 8-turn) * 9 / 2 * u.Speed.Factor // for more than a right angle, a hull turns on the spot
	}
	return along(centre, c.heading, min(max(beyond, 0), c.steps*terrain.TileSize))
}

func (c course) end() terrain.Tile {
	return along(c.unit.Tile.Centre(), c.heading, c.steps*terrain.TileSize).Tile()
}

// isOpen reports whether the ground lets the unit drive the course.
func (c course) isOpen(ground *terrain.Ground) bool {
	for ; c.steps > 0; c.steps-- {
		if ground.Blocked(c.end()) {
			return false
		}
	}
	return true
}

func along(from terrain.Pixel, heading terrain.Direction, pixels int) terrain.Pixel {
	return from.Add(terrain.Pixel{X: heading.Offset().X * pixels, Y: heading.Offset().Y * pixels})
}
