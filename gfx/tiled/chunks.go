package tiled

import (
	"fmt"
	"image"
)

// maxCellDistance keeps the pixel position of any cell of an infinite map within maxPixels.
const maxCellDistance = maxPixels / maxTileSide

// chunkXML is a rectangle of an infinite map's layer.
type chunkXML struct {
	cellsXML
	X      int `xml:"x,attr"`
	Y      int `xml:"y,attr"`
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
}

// block is a rectangle of cells, in rows from the top.
type block struct {
	bounds image.Rectangle
	cells  []globalID
}

func (b block) place(i int) image.Point {
	return b.bounds.Min.Add(image.Pt(i%b.bounds.Dx(), i/b.bounds.Dx()))
}

func (b block) index(p image.Point) int {
	return (p.Y-b.bounds.Min.Y)*b.bounds.Dx() + p.X - b.bounds.Min.X
}

// readChunks joins a layer's chunks into the least rectangle that holds its tiles.
func (l *mapLoader) readChunks(data *dataXML) (whole block, err error) {
	chunks := make([]block, len(data.Chunks))
	for i, doc := range data.Chunks {
		if min(doc.Width, doc.Height) < 1 || min(doc.X, doc.Y) < -maxCellDistance || max(doc.X, doc.Y, doc.Width, doc.Height) > maxCellDistance {
			return whole, fmt.Errorf("the chunk at %d, %d has no size, or is past the limit of %d cells from the origin", doc.X, doc.Y, maxCellDistance)
		}
		if chunks[i], err = l.readBlock(data, &doc.cellsXML, image.Rect(doc.X, doc.Y, doc.X+doc.Width, doc.Y+doc.Height)); err != nil {
			return whole, fmt.Errorf("the chunk at %d, %d: %w", doc.X, doc.Y, err)
		}
		for j, id := range chunks[i].cells {
			if at := chunks[i].place(j); id&idMask != 0 {
				whole.bounds = whole.bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
	}
	if err := l.spendCells(whole.bounds); err != nil {
		return whole, err
	}
	whole.cells = make([]globalID, whole.bounds.Dx()*whole.bounds.Dy())
	for _, chunk := range chunks {
		for i, id := range chunk.cells {
			if id&idMask != 0 {
				whole.cells[whole.index(chunk.place(i))] = id
			}
		}
	}
	return whole, nil
}

// paintedBounds returns the least rectangle that holds the tiles of all layers.
func (m *Map) paintedBounds() (all image.Rectangle) {
	for _, layer := range m.Layers {
		all = all.Union(layer.bounds)
	}
	return all
}
