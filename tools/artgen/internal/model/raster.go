package model

import (
	"image"
	"math"
)

// hit is the nearest surface found at one sample.
type hit struct {
	nearness float32
	u, v     float32 // the weights of the triangle's second and third corner
	triangle int32   // counted from 1; 0 where nothing is
}

// raster is a depth buffer that is just large enough for a projected mesh.
type raster struct {
	pixels image.Rectangle
	rect   image.Rectangle // pixels, counted in samples
	hits   []hit
}

// rasterise finds the nearest triangle at samples x samples places in each pixel.
func rasterise(mesh Mesh, project func(Vec) Vec, samples int) *raster {
	projected := make([][3]Vec, len(mesh))
	var pixels image.Rectangle
	for i := range mesh {
		for c := range projected[i] {
			p := project(mesh[i].corners[c].at)
			x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
			pixels = pixels.Union(image.Rect(x, y, x+1, y+1))
			projected[i][c] = Vec{p.X * float64(samples), p.Y * float64(samples), p.Z}
		}
	}
	r := &raster{pixels: pixels, rect: image.Rectangle{Min: pixels.Min.Mul(samples), Max: pixels.Max.Mul(samples)}}
	r.hits = make([]hit, r.rect.Dx()*r.rect.Dy())
	for i, corners := range projected {
		r.fill(corners[0], corners[1], corners[2], int32(i+1))
	}
	return r
}

func (r *raster) fill(a, b, c Vec, triangle int32) {
	const overlap = 1e-7 // closes the cracks between neighbouring triangles
	ab, ac := b.Sub(a), c.Sub(a)
	area := ab.X*ac.Y - ab.Y*ac.X
	if math.Abs(area) < overlap {
		return
	}
	perArea := 1 / area
	left, right := int(math.Ceil(min(a.X, b.X, c.X)-0.5)), int(math.Floor(max(a.X, b.X, c.X)-0.5))
	top, bottom := int(math.Ceil(min(a.Y, b.Y, c.Y)-0.5)), int(math.Floor(max(a.Y, b.Y, c.Y)-0.5))
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			dx, dy := float64(x)+0.5-a.X, float64(y)+0.5-a.Y
			u, v := (dx*ac.Y-dy*ac.X)*perArea, (dy*ab.X-dx*ab.Y)*perArea
			if u < -overlap || v < -overlap || u+v > 1+overlap {
				continue
			}
			nearness := float32(a.Z + u*ab.Z + v*ac.Z)
			if old := &r.hits[r.offset(x, y)]; old.triangle == 0 || nearness > old.nearness {
				*old = hit{nearness, float32(u), float32(v), triangle}
			}
		}
	}
}

func (r *raster) offset(x, y int) int { return (y-r.rect.Min.Y)*r.rect.Dx() + x - r.rect.Min.X }

func (r *raster) at(x, y int) hit {
	if !image.Pt(x, y).In(r.rect) {
		return hit{}
	}
	return r.hits[r.offset(x, y)]
}

// blend returns what lies at the hit, given what lies at the corners of its triangle.
func (h hit) blend(a, b, c Vec) Vec {
	return a.Add(b.Sub(a).Times(float64(h.u))).Add(c.Sub(a).Times(float64(h.v)))
}
