package aseprite

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/palette"
)

const (
	chunkOldPalette, chunkVGAPalette, chunkPalette = 0x0004, 0x0011, 0x2019
	chunkLayer, chunkCel, chunkTags, chunkTileset  = 0x2004, 0x2005, 0x2018, 0x2023
)

// readChunk skips the chunks that do not bear on the picture, such as slices and notes.
func (f *File) readChunk(kind uint16, r *fields) error {
	switch kind {
	case chunkOldPalette:
		f.readOldPalette(r, 0xFF)
	case chunkVGAPalette:
		f.readOldPalette(r, 0x3F)
	case chunkPalette:
		f.readPalette(r)
	case chunkTags:
		f.readTags(r)
	case chunkLayer:
		return f.readLayer(r)
	case chunkCel:
		return f.readCel(r)
	case chunkTileset:
		return f.readTileset(r)
	}
	return nil
}

func (f *File) readOldPalette(r *fields, brightest int) {
	if f.hasPalette {
		return
	}
	var packets uint16
	r.read(&packets)
	f.colors = slices.Clone(f.colors)
	for index := 0; packets > 0 && r.err == nil; packets-- {
		var packet struct{ Skip, Count uint8 }
		r.read(&packet)
		index += int(packet.Skip)
		scaled := func(channel byte) byte { return byte(min((int(channel)*0xFF+brightest/2)/brightest, 0xFF)) }
		for c := range slices.Chunk(r.take(3*(int64(packet.Count-1)+1)), 3) { // a count of 0 is 256
			f.setColor(index, color.NRGBA{R: scaled(c[0]), G: scaled(c[1]), B: scaled(c[2]), A: 0xFF})
			index++
		}
	}
}

func (f *File) readPalette(r *fields) {
	const isNamed = 1
	var h struct {
		_, First, Last uint32
		_              [8]byte
	}
	r.read(&h)
	f.colors, f.hasPalette = slices.Clone(f.colors), true
	for index := h.First; index <= min(h.Last, palette.Size-1) && r.err == nil; index++ {
		var entry struct {
			Flags uint16
			Color color.NRGBA
		}
		if r.read(&entry); entry.Flags&isNamed != 0 {
			r.text()
		}
		f.setColor(int(index), entry.Color)
	}
}

// setColor leaves out the entries that no pixel can name.
func (f *File) setColor(index int, c color.NRGBA) {
	if index < palette.Size {
		f.colors = padded(f.colors, index)
		f.colors[index] = c
	}
}

// padded adds black to a palette until it has an index.
func padded(colors color.Palette, index int) color.Palette {
	for len(colors) <= index {
		colors = append(colors, color.NRGBA{A: 0xFF})
	}
	return colors
}

func (f *File) readTags(r *fields) {
	var h struct {
		Count uint16
		_     [8]byte
	}
	r.read(&h)
	f.Tags = nil
	for ; h.Count > 0 && r.err == nil; h.Count-- {
		var tag struct {
			From, To  uint16
			Direction uint8
			Repeat    uint16
			_         [10]byte
		}
		r.read(&tag)
		direction := map[uint8]string{1: "reverse", 2: "pingpong", 3: "pingpong_reverse"}[tag.Direction]
		f.Tags = append(f.Tags, sheet.Tag{Name: r.text(), From: int(tag.From), To: int(tag.To), Direction: direction, Repeat: int(tag.Repeat)})
	}
}

type layerHeader struct {
	Flags, Kind, Depth uint16
	_                  [4]byte
	Blend              blendMode
	Opacity            uint8
	_                  [3]byte
}

const (
	isVisible, isBackground, isReference = 1, 8, 64 // in a layer's Flags
	groupLayer, tileLayer                = 1, 2     // its Kind
)

type layer struct {
	layerHeader
	name     string
	number   int
	tileset  uint32
	children []*layer
}

func (f *File) readLayer(r *fields) error {
	l := &layer{number: len(f.layers)}
	r.read(&l.layerHeader)
	if l.name = r.text(); l.Kind == tileLayer {
		r.read(&l.tileset)
	}
	if f.header.Flags&layersHaveOpacity == 0 || l.Flags&isBackground != 0 {
		l.Opacity = 0xFF
	}
	switch {
	case len(f.layers) == maxLayers || l.Depth > maxNesting:
		return fmt.Errorf("the limits are %d layers, in groups %d deep", maxLayers, maxNesting)
	case l.Blend > divide:
		return fmt.Errorf("layer %q has the unknown blend mode %d", l.name, l.Blend)
	}
	if l.Depth > 0 {
		parent := f.lastLayerAbove(l.Depth)
		if parent == nil || parent.Kind != groupLayer || parent.Depth != l.Depth-1 {
			return fmt.Errorf("layer %q is in a group that is missing", l.name)
		}
		parent.children = append(parent.children, l)
	}
	f.layers = append(f.layers, l)
	return nil
}

func (f *File) lastLayerAbove(depth uint16) *layer {
	for _, l := range slices.Backward(f.layers) {
		if l.Depth < depth {
			return l
		}
	}
	return nil
}

const plainCel, linkedCel, packedCel, tileCel = 0, 1, 2, 3

type cel struct {
	at      image.Point
	opacity uint8
	lift    int // by how many layers it is drawn later than its own

	kind uint16
	size image.Point // in pixels, or in tiles
	bits tileBits
	data []byte
}

func (f *File) readCel(r *fields) error {
	var h struct {
		Layer   uint16
		X, Y    int16
		Opacity uint8
		Kind    uint16
		Lift    int16
		_       [5]byte
	}
	r.read(&h)
	if f.cels++; f.cels > maxCels {
		return fmt.Errorf("there are more cels than the limit of %d", maxCels)
	}
	if int(h.Layer) >= len(f.layers) || h.Kind > tileCel {
		return errors.New("a cel has an unknown layer or kind")
	}
	c, current := cel{kind: h.Kind}, len(f.frames)-1
	if h.Kind == linkedCel {
		var earlier uint16
		if r.read(&earlier); int(earlier) >= current || f.frames[earlier].cels[int(h.Layer)] == nil {
			return fmt.Errorf("layer %q is linked to frame %d, which has no earlier cel", f.layers[h.Layer].name, int(earlier)+1)
		}
		c = *f.frames[earlier].cels[int(h.Layer)]
	} else {
		var size struct{ Width, Height uint16 }
		if r.read(&size); h.Kind == tileCel {
			r.read(&c.bits)
		}
		c.size, c.data = image.Pt(int(size.Width), int(size.Height)), r.rest
	}
	c.at, c.opacity, c.lift = image.Pt(int(h.X), int(h.Y)), h.Opacity, int(h.Lift)
	f.frames[current].cels[int(h.Layer)] = &c
	return nil
}
