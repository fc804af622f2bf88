// Package picture reads PNG and BMP files as surfaces, for the packages that load sheets and maps.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/gfx/pngfile"
	"github.com/panzer8/panzer8/palette"
)

// MaxPixels is the most that one picture may hold.
const MaxPixels = 1 << 24

// maxFileSize leaves room for the largest picture as an uncompressed BMP.
const maxFileSize = 5 * MaxPixels

var errTrueColor = errors.New("the picture is in true colour: save it as indexed, or load it with a palette")

// Blame returns an error that names the file at fault.
func Blame(name string, err error) error { return &fs.PathError{Op: "load", Path: name, Err: err} }

// ReadFile is [fs.ReadFile] for a file of at most limit bytes.
func ReadFile(fsys fs.FS, name string, limit int) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err == nil && len(content) > limit {
		err = fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
	}
	if err != nil {
		return nil, Blame(name, err)
	}
	return content, nil
}

// Palette returns the colours of an indexed picture.
func Palette(fsys fs.FS, name string) (*palette.Palette, error) {
	decoded, err := read(fsys, name)
	if err != nil {
		return nil, err
	}
	indexed, ok := decoded.(*image.Paletted)
	if !ok {
		return nil, Blame(name, errTrueColor)
	}
	return palette.FromColors(indexed.Palette), nil
}

// Load is sheet.LoadPicture with a colour that stands for transparent, which may be nil.
func Load(fsys fs.FS, name string, colors *palette.Palette, key color.Color) (*gfx.Surface, error) {
	decoded, err := read(fsys, name)
	if err != nil {
		return nil, err
	}
	if indexed, ok := decoded.(*image.Paletted); ok {
		return fromIndexed(indexed, colors, key), nil
	}
	if colors == nil {
		return nil, Blame(name, errTrueColor)
	}
	return fromTrueColor(decoded, colors, key), nil
}

func read(fsys fs.FS, name string) (image.Image, error) {
	file, err := ReadFile(fsys, name, maxFileSize)
	if err != nil {
		return nil, err
	}
	decoded, err := decode(file)
	if err != nil {
		return nil, Blame(name, err)
	}
	return decoded, nil
}

func decode(file []byte) (image.Image, error) {
	switch {
	case bytes.HasPrefix(file, []byte("BM")):
		decoded, err := bmp.Decode(bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		return decoded, CheckSize(decoded.Bounds().Size())
	case bytes.HasPrefix(file, []byte("\x89PNG")):
		parsed, err := pngfile.Parse(file)
		if err != nil {
			return nil, err
		}
		if err := CheckSize(parsed.Size()); err != nil {
			return nil, err
		}
		if parsed.Announced > 1 {
			return nil, fmt.Errorf("the PNG is animated, in %d frames: export it as a sprite sheet", parsed.Announced)
		}
		return parsed.Still()
	}
	return nil, errors.New("not a PNG or BMP picture")
}

// CheckSize returns an error for a picture that is empty or too large.
func CheckSize(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > gfx.MaxSide || size.X*size.Y > MaxPixels {
		return fmt.Errorf("%d x %d pixels: the limits are 1 to %d a side, and %d in all", size.X, size.Y, gfx.MaxSide, MaxPixels)
	}
	return nil
}
