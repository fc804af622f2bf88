package paint

import "math"

// Point is a place on a plane.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Path returns the points whose coordinates are listed as x, y, x, y and so on.
func Path(coordinates ...float64) []Point {
	points := make([]Point, len(coordinates)/2)
	for i := range points {
		points[i] = Point{coordinates[2*i], coordinates[2*i+1]}
	}
	return points
}

// Length returns how far (x, y) is from the origin.
func Length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Shape gives the distance from a place to a figure's edge, negative inside the figure.
type Shape func(x, y float64) float64

// Disc returns a filled circle.
func Disc(cx, cy, radius float64) Shape {
	return func(x, y float64) float64 { return Length(x-cx, y-cy) - radius }
}

// Rect returns a filled rectangle.
func Rect(x0, y0, x1, y1 float64) Shape {
	return func(x, y float64) float64 {
		dx, dy := max(x0-x, x-x1), max(y0-y, y-y1)
		return Length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0)
	}
}

// Stroke returns a line of the given width through the points of a Path.
func Stroke(width float64, coordinates ...float64) Shape {
	points := Path(coordinates...)
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := range len(points) - 1 {
			nearest = min(nearest, DistanceToLine(Point{x, y}, points[i], points[i+1]))
		}
		return nearest - width/2
	}
}

// DistanceToLine returns how far p is from the line that runs from a to b.
func DistanceToLine(p, a, b Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := Clamp(((p.X-a.X)*dx + (p.Y-a.Y)*dy) / (dx*dx + dy*dy))
	return Length(p.X-a.X-along*dx, p.Y-a.Y-along*dy)
}

// Polygon returns the figure whose corners are the points of a Path.
func Polygon(coordinates ...float64) Shape {
	corners := Path(coordinates...)
	return func(x, y float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			nearest = min(nearest, DistanceToLine(Point{x, y}, a, b))
			if (a.Y > y) != (b.Y > y) && x < a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				sign = -sign
			}
		}
		return sign * nearest
	}
}

// Star returns a five-pointed star that points up.
func Star(cx, cy, radius float64) Shape {
	var corners []float64
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := radius * (1 - 0.58*float64(i%2))
		corners = append(corners, cx+reach*sin, cy-reach*cos)
	}
	return Polygon(corners...)
}

// Union returns all that lies in any of the shapes.
func Union(shapes ...Shape) Shape {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, shape := range shapes {
			nearest = min(nearest, shape(x, y))
		}
		return nearest
	}
}

// Without returns s with a hole cut out.
func (s Shape) Without(hole Shape) Shape {
	return func(x, y float64) float64 { return max(s(x, y), -hole(x, y)) }
}

// Grown returns s with its edge pushed outward.
func (s Shape) Grown(by float64) Shape { return func(x, y float64) float64 { return s(x, y) - by } }

// Outline returns a line of the given width along the edge of s.
func (s Shape) Outline(width float64) Shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - width/2 }
}

// Moved returns s shifted by an offset.
func (s Shape) Moved(dx, dy float64) Shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

// Fourfold returns s and its three quarter turns round the origin.
func (s Shape) Fourfold() Shape {
	return func(x, y float64) float64 { return min(s(x, y), s(y, -x), s(-x, -y), s(-y, x)) }
}

// Cover returns how much of the pixel centred on (x, y) lies in s.
func (s Shape) Cover(x, y float64) float64 { return Clamp(0.5 - s(x, y)) }

// Fill paints a shape in one colour.
func (p *Picture) Fill(shape Shape, c Color) {
	p.Retouch(func(x, y float64, old Dot) Dot { return Ink(c, shape.Cover(x, y)).Over(old) })
}
