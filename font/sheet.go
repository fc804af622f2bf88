package font

import (
	"fmt"
	"image"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/palette"
)

// LoadSheet reads a font from a PNG or BMP picture of its glyphs. They lie in a grid of the given cell size, and characters names
// them in reading order; line ends in it are ignored. What [sheet.LoadPicture] makes transparent is blank, and all else is ink.
//
// Every glyph is a cell wide: call [Font.Proportional] to set them close. The space needs no glyph.
// An error names the file and the cause.
func LoadSheet(fsys fs.FS, name string, cell image.Point, characters string) (*Font, error) {
	picture, err := sheet.LoadPicture(fsys, name, new(palette.Palette))
	if err != nil {
		return nil, fmt.Errorf("font: %w", err)
	}
	f, err := fromNamedGlyphs(picture, cell, strings.NewReplacer("\r", "", "\n", "").Replace(characters))
	if err != nil {
		return nil, &fs.PathError{Op: "load", Path: name, Err: err}
	}
	return f, nil
}

func fromNamedGlyphs(picture *gfx.Surface, cell image.Point, characters string) (*Font, error) {
	columns, rows, err := countCells(picture.Size(), cell)
	if err != nil {
		return nil, err
	}
	if count := utf8.RuneCountInString(characters); count == 0 || count > columns*rows {
		return nil, fmt.Errorf("font: %d characters are named, and the sheet has room for 1 to %d: %w", count, columns*rows, ErrFormat)
	}
	glyphs, blanks := map[rune]glyph{}, 0
	for i, character := range []rune(characters) {
		if _, found := glyphs[character]; found { // as are the spaces that name unused cells
			continue
		}
		glyphs[character] = traceGlyph(image.Rectangle{Max: cell}, func(x, y int) bool {
			inked := picture.At(i%columns*cell.X+x, i/columns*cell.Y+y) != picture.Key
			if !inked {
				blanks++
			}
			return inked
		})
	}
	if blanks == 0 {
		return nil, fmt.Errorf("font: the glyphs are all ink; make their background transparent, or index 0: %w", ErrFormat)
	}
	return newFont(cell, glyphs, standIn(glyphs, '?', cell)), nil
}

// standIn returns the glyph of a character, or failing that a blank one.
func standIn(glyphs map[rune]glyph, character rune, cell image.Point) glyph {
	if g, found := glyphs[character]; found {
		return g
	}
	return glyph{advance: cell.X}
}
