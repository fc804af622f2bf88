// Package eyecandy makes the effects that only decorate a battle: explosions, smoke, dust, debris, craters, wrecks and clouds.
// It sees the terrain and nothing else of the game, and has its own random source, so it cannot change who wins.
//
// A new effect is one small type with the methods of [effect], handed to spawn.
package eyecandy

import (
	"image"
	"iter"
	"math/rand/v2"
	"reflect"
	"time"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

const (
	// MaxParticles is the most effects that exist at once.
	MaxParticles = 3000
	// crowd is the number of effects beyond which no smoke or debris is added,
	// so that there is always room for the flames that tell of a hit.
	crowd = MaxParticles - 200
)

// Options are the player's choices. They may change at any time.
type Options struct {
	Shadows    bool
	BlendSmoke bool
	Shake      bool
	Wrecks     bool
	// Style is the look of the map.
	Style terrain.Style
	// FPS is the frame rate that the machine achieves. Debris thins out below 60.
	FPS float32
}

// Container holds the live effects on one map.
type Container struct {
	Options Options

	art    *Art
	tables *palette.Tables
	level  *terrain.Level
	random dice

	now     time.Duration
	view    image.Rectangle
	weather Weather
	wind    sprite.Vector
	craters craterMemory
	quake   quake
	scrap   scrapyard

	swarms []anySwarm
	byType map[reflect.Type]anySwarm
	count  int
}

// New returns an empty container. Equal seeds and equal calls give equal pictures.
func New(art *Art, tables *palette.Tables, level *terrain.Level, seed uint64) *Container {
	return &Container{
		art: art, tables: tables, level: level,
		random: dice{rand.New(rand.NewPCG(seed, 0))},
		byType: map[reflect.Type]anySwarm{},
	}
}

// Update moves time on to now and drops what has ended. View is the part of the world on screen: little is made far from it.
func (c *Container) Update(now time.Duration, view image.Rectangle) {
	c.now, c.view = now, view
	for _, s := range c.swarms {
		s.update(c)
	}
}

// Draw refills the stage with every effect. The sprites stay good until the container next changes.
func (c *Container) Draw(stage *Stage, now time.Duration) {
	var shadow *palette.Table
	if c.Options.Shadows {
		shadow = c.tables.DarkenALittle
	}
	stage.begin(now, shadow)
	for _, s := range c.swarms {
		s.draw(stage)
	}
}

// Clear removes all effects and the weather, and keeps their memory.
func (c *Container) Clear() {
	for _, s := range c.swarms {
		s.clear(c)
	}
	c.weather, c.wind, c.craters, c.quake = Weather{}, sprite.Vector{}, craterMemory{}, quake{}
}

// Len returns the number of live effects.
func (c *Container) Len() int { return c.count }

// Census lists the kinds of effect seen so far, each with the number that are alive.
func (c *Container) Census() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for _, s := range c.swarms {
			if !yield(s.census()) {
				return
			}
		}
	}
}

// InSight reports whether something small at a place is on screen, or could soon drift or be scrolled there.
func (c *Container) InSight(at terrain.Pixel) bool {
	const margin = 160
	return at.In(c.view.Inset(-margin))
}

// far reports whether a place is out of sight and more than 768 pixels from the middle of the view on either axis.
func (c *Container) far(at terrain.Pixel) bool {
	middle := c.view.Min.Add(c.view.Size().Div(2))
	return !c.InSight(at) && !at.In(image.Rectangle{Min: middle, Max: middle}.Inset(-768))
}

// motion returns a motion that starts now.
func (c *Container) motion(at, velocity sprite.Vector, scale float32) sprite.Motion {
	return sprite.Motion{Start: c.now, Position: at, Velocity: velocity, Scale: scale}
}

func vector(p terrain.Pixel) sprite.Vector { return sprite.VectorOf(image.Point(p)) }
