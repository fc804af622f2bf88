package picture

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// disposal says what becomes of a patch's area before the next frame.
type disposal int

const (
	keep disposal = iota
	erase
	restore
)

// patch is a frame as GIF and PNG store it: a change to what is shown.
type patch struct {
	pixels   image.Image
	area     image.Rectangle // on the screen, whose edge it may cross
	op       draw.Op
	disposal disposal
}

// canvas is what is shown, and for each pixel the index that painted it, since two indices may have one colour.
type canvas struct {
	*image.NRGBA
	indices []uint8
}

func (c canvas) clone() canvas {
	return canvas{&image.NRGBA{Pix: slices.Clone(c.Pix), Stride: c.Stride, Rect: c.Rect}, slices.Clone(c.indices)}
}

func (c canvas) paint(p patch) {
	origin := p.pixels.Bounds().Min
	draw.Draw(c.NRGBA, p.area, p.pixels, origin, p.op)
	indexed, ok := p.pixels.(*image.Paletted)
	if !ok {
		return
	}
	visible := p.area.Intersect(c.Rect)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			index := indexed.ColorIndexAt(origin.X+x-p.area.Min.X, origin.Y+y-p.area.Min.Y)
			if p.op == draw.Src || !IsTransparent(indexed.Palette[index]) {
				c.indices[y*c.Rect.Dx()+x] = index
			}
		}
	}
}

// play returns what a viewer shows after each patch. The frames are indexed if the file's shared palette holds all their colours.
func play(patches []patch, screen image.Rectangle, shared color.Palette) *Animation {
	a := &Animation{}
	if standAlone(patches, screen) {
		for _, p := range patches {
			a.Frames = append(a.Frames, p.pixels)
		}
		a.shareTransparency()
		return a
	}
	var shown []canvas
	next := canvas{image.NewNRGBA(screen), make([]uint8, screen.Dx()*screen.Dy())}
	for _, p := range patches {
		frame := next.clone()
		frame.paint(p)
		shown, a.Frames = append(shown, frame), append(a.Frames, frame.NRGBA)
		switch p.disposal {
		case keep:
			next = frame
		case erase:
			next = frame.clone()
			draw.Draw(next.NRGBA, p.area, image.Transparent, image.Point{}, draw.Src)
		case restore:
		}
	}
	if first, ok := patches[0].pixels.(*image.Paletted); ok {
		colors := slices.Clone(shared)
		if hole := transparentIndex(first.Palette); hole >= 0 && hole < len(colors) && a.HasTransparency() {
			colors[hole] = color.NRGBA{} // a GIF names it for each frame, not in its palette
		}
		if indexed, ok := reindex(shown, colors); ok {
			a.Frames = indexed
		}
	}
	a.shareTransparency()
	return a
}

// standAlone reports whether each patch is a whole picture, rather than a change to the one before.
func standAlone(patches []patch, screen image.Rectangle) bool {
	for i, p := range patches {
		known, ok := p.pixels.(interface{ Opaque() bool })
		showsThrough := i > 0 && patches[i-1].disposal != erase && p.op == draw.Over && (!ok || !known.Opaque())
		if p.area != screen || showsThrough {
			return false
		}
	}
	return true
}

// reindex gives played frames their palette again, so that a picture stays indexed when an editor has saved only the
// changes between its frames. It fails if they show any other colour.
func reindex(shown []canvas, colors color.Palette) (frames []image.Image, ok bool) {
	drawn, indices := make([]color.NRGBA, len(colors)), make(map[color.NRGBA]uint8)
	for i, c := range slices.Backward(colors) {
		drawn[i] = color.NRGBAModel.Convert(color.RGBA64Model.Convert(c)).(color.NRGBA) // as image/draw converts it
		indices[drawn[i]] = uint8(i)
	}
	for _, frame := range shown {
		indexed := &image.Paletted{Pix: frame.indices, Stride: frame.Rect.Dx(), Rect: frame.Rect, Palette: colors}
		for i, index := range indexed.Pix {
			c := frame.NRGBAAt(i%indexed.Stride, i/indexed.Stride)
			if int(index) < len(drawn) && drawn[index] == c {
				continue
			}
			if indexed.Pix[i], ok = indices[c]; !ok {
				return nil, false
			}
		}
		frames = append(frames, indexed)
	}
	return frames, true
}
