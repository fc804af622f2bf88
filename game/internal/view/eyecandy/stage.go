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
	Wrecks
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
	// Project, if set, turns each picture in the world into the one that the tree gets, as for a zoomed view.
	Project func(sprite.Still) sprite.Still

	projected []sprite.Still
	now       time.Duration
	shadow    *palette.Table // nil while shadows are off
}

func (s *Stage) begin(now time.Duration, shadow *palette.Table) {
	s.now, s.shadow, s.projected = now, shadow, s.projected[:0]
	for _, group := range s.Groups {
		s.Tree.Clear(group)
	}
}

func (s *Stage) show(layer Layer, flip *sprite.Flip) {
	if s.Project == nil {
		s.Tree.Add(s.Groups[layer], flip)
	} else {
		s.showProjected(layer, flip.At(s.now))
	}
}

func (s *Stage) showStill(layer Layer, still *sprite.Still) {
	if s.Project == nil {
		s.Tree.Add(s.Groups[layer], still)
	} else {
		s.showProjected(layer, *still)
	}
}

func (s *Stage) showProjected(layer Layer, still sprite.Still) {
	if still = s.Project(still); still.Picture != nil {
		s.projected = append(s.projected, still) // if this moves the slice, the tree keeps the old one alive
		s.Tree.Add(s.Groups[layer], &s.projected[len(s.projected)-1])
	}
}

// airborne is how something above the ground looks in one frame. Its own picture serves as its shadow.
type airborne struct{ body, shadow sprite.Still }

// showAirborne shows a flip on a layer, and its shadow at an offset on the layer beneath. Look is the effect's room for the two.
func (s *Stage) showAirborne(layer Layer, look *airborne, flip *sprite.Flip, shadowOffset image.Point) {
	look.body = flip.At(s.now)
	s.showStill(layer, &look.body)
	if s.shadow != nil {
		look.shadow = sprite.Still{Picture: look.body.Picture, Area: look.body.Area.Add(shadowOffset), Table: s.shadow}
		s.showStill(layer-1, &look.shadow)
	}
}
