package model

import (
	"math"

	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Material is what a surface is made of. Its methods build solids from it.
type Material struct {
	ColorAt func(Vec) paint.Color
	Gloss   float64 // strength of the sun's reflection
}

// Plain returns a material of one colour.
func Plain(c paint.Color) *Material { return &Material{ColorAt: func(Vec) paint.Color { return c }} }

// Mottled returns a material whose colour wanders over part of a ramp, in blotches of the given size.
func Mottled(ramp paint.Ramp, level, spread, size float64) *Material {
	return &Material{ColorAt: func(p Vec) paint.Color { return ramp.At(level + spread*Blotches(1, p, size)) }}
}

// Blotches returns smooth noise, from -1 to 1, that varies along all three axes.
func Blotches(noise paint.Noise, p Vec, size float64) float64 {
	return noise.Fractal((p.X+0.6*p.Z)/size, (p.Y-0.8*p.Z)/size, 2)
}

// Glossy returns the material with a shine.
func (m *Material) Glossy(gloss float64) *Material { return &Material{m.ColorAt, gloss} }

// Ribbed returns the material with darker stripes, repeating after the given step.
func (m *Material) Ribbed(step Vec, shade float64) *Material {
	across := step.Times(1 / step.dot(step))
	return m.shaded(func(p Vec) float64 {
		if phase := p.dot(across) + 0.01; phase-math.Floor(phase) < 0.36 {
			return shade
		}
		return 1
	})
}

// Coursed returns the material laid as masonry, each block a little different.
func (m *Material) Coursed(length, height float64) *Material {
	return m.shaded(func(p Vec) float64 {
		course, up := math.Modf(p.Z/height + 100.5)
		block, along := math.Modf((p.X+p.Y)/length + course/2 + 1000)
		if up*height < 0.9 || along*length < 0.8 {
			return 0.72
		}
		return 1 + 0.12*paint.Noise(2).White(int(block), int(course))
	})
}

func (m *Material) shaded(brightness func(Vec) float64) *Material {
	return &Material{func(p Vec) paint.Color { return m.ColorAt(p).Times(brightness(p)) }, m.Gloss}
}
