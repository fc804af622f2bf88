// Package model builds small polygon models and renders them with sunlight and shadows.
// X runs east (a vehicle's front), Y south and Z up, all in pixels; angles are in degrees.
package model

import (
	"math"
	"slices"
)

// Vec is a place or a direction in space.
type Vec struct{ X, Y, Z float64 }

// V returns the vector (x, y, z).
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y, v.Z + o.Z} }

// Sub returns v - o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y, v.Z - o.Z} }

// Times returns v made k times as long.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Unit returns v with length 1.
func (v Vec) Unit() Vec { return v.Times(1 / math.Sqrt(v.dot(v)+1e-18)) }

func (v Vec) dot(o Vec) float64 { return v.X*o.X + v.Y*o.Y + v.Z*o.Z }

func (v Vec) cross(o Vec) Vec { return Vec{v.Y*o.Z - v.Z*o.Y, v.Z*o.X - v.X*o.Z, v.X*o.Y - v.Y*o.X} }

// Polar returns the level vector of the given length that points at an angle, counter-clockwise from east.
func Polar(degrees, length float64) Vec {
	sin, cos := sincos(degrees)
	return Vec{cos * length, -sin * length, 0}
}

func sincos(degrees float64) (sin, cos float64) { return math.Sincos(degrees * math.Pi / 180) }

type vertex struct {
	at     Vec
	normal Vec // zero on a flat face
	grain  Vec // where the vertex was made: materials are looked up there, so they move with the mesh
}

type triangle struct {
	corners  [3]vertex
	material *Material
}

func (t *triangle) faceNormal() Vec {
	return t.corners[1].at.Sub(t.corners[0].at).cross(t.corners[2].at.Sub(t.corners[0].at)).Unit()
}

// Mesh is a model, or a part of one. Its methods return changed copies.
type Mesh []triangle

// Join returns all the parts as one mesh.
func Join(parts ...Mesh) Mesh { return slices.Concat(parts...) }

func (m Mesh) transformed(place, direction func(Vec) Vec) Mesh {
	out := slices.Clone(m)
	for i := range out {
		for c := range out[i].corners {
			corner := &out[i].corners[c]
			corner.at, corner.normal = place(corner.at), direction(corner.normal)
		}
	}
	return out
}

func (m Mesh) linear(change func(Vec) Vec) Mesh { return m.transformed(change, change) }

// Move shifts the mesh.
func (m Mesh) Move(x, y, z float64) Mesh {
	return m.transformed(Vec{x, y, z}.Add, func(n Vec) Vec { return n })
}

// Scale stretches the mesh along each axis.
func (m Mesh) Scale(x, y, z float64) Mesh {
	return m.transformed(
		func(p Vec) Vec { return Vec{p.X * x, p.Y * y, p.Z * z} },
		func(n Vec) Vec { return Vec{n.X / x, n.Y / y, n.Z / z}.Unit() })
}

// Turn rotates the mesh counter-clockwise as seen from above.
func (m Mesh) Turn(degrees float64) Mesh {
	sin, cos := sincos(degrees)
	return m.linear(func(p Vec) Vec { return Vec{p.X*cos + p.Y*sin, p.Y*cos - p.X*sin, p.Z} })
}

// Pitch raises the mesh's front.
func (m Mesh) Pitch(degrees float64) Mesh {
	sin, cos := sincos(degrees)
	return m.linear(func(p Vec) Vec { return Vec{p.X*cos - p.Z*sin, p.Y, p.Z*cos + p.X*sin} })
}

// BothSides returns the mesh and its mirror image across the X axis.
func (m Mesh) BothSides() Mesh { return Join(m, m.Scale(1, -1, 1)) }

// Row returns count copies of the mesh, each one step further than the last.
func (m Mesh) Row(count int, step Vec) Mesh {
	var row Mesh
	for i := range count {
		offset := step.Times(float64(i))
		row = append(row, m.Move(offset.X, offset.Y, offset.Z)...)
	}
	return row
}
