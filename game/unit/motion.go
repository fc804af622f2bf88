package unit

import "github.com/panzer8/panzer8/game/terrain"

// restingRate is how many times a second a standing unit turns its turret.
const restingRate = 10

// Body is a unit's hull and turret in motion. Server and client run the same one, so a step takes both as long.
// It holds no pointers: a copy is independent.
type Body struct {
	At           terrain.Pixel // the centre
	Tile         terrain.Tile  // the tile it stands on, or is stepping into
	Hull, Turret Angle
	// QuickEast is how NetPanzer 0.9 turns: to due east always clockwise, and without stopping the hull for it.
	QuickEast bool

	heading      terrain.Direction
	rate, stride int16 // beats a second while stepping, and pixels a beat
	clock        int16 // grows by the rate each tick; a beat takes one Second off
	turnsLeft    int16 // beats of turning on the spot before the hull advances
	stridesLeft  int16

	nextRate, nextStride int16 // for the next step

	// The step's course in ticks, for Glide: it has run for age, advances from lead on, and is over at period.
	age, lead, period int16
}

// NewBody returns a body that rests on a tile and faces east. The profile must be valid.
func NewBody(tile terrain.Tile, profile *Profile) Body {
	b := Body{At: tile.Centre(), Tile: tile}
	b.SetSpeed(profile.SpeedRate, profile.SpeedFactor)
	return b
}

// SetSpeed takes the place of the profile's SpeedRate and SpeedFactor from the next step on. Both must be valid in a profile.
func (b *Body) SetSpeed(rate, factor int) {
	b.nextRate, b.nextStride = int16(min(rate, int(Second))), int16(factor)
}

// Valid reports whether b is as NewBody and its methods can have left it. It is for a body that was read from a file.
func (b *Body) Valid() bool {
	isSpeed := func(rate, stride int16) bool {
		return rate > 0 && rate <= int16(Second) && stride > 0 && stride <= terrain.TileSize
	}
	if b.Hull >= Angles || b.Turret >= Angles || b.heading >= terrain.Directions || !isSpeed(b.nextRate, b.nextStride) {
		return false
	}
	offset, left := b.heading.Offset(), int(b.stridesLeft)*int(b.stride)
	return left >= 0 && left <= terrain.TileSize && b.At.Add(terrain.Pixel{X: offset.X * left, Y: offset.Y * left}) == b.Tile.Centre() &&
		(!b.Moving() || isSpeed(b.rate, b.stride)) && (b.Ready() || b.lead < b.period)
}

// Moving reports whether the hull is between two tiles, or turning to leave one.
func (b *Body) Moving() bool { return b.stridesLeft > 0 }

// Ready reports whether the last step and the tick of rest after it are over.
// NetPanzer's clients need that rest to keep up: a server that leaves it out makes units skip tiles.
func (b *Body) Ready() bool { return b.age >= b.period }

// Heading returns the direction of the current or last step.
func (b *Body) Heading() terrain.Direction { return b.heading }

// StartStep begins a step from a tile to its neighbour. A body that is elsewhere jumps to from first.
func (b *Body) StartStep(from terrain.Tile, heading terrain.Direction) {
	b.At, b.Tile, b.heading = from.Centre(), from.Add(heading.Offset()), heading
	b.rate, b.stride = b.nextRate, b.nextStride
	b.clock, b.turnsLeft, b.stridesLeft = 0, 0, terrain.TileSize/b.stride
	if turns := b.Hull.turnsTo(hullAngle(heading)); turns > int(quarterTurn) && (heading != terrain.East || !b.QuickEast) {
		b.turnsLeft = int16(turns)
	}
	const roundingAndRest = 2
	b.age = 0
	b.lead = b.turnsLeft * int16(Second) / b.rate
	b.period = (b.turnsLeft+b.stridesLeft)*int16(Second)/b.rate + roundingAndRest
}

// Advance lets one tick pass. It reports whether the tick held a beat: only then may the turret turn and the gun fire.
func (b *Body) Advance() (beat bool) {
	if b.age < b.period {
		b.age++
	}
	if b.Moving() {
		b.clock += b.rate
	} else {
		b.clock += restingRate
	}
	if b.clock <= int16(Second) {
		return false
	}
	b.clock -= int16(Second)
	if b.Moving() {
		b.drive()
	}
	return true
}

func (b *Body) drive() {
	b.Hull = b.turn(b.Hull, hullAngle(b.heading))
	if b.turnsLeft > 0 {
		b.turnsLeft--
		return
	}
	offset := b.heading.Offset()
	b.At.X += offset.X * int(b.stride)
	b.At.Y += offset.Y * int(b.stride)
	if b.stridesLeft--; b.stridesLeft == 0 {
		b.clock = 0
	}
}

func (b *Body) turn(angle, goal Angle) Angle {
	if b.QuickEast && goal == 0 && angle != 0 {
		return angle - 1
	}
	return angle.toward(goal)
}

// Aim turns the turret one step toward a point, and reports whether it was on target already. Call it once a beat.
func (b *Body) Aim(at terrain.Pixel) (onTarget bool) {
	wanted := bearing(b.At, at)
	onTarget = b.Turret == wanted
	b.Turret = b.turn(b.Turret, wanted)
	return onTarget
}

// Glide returns where to draw the body when the given number of ticks, usually a fraction of one, has passed since the last Advance.
// At moves in strides and rests between steps; Glide covers the same ground at an even pace.
func (b *Body) Glide(ticks float64) terrain.Pixel {
	centre := b.Tile.Centre()
	if b.Ready() {
		return centre
	}
	left := (float64(b.period-b.age) - ticks) / float64(b.period-b.lead)
	back := int(min(max(left, 0), 1)*terrain.TileSize + 0.5)
	offset := b.heading.Offset()
	return terrain.Pixel{X: centre.X - offset.X*back, Y: centre.Y - offset.Y*back}
}
