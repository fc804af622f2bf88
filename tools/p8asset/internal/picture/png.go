package picture

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"time"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// pngFile is those chunks of a PNG that bear on its pixels.
type pngFile struct {
	header                pngHeader
	palette, transparency []byte
	still                 pngFrame    // what a viewer shows that knows no animation
	frames                []*pngFrame // of the animation; the still may be the first of them
	announced             int         // frames; 0 if the picture is not animated
}

// pngHeader is the chunk IHDR.
type pngHeader struct {
	Width, Height                                    uint32
	Depth, ColorType, Compression, Filter, Interlace uint8
}

// pngFrame is the chunk fcTL, and the pieces of the frame's compressed pixels.
type pngFrame struct {
	control struct {
		Sequence, Width, Height, X, Y uint32
		Delay, DelaysPerSecond        uint16
		Disposal, Blend               uint8
	}
	data [][]byte
}

func decodePNG(file []byte) (*Animation, error) {
	f, err := parsePNG(file)
	if err != nil {
		return nil, err
	}
	screen := image.Rect(0, 0, int(f.header.Width), int(f.header.Height))
	if err := CheckSize(screen.Size(), max(f.announced, 1)); err != nil {
		return nil, err
	}
	const mostPixelsPerByte = 8 * 1032 // one bit a pixel, and deflate at its best
	if screen.Dx()*screen.Dy()/mostPixelsPerByte > len(file) {
		return nil, errCutShort
	}
	if f.announced == 0 {
		frame, err := f.decode(screen.Size(), f.still.data)
		return Still(frame), err
	}
	if len(f.frames) != f.announced {
		return nil, fmt.Errorf("the file announces %d frames but holds %d", f.announced, len(f.frames))
	}
	return f.animate(screen)
}

func (f *pngFile) animate(screen image.Rectangle) (_ *Animation, err error) {
	patches, delays, tick := make([]patch, len(f.frames)), make([]time.Duration, len(f.frames)), time.Duration(0)
	for i, frame := range f.frames {
		if patches[i], err = f.patch(frame, screen); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i+1, err)
		}
		perSecond := time.Duration(cmp.Or(frame.control.DelaysPerSecond, delaysPerSecond))
		delays[i] = time.Duration(frame.control.Delay) * time.Second / perSecond
		tick = max(tick, time.Second/max(perSecond, delaysPerSecond)+1) // a coarser unit is a frame rate, not rounding
	}
	shared, _ := patches[0].pixels.ColorModel().(color.Palette)
	a := play(patches, screen, shared)
	a.pace(delays, tick)
	return a, nil
}

func (f *pngFile) patch(frame *pngFrame, screen image.Rectangle) (p patch, err error) {
	c := frame.control
	p = patch{op: draw.Src, disposal: disposal(c.Disposal)}
	if c.Blend != 0 {
		p.op = draw.Over
	}
	if uint64(c.X)+uint64(c.Width) > uint64(screen.Dx()) || uint64(c.Y)+uint64(c.Height) > uint64(screen.Dy()) {
		return p, errors.New("it lies outside the picture")
	}
	p.area = image.Rect(0, 0, int(c.Width), int(c.Height)).Add(image.Pt(int(c.X), int(c.Y)))
	p.pixels, err = f.decode(p.area.Size(), frame.data)
	return p, err
}

// parsePNG passes over the chunks that do not bear on the pixels, whether they are damaged or not.
func parsePNG(file []byte) (*pngFile, error) {
	const lengthSize, nameSize, checksumSize = 4, 4, 4
	if !strings.HasPrefix(pngSignature, string(file[:min(len(file), len(pngSignature))])) {
		return nil, errors.New("not a PNG file")
	}
	f := &pngFile{}
	for at := len(pngSignature); at+lengthSize <= len(file); {
		end := int64(at+lengthSize+nameSize) + int64(binary.BigEndian.Uint32(file[at:]))
		if end+checksumSize > int64(len(file)) {
			break
		}
		chunk := file[at+lengthSize : end]
		name := string(chunk[:nameSize])
		matters, err := f.take(name, chunk[nameSize:])
		switch {
		case matters && crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(file[end:]):
			return nil, fmt.Errorf("the chunk %q has an invalid checksum", name)
		case err != nil:
			return nil, fmt.Errorf("the chunk %q is too short", name)
		case name == "IEND":
			return f, nil
		}
		at = int(end) + checksumSize
	}
	return nil, errCutShort
}

// take stores a chunk, and reports whether it matters.
func (f *pngFile) take(name string, body []byte) (matters bool, err error) {
	const sequenceSize = 4
	switch name {
	case "IHDR":
		_, err = binary.Decode(body, binary.BigEndian, &f.header)
	case "PLTE":
		f.palette = body
	case "tRNS":
		f.transparency = body
	case "IDAT":
		f.still.data = append(f.still.data, body)
	case "acTL":
		var frames uint32
		_, err = binary.Decode(body, binary.BigEndian, &frames)
		f.announced = int(frames)
	case "fcTL":
		frame := &f.still
		if frame.data != nil {
			frame = &pngFrame{}
		}
		_, err = binary.Decode(body, binary.BigEndian, &frame.control)
		f.frames = append(f.frames, frame)
	case "fdAT":
		if len(f.frames) > 0 && len(body) > sequenceSize {
			last := f.frames[len(f.frames)-1]
			last.data = append(last.data, body[sequenceSize:])
		}
	default:
		return name[0] < 'a', nil // a capital marks a critical chunk
	}
	return true, err
}
