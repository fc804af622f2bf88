// Package tilemap draws layers of tiles: flat and scrolling, turned and scaled, or as ground seen in perspective (Mode 7).
//
// A [Layer] is a grid of tiles of any size, which may have holes, be flipped and be animated. [Load] reads all layers of a map
// from the Tiled editor; [NewLayer] and [FromPicture] make one in code.
//
// Drawing is clipped to the destination, and allocates only the first time that a tile is shown in some way. It changes nothing
// in the layer, so goroutines may draw one at once. Each method takes now, the time since all animations started.
package tilemap

import (
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sheet"
)

// The limits of a layer.
const (
	maxCells  = 1 << 23
	maxExtent = 1 << 24 // pixels a side
)

// Tile is what a cell can hold. Its pictures and its Offset must keep their size and value once it is in a layer.
//
// A tile that is not the size of a cell shares its bottom-left corner, as in Tiled, and may reach into other cells.
type Tile struct {
	// Sprite is the tile's picture, unless Animation has frames.
	Sprite    *gfx.Sprite
	Animation sheet.Animation
	// Offset moves the picture, in pixels.
	Offset image.Point
	// Class and Properties are for the game, such as "solid" or "coin".
	Class      string
	Properties map[string]string
}

// Cell is a tile as it lies in a layer. The zero Cell is empty.
type Cell struct {
	Tile *Tile
	Flip gfx.Flip
}

// Class returns the class of the cell's tile, or "" if it is empty.
func (c Cell) Class() string {
	if c.Tile == nil {
		return ""
	}
	return c.Tile.Class
}

// Sprite returns what the cell shows at a time, or nil if it is empty.
func (c Cell) Sprite(now time.Duration) *gfx.Sprite {
	if c.Tile == nil {
		return nil
	}
	sprite := c.Tile.Sprite
	if len(c.Tile.Animation.Frames) > 0 {
		sprite = c.Tile.Animation.At(now)
	}
	if c.Flip != 0 {
		sprite = sprite.Flipped(c.Flip)
	}
	return sprite
}

// Layer is a grid of cells in the game's world, which is measured in pixels. The zero Layer has no cells.
type Layer struct {
	Name       string
	Properties map[string]string
	// Hidden makes [Map.Draw] leave the layer out.
	Hidden bool
	// Offset is where the top-left corner of the first cell is in the world.
	Offset image.Point
	// WrapX and WrapY repeat the layer without end.
	WrapX, WrapY bool
	// ParallaxX and ParallaxY are how far [Layer.Draw] scrolls for each pixel that the camera moves: 1 for the ground that
	// actors stand on, less for what is far away, and 0 to stand still. A new layer has 1.
	ParallaxX, ParallaxY float64
	// LineScroll is added to the scroll of [Layer.Draw], one entry for each row of the destination, as for waves or haze.
	// Rows past its end get nothing added.
	LineScroll []image.Point

	size, cellSize image.Point
	cells          []Cell
	reach          image.Rectangle // around all that any cell draws, from its top-left corner
	parallaxOrigin image.Point     // as in Tiled, unless it is zero
}

// NewLayer returns a layer of empty cells, each of a size in pixels. It panics unless all sides are at least 1, and there are
// at most 8,388,608 cells, and 16,777,216 pixels a side.
func NewLayer(columns, rows int, cellSize image.Point) *Layer {
	size := image.Pt(columns, rows)
	if err := checkSize(size, cellSize); err != nil {
		panic("tilemap: " + err.Error())
	}
	return &Layer{ParallaxX: 1, ParallaxY: 1, size: size, cellSize: cellSize, cells: make([]Cell, columns*rows)}
}

func checkSize(size, cell image.Point) error {
	if min(size.X, size.Y, cell.X, cell.Y) < 1 || size.X > maxCells/size.Y || size.X > maxExtent/cell.X || size.Y > maxExtent/cell.Y {
		return fmt.Errorf("%d x %d cells of %d x %d pixels: the limits are 1 to %d cells, and 1 to %d pixels a side in all",
			size.X, size.Y, cell.X, cell.Y, maxCells, maxExtent)
	}
	return nil
}

// FromPicture returns a layer whose only cell is a copy of a picture, such as a backdrop or a race track.
// Pixels of its Key are holes.
func FromPicture(picture *gfx.Surface) *Layer {
	l := NewLayer(1, 1, image.Pt(max(picture.Width(), 1), max(picture.Height(), 1)))
	l.Set(0, 0, Cell{Tile: &Tile{Sprite: picture.Sprite()}})
	return l
}

