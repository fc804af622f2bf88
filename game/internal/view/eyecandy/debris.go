package eyecandy

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/sprite"
)

const (
	gravity = 384 // pixels a second, each second
	// foreshortening is how far up the screen a pixel of height appears.
	foreshortening = 0.2
)

// chunk is a clod that an explosion has thrown up.
type chunk struct {
	path          sprite.Motion // of the point on the ground beneath it
	climb         float32       // pixels a second at the start
	end, nextPuff time.Duration
	trail         sprite.Book // nil if it leaves none
	body          sprite.Flip
	look          airborne
}

func (k *chunk) Update(c *Container) bool {
	if k.trail != nil && c.now >= k.nextPuff {
		k.nextPuff = c.now + c.random.seconds(span{0.2, 0.5})
		body, _ := k.placeAt(c.now)
		// The puffs dwindle along the way, so that they make a plume.
		c.puff(k.trail, Smoke, body, span{0, 0.5 / (1 + 4*k.path.Age(c.now))}, highDrift)
	}
	return c.now < k.end
}

// Draw puts the shadow as far west of the ground beneath as the chunk is above it.
func (k *chunk) Draw(stage *Stage) {
	var lift float32
	k.body.Position, lift = k.placeAt(stage.now)
	stage.showAirborne(Debris, &k.look, &k.body, image.Pt(-int(lift), int(lift)))
}

// placeAt returns where the chunk is seen, and how far up the screen its height has moved it.
func (k *chunk) placeAt(now time.Duration) (place sprite.Vector, lift float32) {
	age := k.path.Age(now)
	lift = foreshortening * max(age*(k.climb-age*gravity/2), 0)
	return k.path.PositionAt(now).Add(sprite.Vector{Y: -lift}), lift
}

func (c *Container) throwDebris(at terrain.Pixel, chunks, size float32, kind blast) {
	room := crowd
	if !c.InSight(at) {
		room = crowd / 4 // debris out of sight must leave room for that on screen
	}
	lowest := oneOf[float32](c.random, 77, 82, 86)
	vigour := size * c.random.in(kind.vigour)
	for group, topSpeed := range [...]float32{400, 250, 150} {
		for range min(int(chunks*kind.shares[group]), room-c.count) {
			launch := Heading(c.random.in(span{lowest, 90})).Mul(c.random.in(span{0, topSpeed * vigour}))
			lands := group == 0 && c.random.oneIn(2)
			c.throwChunk(at, launch.X, -launch.Y, lands, kind.trail)
		}
	}
}

// throwChunk launches one chunk in a random direction. Unless it lands, it vanishes at the top of its arc.
func (c *Container) throwChunk(at terrain.Pixel, outward, climb float32, lands bool, trail sprite.Book) {
	const pitRadius = 8
	from := vector(at).Add(c.random.within(pitRadius))
	flight := climb / gravity
	if lands {
		flight *= 2
	}
	body := sprite.Flip{Book: c.art.chunks, Page: int(c.colorAt(terrain.Pixel(from.Point()))), Loop: true}
	if !c.random.oneIn(3) {
		trail = nil
	}
	spawn(c, chunk{
		path:  c.motion(from, Heading(c.random.in(span{0, 360})).Mul(outward), 0),
		climb: climb, end: c.now + seconds(flight), nextPuff: c.now + c.random.seconds(span{0, 0.3}),
		trail: trail, body: body,
	})
}
