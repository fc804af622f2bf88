package eyecandy

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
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

	now    time.Duration
	shadow *palette.Table // nil while shadows are off
}

func (s *Stage) begin(now time.Duration, shadow *palette.Table) {
	s.now, s.shadow = now, shadow
	for _, group := range s.Groups {
		s.Tree.Clear(group)
	}
}

func (s *Stage) show(layer Layer, shown sprite.Sprite) { s.Tree.Add(s.Groups[layer], shown) }

// airborne is how something above the ground looks in one frame. Its own picture serves as its shadow.
type airborne struct{ body, shadow sprite.Still }

// showAirborne shows a flip on a layer, and its shadow at an offset on the layer beneath. Look is the effect's room for the two.
func (s *Stage) showAirborne(layer Layer, look *airborne, flip *sprite.Flip, shadowOffset image.Point) {
	look.body = flip.At(s.now)
	s.show(layer, &look.body)
	if s.shadow != nil {
		look.shadow = sprite.Still{Picture: look.body.Picture, Area: look.body.Area.Add(shadowOffset), Table: s.shadow}
		s.show(layer-1, &look.shadow)
	}
}