// Size returns the number of columns and rows.
func (l *Layer) Size() image.Point { return l.size }

// CellSize returns the width and height of a cell in pixels.
func (l *Layer) CellSize() image.Point { return l.cellSize }

// Bounds returns the pixels of the world that the cells cover, without their repeats.
func (l *Layer) Bounds() image.Rectangle {
	return image.Rectangle{Max: l.corner(l.size.X, l.size.Y)}.Add(l.Offset)
}

func (l *Layer) corner(column, row int) image.Point {
	return image.Pt(column*l.cellSize.X, row*l.cellSize.Y)
}

// At returns a cell. Outside the layer it is empty, unless the layer wraps that way.
func (l *Layer) At(column, row int) Cell {
	if cell := l.cell(column, row); cell != nil {
		return *cell
	}
	return Cell{}
}

// Set changes the cell that [Layer.At] returns, if there is one.
func (l *Layer) Set(column, row int, cell Cell) {
	place := l.cell(column, row)
	if place == nil {
		return
	}
	if *place = cell; cell.Tile == nil {
		return
	}
	l.makeRoom(cell, cell.Tile.Sprite)
	for _, frame := range cell.Tile.Animation.Frames {
		l.makeRoom(cell, frame.Sprite)
	}
}

func (l *Layer) makeRoom(cell Cell, sprite *gfx.Sprite) {
	size := sprite.Size()
	if cell.Flip&gfx.FlipDiagonal != 0 {
		size.X, size.Y = size.Y, size.X
	}
	l.reach = l.reach.Union(l.place(cell.Tile, size))
}

// place returns what a tile's picture of a size covers, from the top-left corner of its cell.
func (l *Layer) place(tile *Tile, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(image.Pt(tile.Offset.X, tile.Offset.Y+l.cellSize.Y-size.Y))
}

func (l *Layer) cell(column, row int) *Cell {
	column, inColumns := wrap(column, l.size.X, l.WrapX)
	row, inRows := wrap(row, l.size.Y, l.WrapY)
	if !inColumns || !inRows {
		return nil
	}
	return &l.cells[row*l.size.X+column]
}

// wrap returns which of count cells number i is, if any.
func wrap(i, count int, wraps bool) (int, bool) {
	if uint(i) < uint(count) {
		return i, true
	}
	if !wraps || count == 0 {
		return 0, false
	}
	return i - floorDiv(i, count)*count, true
}

// floorDiv divides by a number above 0, and rounds down.
func floorDiv(n, by int) int {
	switch {
	case uint64(n) < 1<<32:
		return int(uint32(n) / uint32(by)) // several times faster than in 64 bits
	case n < 0:
		return -1 - floorDiv(-1-n, by)
	}
	return n / by
}

// Locate returns the cell that holds a pixel of the world, which may be outside the layer. Parallax plays no part.
// So the class of the tile at a pixel is l.At(l.Locate(pixel)).Class().
func (l *Layer) Locate(pixel image.Point) (column, row int) { return l.locate(pixel.Sub(l.Offset)) }

func (l *Layer) locate(p image.Point) (column, row int) {
	return floorDiv(p.X, max(l.cellSize.X, 1)), floorDiv(p.Y, max(l.cellSize.Y, 1))
}

// cellsUnder returns the columns and rows of the cells that hold some pixel of an area, which counts from the first cell.
func (l *Layer) cellsUnder(area image.Rectangle) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	left, top := l.locate(area.Min)
	right, bottom := l.locate(area.Max.Sub(image.Pt(1, 1)))
	if !l.WrapX {
		left, right = max(left, 0), min(right, l.size.X-1)
	}
	if !l.WrapY {
		top, bottom = max(top, 0), min(bottom, l.size.Y-1)
	}
	return image.Rectangle{Min: image.Pt(left, top), Max: image.Pt(right+1, bottom+1)}
}

// Touches reports whether an area of the world overlaps a cell whose tile has a class, as when an actor runs into a wall.
// Whole cells count, whatever holes their tiles have. Parallax plays no part.
func (l *Layer) Touches(area image.Rectangle, class string) bool {
	cells := l.cellsUnder(area.Sub(l.Offset))
	for row := cells.Min.Y; row < min(cells.Max.Y, cells.Min.Y+l.size.Y); row++ {
		for column := cells.Min.X; column < min(cells.Max.X, cells.Min.X+l.size.X); column++ {
			if tile := l.At(column, row).Tile; tile != nil && tile.Class == class {
				return true
			}
		}
	}
	return false
}
