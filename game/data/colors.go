package data

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/palette"
)

const (
	gamePaletteFile = "wads/netp.act"
	menuPaletteFile = "wads/netpmenu.act"
	menuBackdrop    = "pics/backgrounds/menus/menu/defaultMB.bmp"
	tablesDir       = "cache/colorfilters"
)

// Colors is a palette with all that is derived from it.
type Colors struct {
	Palette *palette.Palette
	Tables  *palette.Tables // the shipped ones where they belong to the palette, and otherwise generated
	Named   *palette.Named
}

// Palette returns the game's palette. Tiles, sprites, flags, cursors and portraits are indices into it.
func (s *Set) Palette() (*palette.Palette, error) { return s.palette(gamePaletteFile) }

// GameColors returns the game's palette with its tables.
func (s *Set) GameColors() (*Colors, error) { return s.colors(gamePaletteFile) }

// MenuColors returns the colours that the menu backdrop was painted in: those of wads/netpmenu.act, or else the very
// value that GameColors returns. NetPanzer still ships a menu palette, but its menus were repainted for the game's.
func (s *Set) MenuColors() (*Colors, error) {
	if !s.has(menuPaletteFile) || !s.has(menuBackdrop) {
		return s.GameColors()
	}
	menuPalette, err := s.palette(menuPaletteFile)
	if err != nil {
		return nil, err
	}
	backdrop, err := load(s, menuBackdrop, bmp.Decode)
	if err != nil {
		return nil, err
	}
	if indexed, ok := backdrop.(*image.Paletted); ok && *palette.FromColors(indexed.Palette) == *menuPalette {
		return s.colors(menuPaletteFile)
	}
	return s.GameColors()
}

func (s *Set) palette(file string) (*palette.Palette, error) {
	return s.caches.palettes.get(file, func() (*palette.Palette, error) { return load(s, file, palette.ReadACT) })
}

func (s *Set) colors(file string) (*Colors, error) {
	return s.caches.colors.get(file, func() (*Colors, error) {
		p, err := s.palette(file)
		if err != nil {
			return nil, err
		}
		dir := path.Join(tablesDir, strings.TrimSuffix(path.Base(file), ".act"))
		shipped, err := fs.Sub(s, dir)
		if err != nil {
			return nil, err
		}
		tables, err := palette.LoadTables(shipped, p)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.locate(dir), err)
		}
		return &Colors{Palette: p, Tables: tables, Named: p.Named()}, nil
	})
}
