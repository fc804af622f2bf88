package picture

import (
	"bytes"
	"errors"
	"slices"

	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// ImportExtensions returns those of the formats that are only read.
func ImportExtensions() []string {
	return []string{".pcx", ".tga", ".jpg", ".jpeg", ".ase", ".aseprite", ".json"}
}

// IsPicture reports whether Read knows a files.Source.Format.
func IsPicture(format string) bool {
	return slices.Contains(Extensions(), format) || slices.Contains(ImportExtensions(), format)
}

// Part is what to read of a file from Aseprite. The zero Part is all frames of the layers that show.
type Part struct{ Tag, Layer string }

// Read reads a picture, whatever its extension. A PAK has no palette of its own, so it gets the game's.
func Read(source files.Source, gamePalette func() (*palette.Palette, error)) (*Animation, error) {
	return Part{}.Read(source, gamePalette)
}

// Read is the package's Read for one part.
func (p Part) Read(source files.Source, gamePalette func() (*palette.Palette, error)) (a *Animation, err error) {
	file, format, err := source.ReadAny()
	switch {
	case err != nil:
	case format == ".ase" || format == ".aseprite":
		a, err = p.decodeAseprite(file)
	case p.Layer != "":
		err = errors.New("--layer needs one of Aseprite's own files")
	case format == ".json":
		a, err = p.readLayout(source)
	case p.Tag != "":
		err = errors.New("--tag needs one of Aseprite's own files, or its JSON")
	case format == ".pak":
		a, err = decodePAK(bytes.NewReader(file), gamePalette)
	default:
		a, err = decode(file, format)
	}
	return a, files.Blame(source.String(), err)
}

// decode reads the formats that need nothing but their bytes.
func decode(file []byte, format string) (*Animation, error) {
	switch format {
	case ".bmp":
		frame, err := bmp.Decode(bytes.NewReader(file))
		return Still(frame), err
	case ".png":
		return decodePNG(file)
	case ".gif":
		return decodeGIF(file)
	case ".pcx":
		return decodePCX(file)
	case ".tga":
		return decodeTGA(file)
	case ".jpg", ".jpeg":
		return decodeJPEG(file)
	}
	return nil, errors.New("not a picture: expected PAK, BMP, PNG, GIF, PCX, TGA, JPEG or a file from Aseprite")
}
