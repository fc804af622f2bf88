package eyecandy

import (
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// blast describes a kind of explosion. Its scales and speeds are for size 1.
type blast struct {
	powerOfSize1   int
	chunksPerPower int
	flame, flash   span
	vigour         span       // multiplies the speed of all its chunks
	shares         [3]float32 // of the chunks that are fast, middling and slow
	trail          sprite.Book
}

// Impact shows a shell or missile of the given damage striking the ground or a unit.
func (c *Container) Impact(at terrain.Pixel, damage int) {
	c.explode(at, wholeRoot(2*damage), blast{
		powerOfSize1: 15, chunksPerPower: 5,
		flame: span{0.1, 0.2}, flash: span{0.2, 0.5}, vigour: span{0.8, 1.2},
		shares: [...]float32{0.5, 0.3, 0.2},
		trail:  c.art.dirt,
	})
}

// Destruction shows the end of a unit that had the given hit points when new.
func (c *Container) Destruction(at terrain.Pixel, hitPoints int) {
	power := wholeRoot(hitPoints)
	c.explode(at, power, blast{
		powerOfSize1: 18, chunksPerPower: 8,
		flame: span{0.2, 0.35}, flash: span{0.6, 1}, vigour: span{0.8, 1.4},
		shares: [...]float32{0.4, 0.3, 0.3},
		trail:  c.anySmoke(),
	})
	if c.InSight(at) {
		c.quake.strike(c.now, power)
	}
}

// wholeRoot is capped, so that the figures of a modded unit cannot throw debris for minutes.
func wholeRoot(n int) int { return int(math.Sqrt(float64(min(max(n, 0), 4096)))) }

func (c *Container) explode(at terrain.Pixel, power int, kind blast) {
	size := float32(power) / float32(kind.powerOfSize1)
	chunks := float32(power*kind.chunksPerPower) * min(max((c.Options.FPS-20)/40, 0.2), 1)
	ground, far := c.classAt(at), c.far(at)
	if ground == terrain.Water {
		chunks *= 1.7
		kind.trail = nil
	}
	if far {
		chunks /= 3
	}
	if ground != terrain.Water && !far {
		spawn(c, flame{sprite.Flip{
			Motion: c.motion(vector(at), sprite.Vector{}, size*c.random.in(kind.flame)),
			Book:   oneOf(c.random, c.art.flames[:]...),
			FPS:    18,
		}})
		c.flash(at, size*c.random.in(kind.flash), 0.5)
	}
	if !ground.Blocked() {
		c.dig(at)
	}
	c.partClouds(at)
	c.throwDebris(at, chunks, size, kind)
}

// flame is the ball of fire of an explosion.
type flame struct{ sprite.Flip }

func (f *flame) Update(c *Container) bool { return !f.Done(c.now) }
func (f *flame) Draw(stage *Stage)        { stage.show(Flames, &f.Flip) }

// flash is a light that shrinks away.
type flash struct{ sprite.Flip }

func (f *flash) Update(c *Container) bool { return !f.Done(c.now) }
func (f *flash) Draw(stage *Stage)        { stage.show(Flashes, &f.Flip) }

func (c *Container) flash(at terrain.Pixel, scale, lifeSeconds float32) {
	if scale > 0 {
		motion := sprite.Motion{Start: c.now, Position: vector(at), Scale: scale, Growth: -scale / lifeSeconds}
		spawn(c, flash{sprite.Flip{Motion: motion, Book: c.art.flash, Table: c.tables.Brighten}})
	}
}
