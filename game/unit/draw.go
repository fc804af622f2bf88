package unit

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// headings is how many ways a hull or a turret can point.
const headings = 36

// Pose is the frames that a tank shows: steps of 10 degrees, counter-clockwise from east. They wrap.
type Pose struct{ Hull, Turret int }

func (p Pose) wrapped() Pose {
	if uint(p.Hull) < headings && uint(p.Turret) < headings {
		return p
	}
	wrap := func(frame int) int { return (frame%headings + headings) % headings }
	return Pose{wrap(p.Hull), wrap(p.Turret)}
}

// Sprites are the pictures of a type of unit, each drawn centred on it. One that is nil is left out.
type Sprites struct {
	HullShadow, Hull, TurretShadow, Turret *pak.PackedSurface
}

// LoadSprites loads the sprites that the profile names. A path that is empty is skipped.
func (p Profile) LoadSprites(load func(path string) (*pak.PackedSurface, error)) (Sprites, error) {
	var sprites Sprites
	targets := [...]**pak.PackedSurface{&sprites.HullShadow, &sprites.Hull, &sprites.TurretShadow, &sprites.Turret}
	for i, path := range [...]string{p.HullShadow, p.Hull, p.TurretShadow, p.Turret} {
		if path == "" {
			continue
		}
		var err error
		if *targets[i], err = load(path); err != nil {
			return Sprites{}, fmt.Errorf("unit %s: %w", p.Name, err)
		}
	}
	return sprites, nil
}

// Covers reports whether the hull or the turret is opaque at an offset from the unit's centre.
func (s *Sprites) Covers(pose Pose, offset image.Point) bool {
	bodies := Sprites{Hull: s.Hull, Turret: s.Turret}
	for _, layer := range bodies.appendLayers(make([]gfx.Layer, 0, 2), pose.wrapped(), nil, nil) {
		if layer.Sprite.Covers(offset.Sub(layer.At)) {
			return true
		}
	}
	return false
}

// appendLayers appends a pose's layers, the lowest first. The turret's shadow falls on the hull.
func (s *Sprites) appendLayers(layers []gfx.Layer, pose Pose, shadow, body *palette.Table) []gfx.Layer {
	add := func(sprite *pak.PackedSurface, frame int, table *palette.Table) {
		if sprite != nil {
			layers = append(layers, gfx.Layer{Sprite: sprite.Frame(frame), At: sprite.Size().Div(-2), Table: table})
		}
	}
	add(s.HullShadow, pose.Hull, shadow)
	add(s.Hull, pose.Hull, body)
	add(s.TurretShadow, pose.Turret, shadow)
	add(s.Turret, pose.Turret, body)
	return layers
}
