// Package shot flies projectiles. The server's copy decides hits; a client flies a harmless one to draw and to dodge.
package shot

import (
	"math"
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	flightRate = 20 // beats a second
	muzzle     = 15 // steps along its line where a projectile begins
	topSpeed   = 60 // steps a beat
)

// LargestVolley is the most projectiles that one shot launches.
const LargestVolley = 4

// Flight is one projectile on its straight line. It hits nothing on the way, and never homes.
// A step is one pixel along the line's longer axis.
type Flight struct {
	Weapon   unit.Weapon
	From, To terrain.Pixel

	steps, travelled int
	beats, clock     int
}

// Launch appends the projectiles of one shot to flights: one, two or four, by the weapon.
func Launch(flights []Flight, weapon unit.Weapon, from, aim terrain.Pixel, random *rand.Rand) []Flight {
	rails, scatter := []int{0}, 0
	switch weapon {
	case unit.QuadMissile:
		rails, scatter = []int{-10, -5, 5, 10}, 50
	case unit.DoubleMissile:
		rails, scatter = []int{-5, 5}, 30
	}
	line := aim.Sub(from)
	length := max(int(math.Sqrt(float64(from.DistanceSquared(aim)))), 1) // a square root is exact on every machine
	for _, rail := range rails {
		start, end := from.Add(terrain.Pixel{X: -line.Y * rail / length, Y: line.X * rail / length}), aim
		if scatter > 0 {
			end.X += 2*random.IntN(scatter) - scatter
			end.Y += 2*random.IntN(scatter) - scatter
		}
		flights = append(flights, Aimed(weapon, start, end))
	}
	return flights
}

// Aimed returns a projectile that flies exactly between two points.
func Aimed(weapon unit.Weapon, from, to terrain.Pixel) Flight {
	steps := terrain.Tile(from).Steps(terrain.Tile(to))
	return Flight{Weapon: weapon, From: from, To: to, steps: steps, travelled: min(muzzle, steps)}
}

// Sound reports whether a projectile from a saved game is somewhere on its line, and the line no longer than any map.
func (f *Flight) Sound() bool {
	const longest = 1 << 18
	within := func(n, most int) bool { return 0 <= n && n <= most }
	return f.Weapon <= unit.QuadMissile && f.steps == terrain.Tile(f.From).Steps(terrain.Tile(f.To)) && within(f.steps, longest) &&
		within(f.travelled, f.steps) && within(f.beats, f.steps) && within(f.clock, int(unit.Second))
}

// Missile reports whether the projectile is a missile, which is slow and leaves a trail.
func (f *Flight) Missile() bool {
	return f.Weapon == unit.QuadMissile || f.Weapon == unit.DoubleMissile
}

// Advance lets one tick pass, and reports whether the projectile explodes at To. It does so one beat after arriving.
func (f *Flight) Advance() (exploded bool) {
	if f.clock += flightRate; f.clock < int(unit.Second) {
		return false
	}
	f.clock -= int(unit.Second)
	return f.beat()
}

func (f *Flight) beat() (exploded bool) {
	if f.travelled >= f.steps {
		return true
	}
	f.travelled = min(f.travelled+f.speed(), f.steps)
	f.beats++
	return false
}

// speed returns the steps of the coming beat.
func (f *Flight) speed() int {
	switch n := f.beats + 1; {
	case f.Missile():
		return min(10+n*(n+1)/1000, topSpeed)
	case f.Weapon == unit.Shell:
		return topSpeed / 2
	default:
		return topSpeed
	}
}

// TimeLeft returns how long it is until the projectile explodes.
func (f *Flight) TimeLeft() unit.Tick {
	future, beats := *f, 1
	for !future.beat() {
		beats++
	}
	return unit.Tick((beats*int(unit.Second) - f.clock + flightRate - 1) / flightRate)
}

// Glide returns where to draw the projectile when the given number of ticks, usually a fraction of one,
// has passed since the last Advance.
func (f *Flight) Glide(ticks float64) terrain.Pixel {
	if f.steps == 0 {
		return f.To
	}
	beats := (float64(f.clock) + ticks*flightRate) / float64(unit.Second)
	share := min((float64(f.travelled)+beats*float64(f.speed()))/float64(f.steps), 1)
	line := f.To.Sub(f.From)
	return f.From.Add(terrain.Pixel{X: int(share * float64(line.X)), Y: int(share * float64(line.Y))})
}

// Hits reports whether an impact hurts a unit whose centre is at a point. All types have the same hit box.
func Hits(impact, centre terrain.Pixel) bool {
	offset := impact.Sub(centre)
	return offset.X >= -25 && offset.X < 25 && offset.Y >= -15 && offset.Y < 35
}
