package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const minimapCornerArm = 5

// DrawMinimap covers dst with the whole map, stretched to fit, and with what the world's player may know of it.
func (b *Battle) DrawMinimap(dst *gfx.Surface, w *world.World) {
	if !b.follow(w) {
		dst.Fill(0)
		return
	}
	if b.minimap == nil || b.minimap.Size() != dst.Size() {
		b.minimap = averageColors(b.styled).Scaled(dst.Width(), dst.Height())
	}
	dst.Blit(b.minimap, image.Point{})

	// The view's box comes first, since darkening would hide the dots in it.
	view := b.viewOnMinimap()
	dst.LookupRect(view, b.colors.Tables.DarkGray)
	dst.BoxCorners(view, minimapCornerArm, b.colors.Named.White)
	b.dressPlayers(w)
	for i := range w.Outposts {
		b.markOutpost(dst, w, &w.Outposts[i])
	}
	for i := range w.Units {
		if color, side, seen := b.dotOf(w, &w.Units[i]); seen {
			dst.FillRect(image.Rect(0, 0, side, side).Add(b.ToMinimap(w.Units[i].At)), color)
		}
	}
	b.drawSignalsOnMinimap(dst, w)
}

// DrawMinimapPointer marks on a minimap the view that a click at a point of it would give.
func (b *Battle) DrawMinimapPointer(dst *gfx.Surface, at image.Point) {
	size := b.viewOnMinimap().Size()
	dst.BoxCorners(image.Rectangle{Max: size}.Add(at.Sub(size.Div(2))), minimapCornerArm, b.colors.Named.Red)
}

// FromMinimap returns the place that a point of the minimap showed when it was last drawn. It is always on the map.
func (b *Battle) FromMinimap(point image.Point) terrain.Pixel {
	if b.minimap == nil || b.minimap.Bounds().Empty() {
		return b.Camera.Centre()
	}
	along := func(at, length, mapLength int) int {
		return (2*min(max(at, 0), length-1) + 1) * mapLength / (2 * length)
	}
	return terrain.Pixel{X: along(point.X, b.minimap.Width(), b.Camera.end.X), Y: along(point.Y, b.minimap.Height(), b.Camera.end.Y)}
}

// ToMinimap returns the point of the minimap, as it was last drawn, that shows a place.
func (b *Battle) ToMinimap(place terrain.Pixel) image.Point {
	if b.minimap == nil {
		return image.Point{}
	}
	return image.Pt(place.X*b.minimap.Width()/b.Camera.end.X, place.Y*b.minimap.Height()/b.Camera.end.Y)
}

func (b *Battle) viewOnMinimap() image.Rectangle {
	return b.areaOnMinimap(b.Camera.View().Intersect(image.Rectangle{Max: b.Camera.end}))
}

func (b *Battle) areaOnMinimap(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: b.ToMinimap(terrain.Pixel(area.Min)), Max: b.ToMinimap(terrain.Pixel(area.Max))}
}

func averageColors(level *terrain.Level) *gfx.Surface {
	picture := gfx.NewSurface(level.Ground.Size())
	for y := range picture.Height() {
		row := picture.Row(y)
		for x := range row {
			row[x] = level.Tileset.Tiles[level.Map.At(terrain.Tile{X: x, Y: y})].Average
		}
	}
	return picture
}

// radarColor returns the owner's colour, unless the settings ask for another.
func (b *Battle) radarColor(owners palette.Index, chosen, stock settings.Color) palette.Index {
	if b.config.Settings.Radar.OwnerColors && chosen == stock {
		return owners
	}
	return b.chosenColor(chosen)
}

func (b *Battle) markOutpost(dst *gfx.Surface, w *world.World, outpost *world.Outpost) {
	radar := &b.config.Settings.Radar
	color := ColorOf(b.colors.Named, w, outpost.Owner)
	switch {
	case outpost.Owner == rules.Nobody:
	case outpost.Owner == w.Me:
		color = b.radarColor(color, radar.PlayerOutpostColor, b.stockRadar.PlayerOutpostColor)
		dst.Line(b.ToMinimap(outpost.Location.Centre()), b.ToMinimap(outpost.Rally.Centre()), color)
	case w.Alliances.Allied(w.Me, outpost.Owner):
		color = b.radarColor(color, radar.AlliedOutpostColor, b.stockRadar.AlliedOutpostColor)
	}
	compound := b.areaOnMinimap(outpost.Compound())
	dst.OutlineRect(compound, color)
	dst.OutlineRect(compound.Inset(-1), color)
	if b.pale {
		dst.OutlineRect(compound.Inset(-2), b.colors.Named.Black)
	}
}

// dotOf returns how a unit is marked on the minimap, if it is.
func (b *Battle) dotOf(w *world.World, u *world.Unit) (color palette.Index, side int, seen bool) {
	const blink = 2 * unit.Tenth
	radar := &b.config.Settings.Radar
	color, side = b.liveries[u.Owner].color, 1
	if radar.UnitSize == settings.DotLarge {
		side = 2
	}
	switch {
	case u.Owner == w.Me && b.UnderAttack(w, u) && w.Tick/blink%2 == 0:
		return b.colors.Named.Yellow, side + 1, true
	case u.Owner == w.Me && b.isSelected(u.ID):
		return b.chosenColor(radar.SelectedUnitColor), side, true
	case u.Owner == w.Me:
		return b.radarColor(color, radar.PlayerUnitColor, b.stockRadar.PlayerUnitColor), side, true
	case w.Alliances.Allied(w.Me, u.Owner):
		return b.radarColor(color, radar.AlliedUnitColor, b.stockRadar.AlliedUnitColor), side, true
	}
	return color, side, b.RevealAll || w.Me == rules.Nobody || w.Tick < w.RadarUntil
}

// UnderAttack reports whether a unit was hit within the time that the settings name.
func (b *Battle) UnderAttack(w *world.World, u *world.Unit) bool {
	return w.Tick-u.HitAt < unit.Tick(b.config.Settings.Interface.AttackNotificationTime)*unit.Second
}
