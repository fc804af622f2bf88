package picture

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"github.com/panzer8/panzer8/gfx/bmp"
)

// The bytes that start the blocks of a GIF, and the label of the only extension that bears on the frames.
const gifImage, gifExtension, gifTrailer, gifGraphicControl = 0x2C, 0x21, 0x3B, 0xF9

// tidyGIF is a GIF without the loose ends that viewers pass over and image/gif refuses: stray bytes, unknown extensions,
// spare pixels, frames that cross the edge, and a missing trailer. It is also known to be within the limits.
type tidyGIF struct {
	file   []byte
	screen image.Rectangle // file states one that no frame can cross instead
	// mayLackFrames is set if the loose ends could be what is left of a frame.
	mayLackFrames bool

	unread         []byte
	frames, pixels int
}

func newTidyGIF(file []byte) (*tidyGIF, error) {
	const sizeAt, flagsAt, headerSize = 6, 10, 13
	g := &tidyGIF{unread: file}
	if !bytes.HasPrefix(file, []byte("GIF8")) {
		return nil, errors.New("not a GIF file")
	}
	if len(file) < headerSize || !g.copyBytes(headerSize+colorTableSize(file[flagsAt])) {
		return nil, errCutShort
	}
	g.screen.Max = gifPoint(file[sizeAt:])
	binary.LittleEndian.PutUint32(g.file[sizeAt:], math.MaxUint32)
	for len(g.unread) > 0 && g.unread[0] != gifTrailer {
		if err := g.tidyBlock(); err != nil {
			return nil, err
		}
	}
	if len(g.unread) == 0 && g.frames == 0 {
		return nil, errCutShort
	}
	g.mayLackFrames = g.mayLackFrames || len(g.unread) == 0
	g.file = append(g.file, gifTrailer)
	return g, nil
}

func colorTableSize(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }

func gifPoint(b []byte) image.Point {
	return image.Pt(int(binary.LittleEndian.Uint16(b)), int(binary.LittleEndian.Uint16(b[2:])))
}

func (g *tidyGIF) tidyBlock() error {
	switch g.unread[0] {
	case gifImage:
		return g.tidyImage()
	case gifExtension:
		return g.tidyExtension()
	}
	g.mayLackFrames = g.mayLackFrames || g.unread[0] != 0
	g.unread = g.unread[1:]
	return nil
}

func (g *tidyGIF) tidyExtension() error {
	const controlSize = 4
	if len(g.unread) < 2 {
		return errCutShort
	}
	label := g.unread[1]
	g.unread = g.unread[2:]
	body, err := g.readSubBlocks()
	if label == gifGraphicControl && len(body) >= controlSize {
		g.file = append(g.file, gifExtension, label)
		g.writeSubBlocks(body[:controlSize])
	}
	return err
}

func (g *tidyGIF) tidyImage() error {
	const cornerAt, sizeAt, flagsAt, descriptorSize = 1, 5, 9, 10
	block := g.unread
	if len(block) < descriptorSize || !g.copyBytes(descriptorSize+colorTableSize(block[flagsAt])+1) {
		return errCutShort
	}
	size, codeSize := gifPoint(block[sizeAt:]), int(g.file[len(g.file)-1])
	if g.screen.Empty() {
		g.screen.Max = gifPoint(block[cornerAt:]).Add(size)
	}
	g.frames++
	if err := CheckSize(g.screen.Size(), g.frames); err != nil {
		return err
	}
	if int64(size.X)*int64(size.Y) > int64(bmp.MaxPixels-g.pixels) {
		return fmt.Errorf("the frames have more than %d pixels, which is the limit", bmp.MaxPixels)
	}
	g.pixels += size.X * size.Y
	packed, err := g.readSubBlocks()
	if err != nil {
		return err
	}
	var exact bytes.Buffer
	repacker := lzw.NewWriter(&exact, lzw.LSB, codeSize)
	if _, err := io.CopyN(repacker, lzw.NewReader(bytes.NewReader(packed), lzw.LSB, codeSize), int64(size.X*size.Y)); err != nil {
		return fmt.Errorf("frame %d: %w", g.frames, describePixels(err))
	}
	err = repacker.Close()
	g.writeSubBlocks(exact.Bytes())
	return err
}

func (g *tidyGIF) copyBytes(count int) (ok bool) {
	if ok = count <= len(g.unread); ok {
		g.file, g.unread = append(g.file, g.unread[:count]...), g.unread[count:]
	}
	return ok
}

// readSubBlocks joins pieces that each start with their length, up to an empty one.
func (g *tidyGIF) readSubBlocks() (joined []byte, err error) {
	for len(g.unread) > 0 && int(g.unread[0]) < len(g.unread) {
		piece := g.unread[1:][:g.unread[0]]
		if g.unread = g.unread[1+len(piece):]; len(piece) == 0 {
			return joined, nil
		}
		joined = append(joined, piece...)
	}
	return nil, errCutShort
}

func (g *tidyGIF) writeSubBlocks(data []byte) {
	for piece := range slices.Chunk(data, math.MaxUint8) {
		g.file = append(append(g.file, byte(len(piece))), piece...)
	}
	g.file = append(g.file, 0)
}
