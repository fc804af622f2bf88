// Package definition reads and writes .def files: `key = value` lines that say how pictures make up a PAK.
package definition

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// NumberMark stands for the frame's number in the name of the pictures.
const NumberMark = "{n}"

// File is the content of a .def file.
type File struct {
	Frames    int
	FPS       FrameRate
	Offset    Offset
	Pictures  string // a file name with NumberMark in it, or the name of a sheet
	FrameSize Size   // set only for a sheet
}

// IsSheet reports whether all frames are in one picture.
func (d *File) IsSheet() bool { return d.FrameSize != Size{} }

// FrameFile returns the name of one frame's picture.
func (d *File) FrameFile(number int) string {
	at := strings.LastIndex(d.Pictures, NumberMark)
	if at < 0 {
		return d.Pictures
	}
	return d.Pictures[:at] + strconv.Itoa(number) + d.Pictures[at+len(NumberMark):]
}

// Encode returns the text of the file.
func (d *File) Encode() []byte {
	text := fmt.Appendf(nil, "# p8asset pack makes a PAK from this.\nframes = %d\nfps = %v\noffset = %d, %d\npictures = %s\n",
		d.Frames, d.FPS, d.Offset.X, d.Offset.Y, d.Pictures)
	if d.IsSheet() {
		text = fmt.Appendf(text, "frame_size = %dx%d\n", d.FrameSize.X, d.FrameSize.Y)
	}
	return text
}

// Read reads a .def file.
func Read(source files.Source) (*File, error) {
	return files.Decode(source, func(r io.Reader) (*File, error) {
		return decode(r, func(picture string) bool { return source.Sibling(picture).Exists() })
	})
}

func decode(r io.Reader, exists func(picture string) bool) (*File, error) {
	lines, err := files.Lines(r)
	if err != nil {
		return nil, err
	}
	var d File
	for i, line := range lines {
		if withoutComment(line) == "" {
			continue
		}
		key, value, _ := strings.Cut(line, "=")
		if err := d.set(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if !exists(d.FrameFile(0)) { // a file's name may hold what looks like quotes or a comment
		d.Pictures = typedName(d.Pictures)
	}
	switch {
	case d.Frames == 0 || d.Pictures == "":
		return nil, errors.New("a .def file must give frames and pictures")
	case d.Frames > 1 && !d.IsSheet() && !strings.Contains(d.Pictures, NumberMark):
		return nil, fmt.Errorf("pictures must hold %s for the frame's number, or else frame_size must be given", NumberMark)
	}
	return &d, nil
}

func (d *File) set(key, value string) (err error) {
	if key != "pictures" {
		value = unquoted(withoutComment(value))
	}
	switch key {
	case "frames":
		if d.Frames, err = strconv.Atoi(value); err != nil || d.Frames < 1 || d.Frames > pak.MaxFrames {
			return fmt.Errorf("expected 1 to %d frames, found %.40q", pak.MaxFrames, value)
		}
		return nil
	case "fps":
		return d.FPS.UnmarshalText([]byte(value))
	case "offset":
		return d.Offset.UnmarshalText([]byte(value))
	case "frame_size":
		return d.FrameSize.UnmarshalText([]byte(value))
	case "pictures":
		d.Pictures = value
		return nil
	}
	return fmt.Errorf("expected frames, fps, offset, pictures or frame_size, found %.40q", key)
}
