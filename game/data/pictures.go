package data

import (
	"image"
	"image/draw"
	"path"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/pak"
)

const flagsDir = "pics/flags"

// Sprite returns the PAK file at a path such as "units/pics/pak/TitaHNSD.pak". It is cached. With data of either edition,
// a unit's sprite is found by that path, which is NetPanzer 0.8's, and by its bare name, which is 0.9's.
func (s *Set) Sprite(file string) (*pak.PackedSurface, error) {
	return s.caches.sprites.get(file, func() (*pak.PackedSurface, error) {
		file := s.spritePath(file)
		return load(s, s.topmost(file, inStyle(file, DefaultUnitStyle)), pak.Decode)
	})
}

// spritePath completes the bare name of a unit's sprite.
func (s *Set) spritePath(file string) string {
	if file == "" || strings.Contains(file, "/") || s.has(file) {
		return file
	}
	return unitSpritesDir + "/" + file
}

// Sprites returns all PAK files of a folder in the order of their names, which for effects is the order of size.
func (s *Set) Sprites(dir string) ([]*pak.PackedSurface, error) {
	var sprites []*pak.PackedSurface
	for _, file := range s.List(dir, ".pak") {
		sprite, err := s.Sprite(file)
		if err != nil {
			return nil, err
		}
		sprites = append(sprites, sprite)
	}
	if len(sprites) == 0 {
		return nil, s.missing(path.Join(dir, "*.pak"))
	}
	return sprites, nil
}

// Picture returns the BMP file at a path such as "pics/cursors/move.bmp". It is cached.
// As in NetPanzer, an indexed picture keeps its indices whatever its own palette says: the stock cursors carry the wrong one.
// A true-colour picture, which NetPanzer would refuse, is mapped to the game's palette.
func (s *Set) Picture(file string) (*gfx.Surface, error) {
	return s.caches.pictures.get(file, func() (*gfx.Surface, error) {
		picture, err := load(s, file, bmp.Decode)
		if err != nil {
			return nil, err
		}
		if indexed, ok := picture.(*image.Paletted); ok {
			return gfx.FromPaletted(indexed), nil
		}
		p, err := s.Palette()
		if err != nil {
			return nil, err
		}
		indexed := image.NewPaletted(picture.Bounds(), p.Colors())
		draw.Draw(indexed, indexed.Rect, picture, indexed.Rect.Min, draw.Src)
		return gfx.FromPaletted(indexed), nil
	})
}

// FlagNames returns the names of the flags, such as "norway", sorted.
func (s *Set) FlagNames() []string { return s.names(flagsDir, ".bmp") }

// Flag returns the named flag at the 20 x 14 pixels that the game shows and sends. Some community flags are a row taller.
func (s *Set) Flag(name string) (*gfx.Surface, error) {
	const width, height = 20, 14
	flag, err := s.Picture(flagsDir + "/" + name + ".bmp")
	if err != nil || flag.Size() == image.Pt(width, height) {
		return flag, err
	}
	return flag.Scaled(width, height), nil
}
