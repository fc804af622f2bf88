package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"slices"
	"time"
)

// A GIF counts time in hundredths of a second.
const delaysPerSecond = 100

func decodeGIF(file []byte) (*Animation, error) {
	tidy, err := newTidyGIF(file)
	if err != nil {
		return nil, err
	}
	g, err := gif.DecodeAll(bytes.NewReader(tidy.file))
	if err != nil {
		return nil, err
	}
	const tick = time.Second / delaysPerSecond
	disposals := map[byte]disposal{gif.DisposalBackground: erase, gif.DisposalPrevious: restore}
	patches, delays := make([]patch, len(g.Image)), make([]time.Duration, len(g.Image))
	for i, frame := range g.Image {
		patches[i], delays[i] = patch{frame, frame.Rect, draw.Over, disposals[g.Disposal[i]]}, time.Duration(g.Delay[i])*tick
	}
	global, _ := g.Config.ColorModel.(color.Palette)
	a := play(patches, tidy.screen, global)
	if tidy.mayLackFrames {
		a.warnf("the file is damaged or cut short outside its %d frame(s), so it may have had more", len(patches))
	}
	a.pace(delays, tick)
	return a, nil
}

func (a *Animation) encodeGIF(w io.Writer) error {
	delay := 0 // leaves the pace to the viewer
	if a.FPS > 0 {
		delay = int(min(max(math.Round(delaysPerSecond/float64(a.FPS)), 1), math.MaxUint16))
	}
	var g gif.GIF
	for _, frame := range a.Frames {
		g.Image = append(g.Image, withOneTransparentIndex(frame.(*image.Paletted)))
		g.Delay = append(g.Delay, delay)
		g.Disposal = append(g.Disposal, gif.DisposalBackground)
	}
	g.Config = image.Config{ColorModel: g.Image[0].Palette, Width: a.Size().X, Height: a.Size().Y}
	return gif.EncodeAll(w, &g)
}

// withOneTransparentIndex fits a PNG's palette, where each entry has an alpha, to what a GIF can hold.
func withOneTransparentIndex(frame *image.Paletted) *image.Paletted {
	hole := transparentIndex(frame.Palette)
	fitted := &image.Paletted{Pix: slices.Clone(frame.Pix), Stride: frame.Stride, Rect: frame.Rect}
	for i, c := range frame.Palette {
		plain := color.NRGBAModel.Convert(c).(color.NRGBA)
		if plain.A = math.MaxUint8; i == hole {
			plain.A = 0
		}
		fitted.Palette = append(fitted.Palette, plain)
	}
	for i, index := range fitted.Pix {
		if hole >= 0 && IsTransparent(frame.Palette[index]) {
			fitted.Pix[i] = uint8(hole)
		}
	}
	return fitted
}
