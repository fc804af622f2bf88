package eyecandy

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// Shares of the wind's speed at which puffs drift.
const (
	lowDrift  = 0.1
	highDrift = 0.35
)

// smallestShadow is the scale below which a puff casts none. The shadow of eight faint pixels is lost in the ground's grain,
// and such puffs are most of a large fight.
const smallestShadow = 1.0 / 6

// puff is a little cloud of smoke or dust that plays once.
type puff struct {
	sprite.Flip
	end   time.Duration
	layer Layer
	look  airborne
}

func (p *puff) Update(c *Container) bool { return c.now < p.end }

func (p *puff) Draw(stage *Stage) {
	const riseSpeed = 10 // pixels a second by which the shadow falls behind, to the west
	if p.Scale < smallestShadow {
		stage.show(p.layer, &p.Flip)
		return
	}
	stage.showAirborne(p.layer, &p.look, &p.Flip, image.Pt(int(-riseSpeed*p.Age(stage.now)), 0))
}

func (c *Container) puff(book sprite.Book, layer Layer, at sprite.Vector, scale span, drift float32) {
	if len(book) == 0 || c.count >= crowd || !c.InSight(terrain.Pixel(at.Point())) {
		return
	}
	flip := sprite.Flip{Motion: c.motion(at, c.wind.Mul(drift), c.random.in(scale)), Book: book, FPS: c.random.in(span{6, 19})}
	if c.Options.BlendSmoke {
		flip.Table = oneOf(c.random, c.tables.Mix2080, c.tables.Mix4060, c.tables.Mix6040, c.tables.Mix8020)
	}
	spawn(c, puff{Flip: flip, layer: layer, end: c.now + seconds(float32(book.Size(flip.Scale).Frames())/flip.FPS)})
}

func (c *Container) anySmoke() sprite.Book { return oneOf(c.random, c.art.lightSmoke, c.art.darkSmoke) }

// Dust raises a puff from the tracks of a hull with the given radius, if it drives on bare earth.
func (c *Container) Dust(at terrain.Pixel, radius int) {
	if c.classAt(at) == terrain.Road {
		c.puff(c.art.dirt, Dust, vector(at).Add(c.random.within(float32(radius))), span{0, 0.15}, lowDrift)
	}
}

// Smoulder is called for a damaged unit at steady intervals. Below half of its health it smokes, and the weaker the more.
func (c *Container) Smoulder(at terrain.Pixel, healthShare float32, interval time.Duration) {
	const radius = 12
	if healthShare < 0.5 && c.random.seconds(span{0, 1.3 * max(healthShare, 0.05)}) < interval {
		c.puff(c.anySmoke(), Smoke, vector(at).Add(c.random.within(radius)), span{0, 0.4}, highDrift)
	}
}

// MissileTrail leaves one puff behind a missile.
func (c *Container) MissileTrail(at terrain.Pixel) {
	c.puff(c.art.lightSmoke, Smoke, vector(at), span{0.05, 0.1}, lowDrift)
}

// Muzzle shows a gun firing. Its barrel ends at tip and points along heading.
func (c *Container) Muzzle(tip terrain.Pixel, heading sprite.Vector) {
	if c.far(tip) {
		return
	}
	c.flash(tip, c.random.in(span{0.3, 0.5}), 0.1)
	spawn(c, jet{
		path: c.motion(vector(tip), heading.Mul(c.random.in(span{100, 150})), 0),
		end:  c.now + c.random.seconds(span{0.2, 0.3}),
	})
}

// jet is the gas that leaves a barrel. It is seen only by the smoke that it leaves.
type jet struct {
	path          sprite.Motion
	nextPuff, end time.Duration
}

func (j *jet) Update(c *Container) bool {
	if c.now >= j.nextPuff {
		c.puff(c.art.lightSmoke, Smoke, j.path.PositionAt(c.now), span{0.05, 0.25}, lowDrift)
		j.nextPuff = c.now + c.random.seconds(span{0.05, 0.1})
	}
	return c.now < j.end
}

func (*jet) Draw(*Stage) {}
