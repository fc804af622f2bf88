package model

// Camera decides where places in space appear in a picture.
type Camera interface {
	// Project returns a place's pixel as X and Y, and as Z a value that is larger for nearer places.
	Project(Vec) Vec
	// toward returns the direction from a place to the viewer.
	toward(Vec) Vec
}

// Overhead is the game's view from high up in the south, without perspective.
type Overhead struct {
	Depth  float64 // pixels down the screen for each unit south
	Height float64 // pixels up the screen for each unit of height
}

// Project implements Camera.
func (c Overhead) Project(p Vec) Vec {
	return Vec{p.X, p.Y*c.Depth - p.Z*c.Height, p.Y*c.Height + p.Z*c.Depth}
}

func (c Overhead) toward(Vec) Vec { return Vec{0, c.Height, c.Depth}.Unit() }

// Lens is a view with perspective. What it aims at appears at pixel (0, 0).
type Lens struct {
	eye, right, down, ahead Vec
	focalLength             float64
}

// NewLens returns a camera at eye that aims at target. The focal length is in pixels.
func NewLens(eye, target Vec, focalLength float64) *Lens {
	ahead := target.Sub(eye).Unit()
	right := Vec{Z: 1}.cross(ahead).Unit()
	return &Lens{eye, right, right.cross(ahead), ahead, focalLength}
}

// Project implements Camera.
func (c *Lens) Project(p Vec) Vec {
	p = p.Sub(c.eye)
	scale := c.focalLength / p.dot(c.ahead)
	return Vec{p.dot(c.right) * scale, p.dot(c.down) * scale, scale}
}

func (c *Lens) toward(p Vec) Vec { return c.eye.Sub(p).Unit() }

// Ground returns the place at height 0 that appears at a pixel, or false if the pixel shows the sky.
func (c *Lens) Ground(x, y float64) (Vec, bool) {
	ray := c.ahead.Times(c.focalLength).Add(c.right.Times(x)).Add(c.down.Times(y))
	return c.eye.Sub(ray.Times(c.eye.Z / ray.Z)), ray.Z < 0
}
