package model

import (
	"math"

	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Light is a sun and the sky round it.
type Light struct {
	Toward   Vec // the direction of the sun
	Sun, Sky paint.Color
}

// Daylight is the light on the battlefield. The sun stands in the east, since the game throws shadows to the west.
func Daylight() Light {
	return Light{V(0.62, 0.2, 0.76).Unit(), paint.Color{R: 0.76, G: 0.72, B: 0.62}, paint.Color{R: 0.46, G: 0.49, B: 0.55}}
}

// Studio renders meshes.
type Studio struct {
	Camera  Camera
	Light   Light
	Samples int // along each side of a pixel
	Crease  int // how many pixels the dusk in corners and creases reaches
}

// Shadow returns as cover the shadow that a mesh casts on level ground at the given height.
func (s Studio) Shadow(mesh Mesh, ground float64) *paint.Picture {
	onGround := func(p Vec) Vec {
		return s.Camera.Project(p.Sub(s.Light.Toward.Times(max(p.Z-ground, 0) / s.Light.Toward.Z)))
	}
	return s.develop(rasterise(mesh, onGround, s.Samples), func(int, int) paint.Color { return paint.Color{} })
}

// Render returns a lit picture of a mesh.
func (s Studio) Render(mesh Mesh) *paint.Picture {
	shot := &shot{Studio: s, mesh: mesh, view: rasterise(mesh, s.Camera.Project, s.Samples)}
	shot.fromSun = rasterise(mesh, shot.seenFromSun, sunSamples)
	shot.faceNormals = make([]Vec, len(mesh))
	for i := range mesh {
		shot.faceNormals[i] = mesh[i].faceNormal()
	}
	return s.develop(shot.view, shot.colorAt)
}

// develop averages the samples of each pixel.
func (s Studio) develop(r *raster, colorAt func(x, y int) paint.Color) *paint.Picture {
	picture := paint.NewPicture(r.pixels)
	share := 1 / float64(s.Samples*s.Samples)
	for y := r.pixels.Min.Y; y < r.pixels.Max.Y; y++ {
		for x := r.pixels.Min.X; x < r.pixels.Max.X; x++ {
			var dot paint.Dot
			for i := range s.Samples * s.Samples {
				if sx, sy := x*s.Samples+i%s.Samples, y*s.Samples+i/s.Samples; r.hits[r.offset(sx, sy)].triangle != 0 {
					dot.Color = dot.Color.Add(colorAt(sx, sy).Times(share))
					dot.Cover += share
				}
			}
			picture.Set(x, y, dot)
		}
	}
	return picture
}

// sunSamples is how finely the shadow map divides one unit of the ground.
const sunSamples = 2

// shot is one rendering in progress.
type shot struct {
	Studio
	mesh          Mesh
	faceNormals   []Vec
	view, fromSun *raster
}

func (s *shot) colorAt(x, y int) paint.Color {
	h := s.view.at(x, y)
	t := &s.mesh[h.triangle-1]
	a, b, c := &t.corners[0], &t.corners[1], &t.corners[2]
	place := h.blend(a.at, b.at, c.at)
	eye := s.Camera.toward(place)
	normal := s.faceNormals[h.triangle-1]
	if a.normal != (Vec{}) {
		normal = h.blend(a.normal, b.normal, c.normal).Unit()
	} else if normal.dot(eye) < 0 {
		normal = normal.Times(-1)
	}

	sun := max(normal.dot(s.Light.Toward), 0)
	if sun > 0 && s.inShadow(place.Add(normal.Times(0.5))) {
		sun = 0
	}
	open := s.openness(x, y, place, normal)
	sky := (0.62 + 0.16*normal.Z + 0.3*normal.dot(eye)) * open
	light := s.Light.Sky.Times(sky).Add(s.Light.Sun.Times(sun * (1 + open) / 2))
	color := t.material.ColorAt(h.blend(a.grain, b.grain, c.grain)).Under(light)
	if sun > 0 && t.material.Gloss > 0 {
		glint := max(normal.dot(eye.Add(s.Light.Toward).Unit()), 0)
		for range 5 {
			glint *= glint
		}
		color = color.Add(s.Light.Sun.Times(glint * t.material.Gloss))
	}
	return color
}

// seenFromSun slides a place along the sun's rays to the ground, and keeps its height as its nearness.
func (s *shot) seenFromSun(p Vec) Vec {
	onGround := p.Sub(s.Light.Toward.Times(p.Z / s.Light.Toward.Z))
	return Vec{onGround.X, onGround.Y, p.Z}
}

func (s *shot) inShadow(place Vec) bool {
	p := s.seenFromSun(place)
	blocker := s.fromSun.at(int(math.Floor(p.X*sunSamples)), int(math.Floor(p.Y*sunSamples)))
	return blocker.triangle != 0 && float64(blocker.nearness) > p.Z+0.2
}

// openness guesses how much sky a place sees, from the surfaces that rise above it nearby in the picture.
func (s *shot) openness(x, y int, place, normal Vec) float64 {
	open := 1.0
	reach := s.Crease * s.Samples
	for _, step := range [...][2]int{{4, 1}, {-1, 4}, {-4, -1}, {1, -4}, {2, -2}, {-2, 2}} {
		h := s.view.at(x+step[0]*reach/4, y+step[1]*reach/4)
		if h.triangle == 0 {
			continue
		}
		corners := &s.mesh[h.triangle-1].corners
		rise := h.blend(corners[0].at, corners[1].at, corners[2].at).Sub(place).Unit().dot(normal)
		open -= 0.24 * paint.Clamp(rise-0.15)
	}
	return max(open, 0.25)
}
