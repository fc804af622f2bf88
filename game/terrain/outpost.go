package terrain

import "image"

// Outpost is a base that can be captured. Its buildings are ordinary tiles, laid out round Location in the same way on every map.
type Outpost struct {
	Name     string
	Location Tile
}

// Pad returns the helipad that captures the outpost, in world pixels.
func (o Outpost) Pad() image.Rectangle { return o.area(176, 16, 272, 80) }

// Compound returns the whole base, in world pixels.
func (o Outpost) Compound() image.Rectangle { return o.area(-400, -144, 304, 240) }

// Factory returns the building that opens the production window, in world pixels.
func (o Outpost) Factory() image.Rectangle { return o.area(-224, -128, 64, 32) }

// PadCentre returns a tile in the middle of the pad.
func (o Outpost) PadCentre() Tile { return o.Location.Add(Tile{7, 1}) }

// Exit returns the tile where new units appear.
func (o Outpost) Exit() Tile { return o.Location.Add(Tile{1, 3}) }

// DefaultRally returns where new units gather until the owner chooses another place. It may be blocked or off the map.
func (o Outpost) DefaultRally() Tile { return o.Location.Add(Tile{13, 13}) }

func (o Outpost) area(x0, y0, x1, y1 int) image.Rectangle {
	return image.Rect(x0, y0, x1, y1).Add(image.Point(o.Location.Centre()))
}
