package pngfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash"
	"hash/adler32"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math"
	"runtime"
	"slices"
)

// The values of Header.ColorType.
const (
	Gray      = 0
	RGB       = 2
	Indexed   = 3
	GrayAlpha = 4
	RGBA      = 6
)

// decode hands image/png one frame as a still PNG, without the loose ends on which libpng only warns: spare pixels,
// and a palette or transparency that is too long or has no place in its kind of picture.
func (f *File) decode(size image.Point, data [][]byte) (image.Image, error) {
	const mostPixelsPerByte = 8 * 1032 // one bit a pixel, and deflate at its best
	if f.Size().X*f.Size().Y/mostPixelsPerByte > f.length {
		return nil, errCutShort
	}
	if f.isDeep() && f.hasKey() {
		return f.decodeDeepKeyed(size, data)
	}
	return f.decodeHalf(size, data, highBytes)
}

// half is one byte of each 16-bit sample. The high one is all that a colour needs, and takes half the memory.
type half int

const highBytes, lowBytes half = 0, 1

// keep packs its bytes of some samples at the start of them, and returns those.
func (h half) keep(samples []byte) []byte {
	for i := range len(samples) / 2 {
		samples[i] = samples[2*i+int(h)]
	}
	return samples[:len(samples)/2]
}

func (f *File) isDeep() bool { return f.Header.Depth == 16 && f.Header.ColorType != Indexed }

// hasKey reports whether one colour stands for transparent.
func (f *File) hasKey() bool {
	return f.Header.ColorType == Gray && len(f.transparency) == 2 || f.Header.ColorType == RGB && len(f.transparency) == 6
}

// decodeDeepKeyed matches all 16 bits of the key, one half at a time: a pixel is transparent where it is so in both.
func (f *File) decodeDeepKeyed(size image.Point, data [][]byte) (image.Image, error) {
	const pixelSize, alpha = 4, 3
	low, err := f.decodeHalf(size, data, lowBytes)
	if err != nil {
		return nil, err
	}
	pixels, opaque := low.(*image.NRGBA).Pix, make([]byte, (size.X*size.Y+7)/8)
	for i := range size.X * size.Y {
		opaque[i/8] |= pixels[i*pixelSize+alpha] & (1 << (i % 8))
	}
	if large := 1 << 24; len(pixels) > large {
		runtime.GC() // so that the second half takes the first one's memory
	}
	high, err := f.decodeHalf(size, data, highBytes)
	if err != nil {
		return nil, err
	}
	pixels = high.(*image.NRGBA).Pix
	for i := range size.X * size.Y {
		if opaque[i/8]&(1<<(i%8)) != 0 {
			pixels[i*pixelSize+alpha] = math.MaxUint8
		}
	}
	return high, nil
}

// decodeHalf decodes one half of a 16-bit picture, and the whole of any other.
func (f *File) decodeHalf(size image.Point, data [][]byte, kept half) (image.Image, error) {
	r, w := io.Pipe()
	defer r.Close()
	go func() { w.CloseWithError(f.writeTidy(w, size, data, kept)) }()
	return png.Decode(r)
}

func (f *File) writeTidy(w io.Writer, size image.Point, data [][]byte, kept half) error {
	header := f.Header
	header.Width, header.Height = uint32(size.X), uint32(size.Y)
	var colors, transparency []byte
	switch {
	case header.ColorType == Indexed:
		colors, transparency = f.palette[:min(len(f.palette), 3<<min(header.Depth, 8))], f.transparency[:min(len(f.transparency), 256)]
	case f.hasKey() && f.isDeep():
		for _, sample := range kept.keep(slices.Clone(f.transparency)) {
			transparency = append(transparency, 0, sample)
		}
	case f.hasKey():
		transparency = f.transparency
	}
	if f.isDeep() {
		header.Depth = 8
	}
	headerBytes, err := binary.Append(nil, binary.BigEndian, header)
	if err != nil {
		return err
	}
	start := AppendChunk([]byte(Signature), "IHDR", headerBytes)
	if len(colors) > 0 {
		start = AppendChunk(start, "PLTE", colors)
	}
	if len(transparency) > 0 {
		start = AppendChunk(start, "tRNS", transparency)
	}
	if _, err := w.Write(start); err != nil {
		return err
	}
	pixels := newPixelWriter(w)
	if err := f.copyRows(pixels, size, data, kept); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("some of its pixels are missing")
	} else if err != nil {
		return err
	}
	return pixels.finish()
}

