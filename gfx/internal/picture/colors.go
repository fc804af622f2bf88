package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func fromIndexed(indexed *image.Paletted, colors *palette.Palette, key color.Color) *gfx.Surface {
	own := palette.FromColors(indexed.Palette)
	for i := range indexed.Palette {
		if key != nil && own[i] == palette.ToRGB(key) {
			indexed.Palette[i] = color.Transparent
		}
	}
	s := gfx.FromPaletted(indexed)
	if colors == nil || *colors == *own {
		return s
	}
	var lookup palette.Lookup
	for i, c := range own {
		if lookup[i] = palette.Index(i); colors[i] != c {
			lookup[i] = colors.Nearest(c)
		}
	}
	return recolor(s.Size(), colors, func(x, y int) (palette.Index, bool) { return lookup[s.At(x, y)], s.At(x, y) != s.Key })
}

func fromTrueColor(decoded image.Image, colors *palette.Palette, key color.Color) *gfx.Surface {
	known := map[palette.RGB]palette.Index{}
	return recolor(decoded.Bounds().Size(), colors, func(x, y int) (palette.Index, bool) {
		pixel := decoded.At(x, y)
		c := palette.ToRGB(pixel)
		if _, _, _, alpha := pixel.RGBA(); alpha < 0x8000 || key != nil && c == palette.ToRGB(key) {
			return 0, false
		}
		index, found := known[c]
		if !found {
			index = colors.Nearest(c)
			known[c] = index
		}
		return index, true
	})
}

// recolor returns a surface of what pixelAt says. Its Key is the lowest index that no opaque pixel has.
// If all 256 are in use, the rarest gives way to its nearest neighbour.
func recolor(size image.Point, colors *palette.Palette, pixelAt func(x, y int) (index palette.Index, opaque bool)) *gfx.Surface {
	s, holes := gfx.NewSurface(size.X, size.Y), make([]bool, size.X*size.Y)
	var uses [palette.Size]int
	for i := range holes {
		index, opaque := pixelAt(i%size.X, i/size.X)
		if holes[i] = !opaque; opaque {
			s.Set(i%size.X, i/size.X, index)
			uses[index]++
		}
	}
	s.Key = palette.Index(slices.Index(uses[:], slices.Min(uses[:])))
	standIn := nearestOther(colors, s.Key)
	for y := range size.Y {
		row := s.Row(y)
		for x, index := range row {
			if holes[y*size.X+x] {
				row[x] = s.Key
			} else if index == s.Key {
				row[x] = standIn
			}
		}
	}
	return s
}

func nearestOther(colors *palette.Palette, index palette.Index) palette.Index {
	others := *colors
	others[0], others[index] = others[index], others[0]
	if nearest := others.NearestOpaque(colors[index]); nearest != index {
		return nearest
	}
	return 0
}
