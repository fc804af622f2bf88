package scene

import (
	"cmp"
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
)

const (
	// LiveFrames is half a minute of a match.
	LiveFrames = 30 * framesPerSecond
	// MaxLiveTanks bounds the lists of blits that the other contenders are given for all those frames.
	MaxLiveTanks = 250

	framesPerSecond = 60
	restingRate     = 10 // steps a second of a tank that stands
)

// A driver moves one tank by NetPanzer's rules. It drives from tile to tile in one of eight directions and rests a while
// at its goal. In each step the hull turns ten degrees toward its way, and the turret toward another tank.
type driver struct {
	Tank
	rate, stride int // steps a second, and pixels a step
	due          int // grows by the rate in each frame, and pays framesPerSecond for a step
	goal, way    image.Point
	toNextTile   int // pixels
	rest         int // steps
	prey         *driver
}

// playMatch returns the tanks of every frame of Live. They start as the first frame of Tanks has them.
func (s *Scene) playMatch() [][]Tank {
	// The rates and strides of NetPanzer's units, in the order of Units.
	speeds := [...]struct{ rate, stride int }{{16, 2}, {14, 2}, {20, 4}, {16, 2}, {20, 4}, {18, 2}, {22, 4}, {18, 2}, {16, 2}, {20, 4}}
	dice, drivers := dice(s.Seed+2), make([]driver, min(s.TankCount, MaxLiveTanks))
	for i, tank := range s.Tanks(Tanks, 0)[:len(drivers)] {
		speed := speeds[tank.Type]
		drivers[i] = driver{Tank: tank, rate: speed.rate, stride: speed.stride, due: dice.roll(framesPerSecond), goal: tank.Centre}
	}
	match := make([][]Tank, LiveFrames)
	for frame := range match {
		for i := range drivers {
			d := &drivers[i]
			if d.Centre == d.goal && d.rest == 0 {
				d.order(&dice, s.Size, drivers)
			}
			d.advance()
			match[frame] = append(match[frame], d.Tank)
		}
	}
	return match
}

// order picks a goal on the screen that is up to eight tiles away, up to three seconds of rest there, and a tank to aim at.
func (d *driver) order(dice *dice, size image.Point, drivers []driver) {
	const reach = 8
	goal := d.Centre.Add(image.Pt(dice.roll(2*reach+1)-reach, dice.roll(2*reach+1)-reach).Mul(terrain.TileSize))
	if goal.In(image.Rectangle{Max: size}) {
		d.goal, d.rest = goal, dice.roll(3*restingRate)
	}
	if d.goal != d.Centre || d.prey == nil {
		d.prey = &drivers[dice.roll(len(drivers))]
	}
}

// advance lets one frame pass.
func (d *driver) advance() {
	rate := d.rate
	if d.Centre == d.goal {
		rate = restingRate
	}
	if d.due += rate; d.due < framesPerSecond {
		return
	}
	d.due -= framesPerSecond
	d.Pose.Turret, _ = turn(d.Pose.Turret, d.prey.Centre.Sub(d.Centre))
	if d.Centre == d.goal {
		d.rest = max(d.rest-1, 0)
		return
	}
	if d.toNextTile == 0 {
		d.way, d.toNextTile = image.Pt(cmp.Compare(d.goal.X, d.Centre.X), cmp.Compare(d.goal.Y, d.Centre.Y)), terrain.TileSize
	}
	var toGo int
	if d.Pose.Hull, toGo = turn(d.Pose.Hull, d.way); toGo <= headings/4 { // a sharper turn is made on the spot
		d.Centre, d.toNextTile = d.Centre.Add(d.way.Mul(d.stride)), d.toNextTile-d.stride
	}
}

// turn takes one step the shorter way round toward a direction on the screen, and also returns how many there were to go.
func turn(heading int, toward image.Point) (next, toGo int) {
	degrees := int(math.Round(math.Atan2(float64(-toward.Y), float64(toward.X))*180/math.Pi)) + 360
	wanted := (degrees + 5) / 10
	left := (wanted-heading+headings+headings/2)%headings - headings/2
	return (heading + cmp.Compare(left, 0) + headings) % headings, max(left, -left)
}
