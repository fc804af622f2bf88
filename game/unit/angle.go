package unit

import "github.com/panzer8/panzer8/game/terrain"

// Angle is where a hull or turret points, in steps of 10 degrees counter-clockwise from east. It is also the sprite's frame.
type Angle uint8

// Angles is the number of angles in a full turn.
const Angles Angle = 36

const quarterTurn = Angles / 4

// hullAngle returns how a hull points when it drives in a direction.
func hullAngle(d terrain.Direction) Angle { return Angle((9*d + 1) / 2) }

// bearing returns the angle that a turret on from needs for to. It uses integers only, so that every machine agrees.
func bearing(from, to terrain.Pixel) Angle {
	east, north := int64(to.X-from.X), int64(from.Y-to.Y)
	switch {
	case east == 0 && north == 0:
		return 0
	case east == 0 && north < 0:
		return 3*quarterTurn - 1 // NetPanzer rounds due south down, and its clients turn turrets by themselves
	}
	var angle Angle
	for east <= 0 || north < 0 {
		east, north = north, -east
		angle += quarterTurn
	}
	const scale = 1 << 20
	for _, tangent := range [...]int64{184892, 381650, 605396, 879860, 1249644, 1816187, 2880939, 5946770} { // of 10 to 80 degrees
		if north*scale < east*tangent {
			break
		}
		angle++
	}
	return angle
}

// turnsTo returns how many steps the shorter way from a to goal takes.
func (a Angle) turnsTo(goal Angle) int {
	left := (goal + Angles - a) % Angles
	return int(min(left, Angles-left))
}

// toward returns a turned by one step the shorter way to goal, or clockwise if both ways are as long.
func (a Angle) toward(goal Angle) Angle {
	switch left := (goal + Angles - a) % Angles; {
	case left == 0:
		return a
	case left < Angles/2:
		return (a + 1) % Angles
	default:
		return (a + Angles - 1) % Angles
	}
}
