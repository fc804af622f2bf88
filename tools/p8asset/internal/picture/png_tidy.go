package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash"
	"hash/adler32"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
)

// The values of pngHeader.ColorType.
const pngGray, pngRGB, pngIndexed, pngGrayAlpha, pngRGBA = 0, 2, 3, 4, 6

// decode hands image/png one frame as a still PNG, without the loose ends on which libpng only warns: spare pixels,
// and a palette or transparency that is too long or has no place in its kind of picture.
func (f *pngFile) decode(size image.Point, data [][]byte) (image.Image, error) {
	r, w := io.Pipe()
	defer r.Close()
	go func() { w.CloseWithError(f.writeTidy(w, size, data)) }()
	return png.Decode(r)
}

func (f *pngFile) writeTidy(w io.Writer, size image.Point, data [][]byte) error {
	header, colors, transparency := f.header, f.palette, f.transparency
	header.Width, header.Height = uint32(size.X), uint32(size.Y)
	if header.ColorType == pngIndexed {
		colors, transparency = colors[:min(len(colors), 3<<min(header.Depth, 8))], transparency[:min(len(transparency), 256)]
	} else if colors = nil; len(transparency) != map[uint8]int{pngGray: 2, pngRGB: 6}[header.ColorType] {
		transparency = nil
	}
	// Only the high byte of a 16-bit sample is of use, unless a colour that stands for transparent must be matched exactly.
	narrow := header.Depth == 16 && header.ColorType != pngIndexed && len(transparency) == 0
	if narrow {
		header.Depth = 8
	}
	headerBytes, err := binary.Append(nil, binary.BigEndian, header)
	if err != nil {
		return err
	}
	start := appendChunk([]byte(pngSignature), "IHDR", headerBytes)
	if len(colors) > 0 {
		start = appendChunk(start, "PLTE", colors)
	}
	if len(transparency) > 0 {
		start = appendChunk(start, "tRNS", transparency)
	}
	if _, err := w.Write(start); err != nil {
		return err
	}
	pixels := newPixelWriter(w)
	if err := f.copyRows(pixels, size, data, narrow); err != nil {
		return describePixels(err)
	}
	return pixels.finish()
}

// copyRows unpacks just the rows of a frame. PNG's filters never mix the high and the low bytes of samples, so the low ones
// can be dropped before the rows are decoded, which halves the memory that the picture takes.
func (f *pngFile) copyRows(w io.Writer, size image.Point, data [][]byte, narrow bool) error {
	packed, err := zlib.NewReader(bytes.NewReader(bytes.Join(data, nil)))
	if err != nil {
		return err
	}
	samples := map[uint8]int{pngGray: 1, pngRGB: 3, pngIndexed: 1, pngGrayAlpha: 2, pngRGBA: 4}[f.header.ColorType]
	for _, pass := range f.passes(size) {
		row := make([]byte, 1+(pass.X*samples*int(f.header.Depth)+7)/8) // after the byte that names its filter
		for range pass.Y {
			if _, err := io.ReadFull(packed, row); err != nil {
				return err
			}
			kept := row
			if narrow {
				kept = row[:1+len(row)/2]
				for i := 1; i < len(kept); i++ {
					kept[i] = row[2*i-1]
				}
			}
			if _, err := w.Write(kept); err != nil {
				return err
			}
		}
	}
	return nil
}

// passes returns the sizes of the pictures whose rows follow each other in the file.
func (f *pngFile) passes(size image.Point) (passes []image.Point) {
	if f.header.Interlace == 0 {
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

func appendChunk(file []byte, name string, body []byte) []byte {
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
		p.chunk, p.pending = appendChunk(p.chunk[:0], "IDAT", p.pending), p.pending[:0]
		if _, err := p.w.Write(p.chunk); err != nil {
			return 0, err
		}
	}
	return p.checksum.Write(row)
}

func (p *pixelWriter) finish() error {
	const lastBlock = "\x01\x00\x00\xFF\xFF"
	_, err := p.w.Write(appendChunk(appendChunk(nil, "IDAT", p.checksum.Sum(append(p.pending, lastBlock...))), "IEND", nil))
	return err
}
