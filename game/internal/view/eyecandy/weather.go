package eyecandy

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

const (
	windDegrees = 107 // north, a little west
	cloudSize   = 300
	maxClouds   = MaxParticles / 2
	// A cloud over a fight thins by one table every thinningStep, and thickens again after calmTime without an explosion.
	thinningStep = 250 * time.Millisecond
	calmTime     = 8 * time.Second
)

// Weather is the sky of a round.
type Weather struct {
	Clouds    int
	WindSpeed int // pixels a second
}

// SetWeather scatters new clouds over the map and sets the wind, unless the weather is already so.
func (c *Container) SetWeather(weather Weather) {
	if weather == c.weather {
		return
	}
	c.weather, c.wind = weather, Heading(windDegrees).Mul(float32(weather.WindSpeed))
	swarmOf[cloud](c).clear(c)
	sky := c.sky()
	for range min(weather.Clouds, maxClouds) {
		at := sky.Min.Add(image.Pt(c.random.IntN(sky.Dx()), c.random.IntN(sky.Dy())))
		motion := c.motion(sprite.VectorOf(at), c.wind.Mul(c.random.in(span{0.5, 1.5})), 0)
		thinness := c.random.IntN(3)
		born := cloud{body: c.anyPage(c.art.clouds, motion), natural: thinness, thinness: thinness}
		born.Update(c)
		spawn(c, born)
	}
}

// sky is where clouds can be: the map, and enough around it for them and their shadows to leave unseen.
func (c *Container) sky() image.Rectangle {
	sky := c.mapArea().Inset(-cloudSize / 2)
	sky.Max.X += cloudSize
	return sky
}

// partClouds thins the clouds over an explosion. NetPanzer's stay as they are, and hide the fight.
func (c *Container) partClouds(at terrain.Pixel) {
	clouds := swarmOf[cloud](c).live
	for i := range clouds {
		if at.DistanceSquared(terrain.Pixel(clouds[i].body.PositionAt(c.now).Point())) < cloudSize*cloudSize {
			clouds[i].partedUntil = c.now + calmTime
		}
	}
}

// cloud drifts with the wind for ever, coming back from the opposite edge of the sky.
type cloud struct {
	body                  sprite.Flip
	look                  airborne
	natural, thinness     int // positions among the four mixing tables
	partedUntil, nextStep time.Duration
}

func (k *cloud) Update(c *Container) bool {
	if at, sky := k.body.PositionAt(c.now).Point(), c.sky(); !at.In(sky) {
		k.body.Motion = c.motion(sprite.VectorOf(at.Mod(sky)), k.body.Velocity, 0)
	}
	mixes := [...]*palette.Table{c.tables.Mix2080, c.tables.Mix4060, c.tables.Mix6040, c.tables.Mix8020}
	if c.now >= k.nextStep {
		k.nextStep = c.now + thinningStep
		if c.now < k.partedUntil {
			k.thinness = min(k.thinness+1, len(mixes)-1)
		} else {
			k.thinness = max(k.thinness-1, k.natural)
		}
	}
	k.body.Table = mixes[k.thinness]
	return true
}

func (k *cloud) Draw(stage *Stage) {
	stage.showAirborne(Clouds, &k.look, &k.body, image.Pt(-cloudSize, 0))
}
