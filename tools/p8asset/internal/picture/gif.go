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
)

// A GIF counts time in hundredths of a second.
const delaysPerSecond = 100

func decodeGIF(r io.Reader) (*Animation, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	config, err := gif.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	screen := image.Rect(0, 0, config.Width, config.Height)
	if err := CheckSize(screen.Size(), max(countGIFFrames(file), 1)); err != nil {
		return nil, err
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	a := &Animation{}
	if delay := decoded.Delay[0]; delay > 0 && len(decoded.Image) > 1 {
		a.FPS = delaysPerSecond / float32(delay)
	}
	if !framesStandAlone(decoded, screen) {
		a.Frames = play(decoded, screen)
		if indexed, ok := reindex(a.Frames, decoded); ok {
			a.Frames = indexed
		}
		a.shareTransparency()
		return a, nil
	}
	for _, frame := range decoded.Image {
		a.Frames = append(a.Frames, frame)
	}
	return a, nil
}

// countGIFFrames walks the blocks of a file, since image/gif cannot be told to stop at a limit.
func countGIFFrames(file []byte) int {
	const screenFlags, imageFlags, imageBlock, extensionBlock = 10, 9, 0x2C, 0x21
	colorTableSize := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	frames := 0
	for at := screenFlags + 3 + colorTableSize(file[screenFlags]); at+imageFlags < len(file); at++ {
		switch file[at] {
		case imageBlock:
			frames++
			at += imageFlags + 2 + colorTableSize(file[at+imageFlags])
		case extensionBlock:
			at += 2
		default:
			return frames
		}
		for at < len(file) && file[at] != 0 {
			at += 1 + int(file[at])
		}
	}
	return frames
}

// framesStandAlone reports whether each frame is a whole picture, rather than a change to the one before.
func framesStandAlone(g *gif.GIF, screen image.Rectangle) bool {
	for i, frame := range g.Image {
		showsThrough := i > 0 && g.Disposal[i-1] != gif.DisposalBackground && !frame.Opaque()
		if frame.Rect != screen || showsThrough {
			return false
		}
	}
	return true
}

// play returns what a viewer shows after each frame.
func play(g *gif.GIF, screen image.Rectangle) []image.Image {
	var shown []image.Image
	canvas := image.NewNRGBA(screen)
	snapshot := func() *image.NRGBA {
		return &image.NRGBA{Pix: slices.Clone(canvas.Pix), Stride: canvas.Stride, Rect: screen}
	}
	for i, frame := range g.Image {
		before := snapshot()
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		shown = append(shown, snapshot())
		switch g.Disposal[i] {
		case gif.DisposalBackground:
			draw.Draw(canvas, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		case gif.DisposalPrevious:
			canvas = before
		}
	}
	return shown
}

// reindex gives played frames the file's global palette again, so that a GIF stays indexed when an editor has saved only the
// changes between its frames. It fails if they show a colour from a frame's own palette.
func reindex(shown []image.Image, g *gif.GIF) (frames []image.Image, ok bool) {
	global, _ := g.Config.ColorModel.(color.Palette)
	colors := slices.Clone(global)
	if hole := transparentIndex(g.Image[0].Palette); hole >= 0 && hole < len(colors) && slices.ContainsFunc(shown, hasTransparency) {
		colors[hole] = color.NRGBA{}
	}
	indices := make(map[color.NRGBA]uint8)
	for i, c := range slices.Backward(colors) {
		indices[color.NRGBAModel.Convert(c).(color.NRGBA)] = uint8(i)
	}
	for _, frame := range shown {
		canvas, indexed := frame.(*image.NRGBA), image.NewPaletted(frame.Bounds(), colors)
		for i := range indexed.Pix {
			if indexed.Pix[i], ok = indices[canvas.NRGBAAt(i%indexed.Stride, i/indexed.Stride)]; !ok {
				return nil, false
			}
		}
		frames = append(frames, indexed)
	}
	return frames, true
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
		straight := color.NRGBAModel.Convert(c).(color.NRGBA)
		if straight.A = math.MaxUint8; i == hole {
			straight.A = 0
		}
		fitted.Palette = append(fitted.Palette, straight)
	}
	for i, index := range fitted.Pix {
		if hole >= 0 && IsTransparent(frame.Palette[index]) {
			fitted.Pix[i] = uint8(hole)
		}
	}
	return fitted
}
