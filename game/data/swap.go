package data

import (
	"fmt"
	"image"
	"io"
	"path"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// swapFile makes a style out of the default one, in place of sprites or tiles of its own. It is a picture two pixels high:
// each colour of the top row turns into the one below it. Since it holds colours and no indices, it fits any palette.
const swapFile = "swap.bmp"

// swap returns what a colour swap makes of each index of the game's palette.
func (s *Set) swap(file string) (*palette.Lookup, error) {
	p, err := s.Palette()
	if err != nil {
		return nil, err
	}
	return load(s, file, func(r io.Reader) (*palette.Lookup, error) {
		picture, err := bmp.Decode(r)
		if err != nil {
			return nil, err
		}
		size := picture.Bounds().Size()
		if size.Y != 2 || size.X > palette.Size {
			return nil, fmt.Errorf("a colour swap is 2 pixels high and at most %d wide, not %d x %d", palette.Size, size.X, size.Y)
		}
		var from, to palette.Palette
		for i := range palette.Size {
			x := min(i, size.X-1)
			from[i], to[i] = palette.ToRGB(picture.At(x, 0)), palette.ToRGB(picture.At(x, 1))
		}
		return lookupOf(p, func(c palette.RGB) palette.RGB { return to[from.Nearest(c)] }), nil
	})
}

// lookupOf gives no transparent index, so that it makes no holes in a sprite.
func lookupOf(p *palette.Palette, change func(palette.RGB) palette.RGB) *palette.Lookup {
	var lookup palette.Lookup
	for i, c := range p {
		lookup[i] = p.NearestOpaque(change(c))
	}
	return &lookup
}

func (s *Set) swappedSprite(file, swap string) (*pak.PackedSurface, error) {
	original, err := s.Sprite(file)
	if err != nil {
		return nil, err
	}
	return s.caches.sprites.get(path.Join(swap, file), func() (*pak.PackedSurface, error) {
		lookup, err := s.swap(swap)
		if err != nil {
			return nil, err
		}
		return recolored(original, lookup), nil
	})
}

func recolored(sprite *pak.PackedSurface, lookup *palette.Lookup) *pak.PackedSurface {
	frames := sprite.Unpack()
	for i := range frames.Frames() {
		frames.Frame(i).LookupRect(image.Rectangle{Max: frames.Size()}, lookup)
	}
	return pak.PackMasked(frames, sprite.Mask())
}

func (s *Set) swappedTileset(file, swap string) (*terrain.Tileset, error) {
	original, err := s.Tileset(file)
	if err != nil {
		return nil, err
	}
	return s.caches.tilesets.get(swap, func() (*terrain.Tileset, error) {
		lookup, err := s.swap(swap)
		if err != nil {
			return nil, err
		}
		tiles, pixels := slices.Clone(original.Tiles), make([]terrain.TilePixels, len(original.Tiles))
		for i, tile := range tiles {
			for at, index := range tile.Pixels {
				pixels[i][at] = lookup[index]
			}
			tiles[i].Pixels, tiles[i].Average = &pixels[i], lookup[tile.Average]
		}
		return &terrain.Tileset{Comment: original.Comment, Tiles: tiles}, nil
	})
}

// RedBolt returns the sprites of the power-up that acts on a whole army. Data without them gets its yellow bolt turned red.
func (s *Set) RedBolt() (bolt, shadow *pak.PackedSurface, err error) {
	const red, redShadow, yellow, yellowShadow = "powerups/Bolt_R.pak", "powerups/BoltS_R.pak", "powerups/Bolt.pak", "powerups/BoltS.pak"
	if s.has(red) {
		bolt, err = s.Sprite(red)
	} else {
		bolt, err = s.reddened(yellow)
	}
	if err != nil {
		return nil, nil, err
	}
	if s.has(redShadow) {
		shadow, err = s.Sprite(redShadow)
	} else {
		shadow, err = s.Sprite(yellowShadow)
	}
	return bolt, shadow, err
}

func (s *Set) reddened(file string) (*pak.PackedSurface, error) {
	original, err := s.Sprite(file)
	if err != nil {
		return nil, err
	}
	p, err := s.Palette()
	if err != nil {
		return nil, err
	}
	return recolored(original, lookupOf(p, func(c palette.RGB) palette.RGB {
		white := min(c.R, c.G, c.B) / 2 // keeps the highlights
		return palette.RGB{R: max(c.R, c.G, c.B), G: white, B: white}
	})), nil
}
