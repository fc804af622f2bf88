// Package swatch reads and writes palettes as ACT, JASC and RIFF PAL, GIMP's GPL, and pictures. It also reads
// Photoshop's ACO and lists of hexadecimal colours.
// All go through palette.ACT, which can hold what any of the others says about its colours.
package swatch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// Extensions returns those of the formats that hold nothing but a palette, and are both read and written.
func Extensions() []string { return []string{".act", ".pal", ".gpl"} }

// ImportExtensions returns those that are only read.
func ImportExtensions() []string { return []string{".hex", ".aco", ".psppalette", ".txt"} }

// IsPalette reports whether a files.Source.Format holds nothing but a palette.
func IsPalette(format string) bool {
	return slices.Contains(Extensions(), format) || slices.Contains(ImportExtensions(), format)
}

// Read reads the palette of a palette file or of a picture, whatever its extension. It warns where it has to guess.
func Read(source files.Source, warn func(string)) (act *palette.ACT, err error) {
	defer func() { err = files.Blame(source.String(), err) }()
	if format := source.Format(); picture.IsPicture(format) && format != ".pak" {
		a, err := picture.Read(source, func() (*palette.Palette, error) { return nil, errNoPalette })
		if err != nil {
			return nil, err
		}
		return fromPicture(a.Frames[0], warn)
	}
	file, format, err := source.ReadAny()
	if err != nil {
		return nil, err
	}
	switch r := bytes.NewReader(file); format {
	case ".act":
		return palette.DecodeACT(r)
	case ".pal", ".psppalette":
		return decodePAL(r, warn)
	case ".gpl":
		return decodeGPL(r)
	case ".hex", ".txt":
		return decodeHex(r)
	case ".aco":
		return decodeACO(r, warn)
	}
	return nil, errNoPalette
}

var errNoPalette = errors.New("holds no palette: expected ACT, PAL, GPL, ACO, a list of hexadecimal colours, or a picture other than PAK")

// Output returns a palette as a file in the format that the path's extension names. A .pal file is JASC text unless riff is set.
func Output(path string, act *palette.ACT, riff bool) files.Output {
	switch ext := files.Ext(path); {
	case ext == ".act":
		return files.Output{Path: path, Write: act.Encode}
	case ext == ".gpl":
		return files.Holding(path, encodeGPL(Colors(act), files.Stem(path)))
	case ext == ".pal" && riff:
		return files.Holding(path, encodeRIFF(Colors(act)))
	case ext == ".pal":
		return files.Holding(path, encodeJASC(Colors(act)))
	}
	return toPicture(act).Output(path)
}

// Colors returns the colours in use.
func Colors(act *palette.ACT) []palette.RGB {
	if act.HasTrailer && act.Count > 0 && act.Count < palette.Size {
		return slices.Clone(act.Palette[:act.Count])
	}
	return slices.Clone(act.Palette[:])
}

// FromColors returns a palette of 1 to 256 colours.
func FromColors(colors []palette.RGB) (*palette.ACT, error) {
	if err := checkCount(len(colors)); err != nil {
		return nil, err
	}
	act := &palette.ACT{HasTrailer: len(colors) < palette.Size, Count: len(colors), Transparent: -1}
	copy(act.Palette[:], colors)
	return act, nil
}

func checkCount(colors int) error {
	if colors == 0 || colors > palette.Size {
		return fmt.Errorf("%d colours; a palette has 1 to %d", colors, palette.Size)
	}
	return nil
}

// decodePAL tells apart the three formats that share the extension.
func decodePAL(r io.Reader, warn func(string)) (*palette.ACT, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	switch {
	case bytes.HasPrefix(file, []byte("RIFF")):
		return decodeRIFF(bytes.NewReader(file))
	case isText(file):
		return decodeJASC(bytes.NewReader(file))
	}
	return decodeRaw(file, warn)
}
