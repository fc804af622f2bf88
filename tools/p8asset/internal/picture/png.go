package picture

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"time"

	"github.com/panzer8/panzer8/gfx/pngfile"
)

func decodePNG(file []byte) (*Animation, error) {
	f, err := pngfile.Parse(file)
	if err != nil {
		return nil, err
	}
	screen := image.Rectangle{Max: f.Size()}
	if err := CheckSize(screen.Size(), max(f.Announced, 1)); err != nil {
		return nil, err
	}
	if f.Announced == 0 {
		frame, err := f.Still()
		return Still(frame), err
	}
	if len(f.Frames) != f.Announced {
		return nil, fmt.Errorf("the file announces %d frames but holds %d", f.Announced, len(f.Frames))
	}
	return animatePNG(f, screen)
}

func animatePNG(f *pngfile.File, screen image.Rectangle) (_ *Animation, err error) {
	patches, delays, tick := make([]patch, len(f.Frames)), make([]time.Duration, len(f.Frames)), time.Duration(0)
	for i, frame := range f.Frames {
		if patches[i], err = pngPatch(f, frame, screen); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i+1, err)
		}
		perSecond := time.Duration(cmp.Or(frame.Control.DelaysPerSecond, delaysPerSecond))
		delays[i] = time.Duration(frame.Control.Delay) * time.Second / perSecond
		tick = max(tick, time.Second/max(perSecond, delaysPerSecond)+1) // a coarser unit is a frame rate, not rounding
	}
	shared, _ := patches[0].pixels.ColorModel().(color.Palette)
	a := play(patches, screen, shared)
	a.pace(delays, tick)
	return a, nil
}

func pngPatch(f *pngfile.File, frame *pngfile.Frame, screen image.Rectangle) (p patch, err error) {
	c := frame.Control
	p = patch{op: draw.Src, disposal: disposal(c.Disposal)}
	if c.Blend != 0 {
		p.op = draw.Over
	}
	if uint64(c.X)+uint64(c.Width) > uint64(screen.Dx()) || uint64(c.Y)+uint64(c.Height) > uint64(screen.Dy()) {
		return p, errors.New("it lies outside the picture")
	}
	p.area = image.Rect(0, 0, int(c.Width), int(c.Height)).Add(image.Pt(int(c.X), int(c.Y)))
	p.pixels, err = f.Decode(frame)
	return p, err
}