// copyRows unpacks just the rows of a frame. PNG's filters never mix the high and the low bytes of samples, so either
// can be dropped before the rows are decoded.
func (f *File) copyRows(w io.Writer, size image.Point, data [][]byte, kept half) error {
	packed, err := zlib.NewReader(bytes.NewReader(bytes.Join(data, nil)))
	if err != nil {
		return err
	}
	samples := map[uint8]int{Gray: 1, RGB: 3, Indexed: 1, GrayAlpha: 2, RGBA: 4}[f.Header.ColorType]
	for _, pass := range f.Passes(size) {
		row := make([]byte, 1+(pass.X*samples*int(f.Header.Depth)+7)/8) // after the byte that names its filter
		for range pass.Y {
			if _, err := io.ReadFull(packed, row); err != nil {
				return err
			}
			length := len(row)
			if f.isDeep() {
				length = 1 + len(kept.keep(row[1:]))
			}
			if _, err := w.Write(row[:length]); err != nil {
				return err
			}
		}
	}
	return nil
}

// Passes returns the sizes of the pictures whose rows follow each other in the file.
func (f *File) Passes(size image.Point) (passes []image.Point) {
	if f.Header.Interlace == 0 {
		return []image.Point{size}
	}
	for _, adam7 := range []struct{ x, y, stepX, stepY int }{
		{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2},
	} {
		if pass := image.Pt((size.X-adam7.x+adam7.stepX-1)/adam7.stepX, (size.Y-adam7.y+adam7.stepY-1)/adam7.stepY); pass.X > 0 {
			passes = append(passes, pass)
		}
	}
	return passes
}

// AppendChunk adds a chunk to a file, with its length and checksum.
func AppendChunk(file []byte, name string, body []byte) []byte {
	file = append(append(binary.BigEndian.AppendUint32(file, uint32(len(body))), name...), body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[len(file)-len(name)-len(body):]))
}

// pixelWriter writes the rest of a PNG, with the rows in zlib's uncompressed blocks. A zlib.Writer would do, but takes
// far longer to set up than a small frame takes to decode.
type pixelWriter struct {
	w              io.Writer
	pending, chunk []byte
	checksum       hash.Hash32
}

func newPixelWriter(w io.Writer) *pixelWriter {
	const zlibHeader = "\x78\x01"
	return &pixelWriter{w: w, pending: []byte(zlibHeader), checksum: adler32.New()}
}

func (p *pixelWriter) Write(row []byte) (n int, err error) {
	const chunkSize = 64 << 10
	for block := range slices.Chunk(row, math.MaxUint16) {
		length := uint16(len(block))
		p.pending = append(append(p.pending, 0, byte(length), byte(length>>8), ^byte(length), ^byte(length>>8)), block...)
	}
	if len(p.pending) >= chunkSize {
		p.chunk, p.pending = AppendChunk(p.chunk[:0], "IDAT", p.pending), p.pending[:0]
		if _, err := p.w.Write(p.chunk); err != nil {
			return 0, err
		}
	}
	return p.checksum.Write(row)
}

func (p *pixelWriter) finish() error {
	const lastBlock = "\x01\x00\x00\xFF\xFF"
	_, err := p.w.Write(AppendChunk(AppendChunk(nil, "IDAT", p.checksum.Sum(append(p.pending, lastBlock...))), "IEND", nil))
	return err
}
