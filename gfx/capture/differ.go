package capture

import (
	"image"
	"image/color"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// unchanged is the transparent index of a frame.
const unchanged = 0

// differ makes frames of the pixels whose colour has changed, each frame with a colour table of its own.
type differ struct {
	shown   []color.RGBA // what a viewer sees; transparent before the first frame
	frame   *image.Paletted
	indices map[palette.RGB]uint8 // into the frame's table
}

func newDiffer(size image.Point) *differ {
	return &differ{
		shown:   make([]color.RGBA, size.X*size.Y),
		frame:   image.NewPaletted(image.Rectangle{Max: size}, nil),
		indices: map[palette.RGB]uint8{},
	}
}

// next returns a frame that the next call reuses.
func (d *differ) next(screen *gfx.Surface, lines palette.Lines) *image.Paletted {
	d.frame.Palette = append(d.frame.Palette[:0], color.RGBA{})
	clear(d.frame.Pix)
	clear(d.indices)
	var (
		current *palette.Palette
		inFrame [palette.Size]uint8 // for the indices of current that have been looked up
	)
	for y, colors := range lines.Rows(screen.Height()) {
		if colors != current {
			current, inFrame = colors, [palette.Size]uint8{}
		}
		shown, changes := d.shown[y*screen.Width():], d.frame.Pix[y*d.frame.Stride:]
		for x, index := range screen.Row(y) {
			if shown[x] == opaque(colors[index]) {
				continue
			}
			if inFrame[index] == unchanged {
				inFrame[index] = d.indexOf(colors[index])
			}
			changes[x], shown[x] = inFrame[index], d.frame.Palette[inFrame[index]].(color.RGBA)
		}
	}
	return d.frame
}

// indexOf finds a colour in the frame's table or adds it. In a full table it settles for the nearest.
func (d *differ) indexOf(c palette.RGB) uint8 {
	index, known := d.indices[c]
	switch {
	case known:
		return index
	case len(d.frame.Palette) < palette.Size:
		index = uint8(len(d.frame.Palette))
		d.frame.Palette = append(d.frame.Palette, opaque(c))
	default:
		index = uint8(1 + d.frame.Palette[1:].Index(c))
	}
	d.indices[c] = index
	return index
}

func opaque(c palette.RGB) color.RGBA { return color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff} }
