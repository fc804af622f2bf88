package eyecandy

import (
	"time"

	"github.com/panzer8/panzer8/gfx/sprite"
)

// Layer is a depth of the scene.
type Layer uint8

// The layers, from the ground up. The effects leave Units, PowerUps and Labels to the battle.
const (
	Craters Layer = iota
	DustShadows
	Dust
	Units
	Flashes
	SmokeShadows
	Smoke
	Flames
	PowerUps
	DebrisShadows
	Debris
	CloudShadows
	Clouds
	Labels
	// Layers is the number of layers: `for layer := range Layers` visits each.
	Layers
)

// Stage is where effects show themselves: a group of a sprite tree for each layer, refilled for every frame.
type Stage struct {
	Tree   *sprite.Tree
	Groups [Layers]sprite.Handle

	now     time.Duration
	shadows bool
}

func (s *Stage) begin(now time.Duration, shadows bool) {
	s.now, s.shadows = now, shadows
	for _, group := range s.Groups {
		s.Tree.Clear(group)
	}
}

func (s *Stage) show(layer Layer, flip *sprite.Flip) { s.Tree.Add(s.Groups[layer], flip) }

func (s *Stage) showShadow(layer Layer, flip *sprite.Flip) {
	if s.shadows {
		s.show(layer, flip)
	}
}
