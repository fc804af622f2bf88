package model

import "github.com/panzer8/panzer8/tools/artgen/internal/paint"

// Face returns a flat convex polygon.
func (m *Material) Face(corners ...Vec) Mesh { return m.Leaf(Vec{}, corners...) }

// Leaf returns a flat convex polygon that is lit as if it faced the given way.
func (m *Material) Leaf(facing Vec, corners ...Vec) Mesh {
	corner := func(i int) vertex { return vertex{corners[i], facing.Unit(), corners[i]} }
	var mesh Mesh
	for i := 2; i < len(corners); i++ {
		mesh = append(mesh, triangle{[3]vertex{corner(0), corner(i - 1), corner(i)}, m})
	}
	return mesh
}

// Loft returns the solid stretched over convex rings that all have the same number of corners.
func (m *Material) Loft(rings ...[]Vec) Mesh {
	mesh := Join(m.Face(rings[0]...), m.Face(rings[len(rings)-1]...))
	for r, ring := range rings[1:] {
		for i := range ring {
			next := (i + 1) % len(ring)
			mesh = append(mesh, m.Face(rings[r][i], rings[r][next], ring[next], ring[i])...)
		}
	}
	return mesh
}

// Box returns a block with the given extent on each axis.
func (m *Material) Box(x0, x1, y0, y1, z0, z1 float64) Mesh {
	return m.Extrude(y0, y1, x0, z0, x1, z0, x1, z1, x0, z1)
}

// Extrude returns the solid between y0 and y1 whose side view is a convex path of x, z pairs.
func (m *Material) Extrude(y0, y1 float64, side ...float64) Mesh {
	var near, far []Vec
	for _, p := range paint.Path(side...) {
		near, far = append(near, Vec{p.X, y0, p.Y}), append(far, Vec{p.X, y1, p.Y})
	}
	return m.Loft(near, far)
}

// Armour returns a symmetric solid with sloped sides and a bevelled top. Its ground plan is given for one side,
// from back to front, as a convex path of x, y pairs; taper is the size of the top as a share of that plan.
func (m *Material) Armour(z0, z1, taper float64, halfPlan ...float64) Mesh {
	half := paint.Path(halfPlan...)
	middle := (half[0].X + half[len(half)-1].X) / 2
	ring := func(z, size float64) []Vec {
		corners := make([]Vec, 2*len(half))
		for i, p := range half {
			x := paint.Lerp(middle, p.X, size)
			corners[i], corners[len(corners)-1-i] = Vec{x, p.Y * size, z}, Vec{x, -p.Y * size, z}
		}
		return corners
	}
	const bevel = 0.7
	return m.Loft(ring(z0, 1), ring(z1-bevel, taper), ring(z1, taper-0.07))
}

// Lathe returns the smooth solid made by spinning a path of radius, z pairs, listed from the bottom up, round the Z axis.
func (m *Material) Lathe(outline ...float64) Mesh {
	path := paint.Path(outline...)
	sides := 6
	for _, p := range path {
		sides = max(sides, min(8+2*int(p.X), 28))
	}
	var mesh Mesh
	for i, high := range path[1:] {
		low := path[i]
		corner := func(p paint.Point, side int) vertex {
			out := Polar(360*float64(side)/float64(sides), 1)
			at := out.Times(p.X).Add(Vec{Z: p.Y})
			return vertex{at, out.Times(high.Y - low.Y).Add(Vec{Z: low.X - high.X}).Unit(), at}
		}
		for side := range sides {
			a, b, c, d := corner(low, side), corner(low, side+1), corner(high, side+1), corner(high, side)
			if low.X > 0 {
				mesh = append(mesh, triangle{[3]vertex{a, b, c}, m})
			}
			if high.X > 0 {
				mesh = append(mesh, triangle{[3]vertex{a, c, d}, m})
			}
		}
	}
	return mesh
}

// Drum returns an upright cylinder.
func (m *Material) Drum(radius, z0, z1 float64) Mesh {
	return m.Lathe(0, z0, radius, z0, radius, z1, 0, z1)
}

// Dome returns the upper half of a squashed ball that stands on z = 0.
func (m *Material) Dome(radius, height float64) Mesh {
	var outline []float64
	for step := range 5 {
		sin, cos := sincos(float64(step) * 18)
		outline = append(outline, radius*cos, height*sin)
	}
	return m.Lathe(append(outline, 0, height)...)
}

// Tube returns a cylinder along the X axis.
func (m *Material) Tube(radius, x0, x1 float64) Mesh { return m.Drum(radius, x0, x1).Pitch(-90) }

// Beam returns a square bar between two places.
func (m *Material) Beam(width float64, from, to Vec) Mesh {
	along := to.Sub(from).Unit()
	side := along.cross(Vec{0.01, 0.02, 1}).Unit().Times(width / 2)
	up := along.cross(side)
	end := func(p Vec) []Vec {
		return []Vec{p.Add(side).Add(up), p.Add(side).Sub(up), p.Sub(side).Sub(up), p.Sub(side).Add(up)}
	}
	return m.Loft(end(from), end(to))
}
