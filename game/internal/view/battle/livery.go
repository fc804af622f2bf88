package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

// livery is what tells one player's tanks from another's.
type livery struct {
	flag  sprite.Cached[wire.Flag]
	name  sprite.Cached[string]
	color palette.Index
	tint  *gfx.Remap // made when first needed
}

func (b *Battle) livery(player rules.PlayerID) *livery {
	for len(b.liveries) <= int(player) {
		b.liveries = append(b.liveries, &livery{
			flag: sprite.Cached[wire.Flag]{Paint: b.paintFlag},
			name: sprite.Cached[string]{Paint: b.paintName},
		})
	}
	return b.liveries[player]
}

// dressPlayers brings every livery up to date.
func (b *Battle) dressPlayers(w *world.World) {
	for id := range w.Players {
		worn := b.livery(rules.PlayerID(id))
		worn.flag.Set(w.Players[id].Flag)
		worn.name.Set(w.Players[id].Name)
		if color := PlayerColor(b.colors.Named, w.Players[id].Color); color != worn.color {
			worn.color, worn.tint = color, nil
		}
	}
}

func (b *Battle) paintFlag(flag wire.Flag) *gfx.Surface {
	picture := gfx.NewSurface(wire.FlagWidth, wire.FlagHeight)
	for i, color := range flag {
		if color == palette.Transparent {
			color = b.colors.Named.Black // a flag has no holes
		}
		picture.Set(i%wire.FlagWidth, i/wire.FlagWidth, color)
	}
	return picture
}

func (b *Battle) paintName(name string) *gfx.Surface {
	size := b.font.Measure(name)
	if b.pale {
		picture := gfx.NewSurface(size.X+2, size.Y+2)
		b.font.DrawOutlined(picture, image.Pt(1, 1), name, b.colors.Named.White, b.colors.Named.Black)
		return picture
	}
	picture := gfx.NewSurface(size.X+1, size.Y+1)
	b.font.DrawShadowed(picture, image.Point{}, name, b.colors.Named.Gray224, b.colors.Named.Black)
	return picture
}

// tint returns a table that paints a tank in a player's colour. Tanks have too many frames to keep each in every colour.
func (b *Battle) tint(player rules.PlayerID) *palette.Table {
	worn := b.livery(player)
	if worn.tint == nil {
		worn.tint = paintedIn(b.colors.Palette, worn.color)
	}
	return worn.tint.Table()
}

// paintedIn returns the remap that gives everything a coat of one colour, and keeps its light and shade.
func paintedIn(colors *palette.Palette, color palette.Index) *gfx.Remap {
	paint := colors[color]
	var tinted palette.Lookup
	for index, was := range colors {
		brightness := (int(was.R) + int(was.G) + int(was.B)) / 3
		mix := func(own, painted uint8) uint8 { return uint8(min(int(own)/2+int(painted)*brightness/170, 255)) }
		tinted[index] = colors.Nearest(palette.RGB{R: mix(was.R, paint.R), G: mix(was.G, paint.G), B: mix(was.B, paint.B)})
	}
	return gfx.NewRemap(&tinted)
}
