package pak

import (
	"errors"
	"fmt"
)

// A PAK file is little-endian, and has three parts:
//
//	header
//	row table  one int32 for each row of each frame: where its spans start in the span data; then the data's length
//	span data  for each span: uint16 x, uint16 length, that many indices, and padding to a multiple of four bytes
type header struct {
	Version          int32
	Width, Height    int32
	Frames           int32
	FPS              float32
	OffsetX, OffsetY int32
}

const (
	version        = 1
	headerSize     = 28
	rowEntrySize   = 4
	spanHeaderSize = 4
	// padding is what NetPanzer's own files are padded with. Any value is read.
	padding = 0xcd
)

// The limits of a PAK file. NetPanzer's largest sprite is 300x300, and its longest has 360 frames.
const (
	MaxSide     = 8192     // width or height
	MaxFrames   = 1 << 16  // frames in a file
	MaxPixels   = 1 << 27  // in all frames together, holes included
	MaxFileSize = 64 << 20 // bytes
)

// ErrFormat is wrapped by the errors that report a damaged file, or a sprite that is past the limits.
var ErrFormat = errors.New("invalid PAK")

func formatError(format string, args ...any) error {
	return fmt.Errorf("pak: %s: %w", fmt.Sprintf(format, args...), ErrFormat)
}

func (h *header) check() error {
	switch {
	case h.Version != version:
		return formatError("version is %d, not %d", h.Version, version)
	case h.Width < 1 || h.Width > MaxSide || h.Height < 1 || h.Height > MaxSide:
		return formatError("size is %dx%d, but each side must be 1 to %d", h.Width, h.Height, MaxSide)
	case h.Frames < 1 || h.Frames > MaxFrames:
		return formatError("frame count is %d, but must be 1 to %d", h.Frames, MaxFrames)
	case int64(h.Width)*int64(h.Height)*int64(h.Frames) > MaxPixels:
		return formatError("%d frames of %dx%d are more than the limit of %d pixels", h.Frames, h.Width, h.Height, MaxPixels)
	case h.dataStart() > MaxFileSize:
		return formatError("%d frames of %d rows need more than the limit of %d bytes", h.Frames, h.Height, MaxFileSize)
	}
	return nil
}

// dataStart returns where in the file the span data starts.
func (h *header) dataStart() int { return headerSize + (int(h.Frames)*int(h.Height)+1)*rowEntrySize }

func padded(length int) int { return (length + 3) &^ 3 }
