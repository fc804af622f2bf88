package terrain

import "image"

// TileSize is the side of a tile in world pixels.
const TileSize = 32

// Tile is a place on the map, counted in tiles from the north-west corner.
type Tile struct{ X, Y int }

// Pixel is a place in the world, counted in pixels from the north-west corner.
type Pixel struct{ X, Y int }

// Add returns t moved by an offset.
func (t Tile) Add(offset Tile) Tile { return Tile{t.X + offset.X, t.Y + offset.Y} }

// Sub returns the offset that leads from origin to t.
func (t Tile) Sub(origin Tile) Tile { return Tile{t.X - origin.X, t.Y - origin.Y} }

// Centre returns where a resting unit stands on t.
func (t Tile) Centre() Pixel {
	return Pixel{t.X*TileSize + TileSize/2, t.Y*TileSize + TileSize/2}
}

// Steps returns how many steps lead from t to other over open ground. A diagonal step counts as one.
func (t Tile) Steps(other Tile) int {
	return max(t.X-other.X, other.X-t.X, t.Y-other.Y, other.Y-t.Y)
}

// Add returns p moved by an offset.
func (p Pixel) Add(offset Pixel) Pixel { return Pixel{p.X + offset.X, p.Y + offset.Y} }

// Sub returns the offset that leads from origin to p.
func (p Pixel) Sub(origin Pixel) Pixel { return Pixel{p.X - origin.X, p.Y - origin.Y} }

// Tile returns the tile that holds p. Pixels west or north of the map give negative tiles.
func (p Pixel) Tile() Tile {
	const shift = 5 // a shift rounds down where a division would round toward zero
	return Tile{p.X >> shift, p.Y >> shift}
}

// DistanceSquared returns the square of the distance between p and other.
func (p Pixel) DistanceSquared(other Pixel) int64 {
	dx, dy := int64(p.X-other.X), int64(p.Y-other.Y)
	return dx*dx + dy*dy
}

// In reports whether p lies in area, a rectangle of world pixels.
func (p Pixel) In(area image.Rectangle) bool { return image.Point(p).In(area) }

// Direction is one of the eight ways a unit can step.
type Direction uint8

// The directions, counter-clockwise from east.
const (
	East Direction = iota
	NorthEast
	North
	NorthWest
	West
	SouthWest
	South
	SouthEast
)

// Directions is the number of directions: `for d := range Directions` visits each.
const Directions Direction = 8

// Offset returns the tile offset of one step in direction d.
func (d Direction) Offset() Tile {
	x := [Directions]int8{1, 1, 0, -1, -1, -1, 0, 1}
	y := [Directions]int8{0, -1, -1, -1, 0, 1, 1, 1}
	return Tile{int(x[d%Directions]), int(y[d%Directions])}
}

// Toward returns the direction of the straight or diagonal step from t toward other, or East if they are the same tile.
func (t Tile) Toward(other Tile) Direction {
	compass := [3][3]Direction{
		{NorthWest, North, NorthEast},
		{West, East, East},
		{SouthWest, South, SouthEast},
	}
	return compass[min(max(other.Y-t.Y, -1), 1)+1][min(max(other.X-t.X, -1), 1)+1]
}
