// Package swatch reads and writes palettes as ACT, JASC and RIFF PAL, GIMP's GPL, and pictures.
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

// Extensions returns those of the formats that hold nothing but a palette.
func Extensions() []string { return []string{".act", ".pal", ".gpl"} }

// Read reads the palette of a palette file, or of a BMP, PNG or GIF. It warns where it has to guess.
func Read(source files.Source, warn func(string)) (*palette.ACT, error) {
	switch source.Ext() {
	case ".act":
		return files.Decode(source, palette.DecodeACT)
	case ".pal":
		return files.Decode(source, func(r io.Reader) (*palette.ACT, error) { return decodePAL(r, warn) })
	case ".gpl":
		return files.Decode(source, decodeGPL)
	case ".bmp", ".png", ".gif":
		a, err := picture.Read(source, nil)
		if err != nil {
			return nil, err
		}
		act, err := fromPicture(a.Frames[0], warn)
		return act, files.Blame(source.String(), err)
	}
	return nil, files.Blame(source.String(), errors.New("holds no palette: expected .act, .pal, .gpl, .bmp, .png or .gif"))
}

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

func fromColors(colors []palette.RGB) (*palette.ACT, error) {
	if len(colors) == 0 || len(colors) > palette.Size {
		return nil, fmt.Errorf("%d colours; a palette has 1 to %d", len(colors), palette.Size)
	}
	act := &palette.ACT{HasTrailer: len(colors) < palette.Size, Count: len(colors), Transparent: -1}
	copy(act.Palette[:], colors)
	return act, nil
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
