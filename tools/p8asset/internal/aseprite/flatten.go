package aseprite

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// Flatten returns each frame as it shows: an *image.Paletted for an indexed file, and else an *image.NRGBA.
// If only names a layer or group, that alone is drawn, even if it is hidden.
func (f *File) Flatten(only string) (frames []image.Image, warnings []string, err error) {
	roots := slices.DeleteFunc(slices.Clone(f.layers), func(l *layer) bool { return l.Depth > 0 || !l.shows() })
	if only != "" {
		number := slices.Index(f.LayerNames(), only)
		if number < 0 {
			return nil, nil, fmt.Errorf("it has no layer %q, only %q", only, f.LayerNames())
		}
		roots = f.layers[number:][:1]
	}
	p := &painter{File: f, room: maxDrawnPixels}
	for number, frame := range f.frames {
		canvas := p.blankCanvas()
		if err := p.paint(canvas, roots, frame); err != nil {
			return nil, nil, fmt.Errorf("frame %d: %w", number+1, err)
		}
		frames = append(frames, canvas)
	}
	if f.header.Bits == indexedBits {
		f.givePalettes(frames, slices.ContainsFunc(roots, func(l *layer) bool { return l.Flags&isBackground != 0 }))
	}
	if p.leftUnmixed {
		warnings = append(warnings, "it is indexed, so the opacity and blend modes of its layers are left out; in RGB mode they count")
	}
	return frames, warnings, nil
}

func (l *layer) shows() bool { return l.Flags&isVisible != 0 && l.Flags&isReference == 0 }

// givePalettes makes the palettes long enough for all pixels. Only over a background is the transparent index a colour.
func (f *File) givePalettes(frames []image.Image, hasBackground bool) {
	highest := f.blank()
	for _, frame := range frames {
		highest = max(highest, slices.Max(frame.(*image.Paletted).Pix))
	}
	var stored, colors color.Palette
	for i, frame := range frames {
		if colors == nil || !slices.Equal(stored, f.frames[i].colors) {
			stored = f.frames[i].colors
			colors = padded(slices.Clone(stored), int(highest))
			if hole := colors[f.blank()].(color.NRGBA); !hasBackground {
				colors[f.blank()] = color.NRGBA{R: hole.R, G: hole.G, B: hole.B}
			}
		}
		frame.(*image.Paletted).Palette = colors
	}
}

// painter draws the layers of one file.
type painter struct {
	*File
	room        int  // for how many more pixels
	leftUnmixed bool // an indexed layer asked to be blended
}

// spend counts the work of a cel or group before it is done. Even the smallest takes some.
func (p *painter) spend(size image.Point) error {
	const leastCost = 64
	if p.room -= max(size.X*size.Y, leastCost); p.room < 0 {
		return fmt.Errorf("the layers of all frames hold more than the limit of %d pixels", maxDrawnPixels)
	}
	return nil
}

func (p *painter) blankCanvas() image.Image {
	bounds := image.Rectangle{Max: p.Size}
	if p.header.Bits == indexedBits {
		return &image.Paletted{Pix: bytes.Repeat([]byte{p.blank()}, p.Size.X*p.Size.Y), Stride: p.Size.X, Rect: bounds}
	}
	return image.NewNRGBA(bounds)
}

// opened replaces groups by the layers in them that show. In newer files a group may be blended as a whole, and then stays.
func (p *painter) opened(layers []*layer, frame frame) (open []*layer) {
	for _, l := range layers {
		switch {
		case l.Kind != groupLayer && frame.cels[l.number] == nil:
		case l.Kind != groupLayer || p.header.Flags&groupsBlend != 0 && p.header.Bits != indexedBits:
			open = append(open, l)
		default:
			open = append(open, p.opened(l.showingChildren(), frame)...)
		}
	}
	return open
}

func (l *layer) showingChildren() []*layer {
	return slices.DeleteFunc(slices.Clone(l.children), func(child *layer) bool { return !child.shows() })
}

func (p *painter) paint(canvas image.Image, layers []*layer, frame frame) error {
	lift := func(l *layer) int { return cmp.Or(frame.cels[l.number], &cel{}).lift }
	layers = p.opened(layers, frame)
	slices.SortStableFunc(layers, func(a, b *layer) int { return cmp.Or(a.number+lift(a)-b.number-lift(b), lift(a)-lift(b)) })
	for _, l := range layers {
		paint := p.paintCel
		if l.Kind == groupLayer {
			paint = p.paintGroup
		}
		if err := paint(canvas, l, frame); err != nil {
			return fmt.Errorf("layer %q: %w", l.name, err)
		}
	}
	return nil
}

func (p *painter) paintGroup(canvas image.Image, group *layer, frame frame) error {
	if err := p.spend(p.Size); err != nil {
		return err
	}
	own := image.NewNRGBA(canvas.Bounds())
	if err := p.paint(own, group.showingChildren(), frame); err != nil {
		return err
	}
	below := canvas.(*image.NRGBA)
	for y := range p.Size.Y {
		for x := range p.Size.X {
			below.SetNRGBA(x, y, group.Blend.over(below.NRGBAAt(x, y), own.NRGBAAt(x, y), share(group.Opacity)))
		}
	}
	return nil
}

func (p *painter) paintCel(canvas image.Image, l *layer, frame frame) error {
	c := frame.cels[l.number]
	size, err := p.celSize(l, c)
	if err == nil {
		err = p.spend(size)
	}
	if err != nil {
		return err
	}
	pixels, err := p.celPixels(l, c)
	if err != nil {
		return err
	}
	visible, each := image.Rectangle{Max: size}.Add(c.at).Intersect(canvas.Bounds()), p.pixelSize()
	put := p.pen(canvas, l, share(l.Opacity)*share(c.opacity))
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			put(x, y, pixels[((y-c.at.Y)*size.X+x-c.at.X)*each:][:each])
		}
	}
	return nil
}

// pen returns the way to put one of a layer's pixels on the canvas.
func (p *painter) pen(canvas image.Image, l *layer, opacity float64) func(x, y int, pixel []byte) {
	if indexed, ok := canvas.(*image.Paletted); ok {
		p.leftUnmixed = p.leftUnmixed || opacity < 1 || l.Blend != normal
		return func(x, y int, pixel []byte) {
			if pixel[0] != p.blank() {
				indexed.SetColorIndex(x, y, pixel[0])
			}
		}
	}
	below := canvas.(*image.NRGBA)
	return func(x, y int, pixel []byte) {
		c := color.NRGBA{R: pixel[0], G: pixel[0], B: pixel[0], A: pixel[len(pixel)-1]}
		if p.header.Bits == colorBits {
			c.G, c.B = pixel[1], pixel[2]
		}
		below.SetNRGBA(x, y, l.Blend.over(below.NRGBAAt(x, y), c, opacity))
	}
}
