// Package paintshop is the grid in which a player picks a unit style, each shown on a tank. Menus and the HUD both use it.
package paintshop

import (
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

const (
	columns               = 7
	cellWidth, cellHeight = 64, 62
	labelHeight           = 12
)

// Width is that of every grid.
const Width = columns * cellWidth

// Grid is the styles on offer, and what a choice does.
type Grid struct {
	Data    *data.Set
	Theme   *ui.Theme                       // in the game's palette
	Recolor func(*gfx.Surface) *gfx.Surface // optional: turns a preview into the palette of the view
	Styles  []string
	Chosen  string // in any letter case; one that is not on offer means the first
	OnPick  func(index int)
}

func (g *Grid) offered() []string { return g.Styles[:min(len(g.Styles), wire.MostStyles)] }

// Height returns how high the grid is.
func (g *Grid) Height() int { return (len(g.offered()) + columns - 1) / columns * cellHeight }

// AddTo puts the grid into a view, with its top-left corner at a point.
func (g *Grid) AddTo(view *ui.View, corner image.Point) {
	chosen := max(slices.IndexFunc(g.Styles, func(style string) bool { return strings.EqualFold(style, g.Chosen) }), 0)
	model := g.model()
	var buttons []*ui.Button
	for i, style := range g.offered() {
		cell := ui.Rect(i%columns*cellWidth, i/columns*cellHeight, cellWidth, cellHeight).Add(corner)
		button := &ui.Button{Rect: ui.Rect(cell.Min.X+1, cell.Min.Y, cellWidth-2, cellHeight-labelHeight-2), Selected: i == chosen}
		button.Pictures = []*gfx.Surface{g.preview(model, style, button.Rect.Inset(2).Size())}
		button.OnClick = func() {
			for _, other := range buttons {
				other.Selected = other == button
			}
			g.OnPick(i)
		}
		buttons = append(buttons, button)
		view.Add(button, &ui.Label{Rect: ui.Rect(cell.Min.X, button.Rect.Max.Y, cellWidth, labelHeight), Text: style, Align: ui.Center})
	}
}

// model returns the unit type that shows the paint: the sturdiest, which tends to be the largest, of those that fit a cell.
func (g *Grid) model() (model unit.Profile) {
	const largestBox = 64
	for _, name := range g.Data.ProfileNames() {
		if profile, err := g.Data.Profile(name); err == nil && profile.BoxSize <= largestBox && profile.HitPoints > model.HitPoints {
			model = profile
		}
	}
	return model
}

// preview shows a tank on sand. A style that the data lacks shows the original paint, and a broken one only the sand.
func (g *Grid) preview(model unit.Profile, style string, size image.Point) *gfx.Surface {
	const heading = 3 // a little north of east, which shows both top and side
	picture, colors := gfx.NewSurface(size.X, size.Y), g.Theme.Palette
	picture.DitherGradient(picture.Bounds(),
		colors.NearestOpaque(palette.RGB{R: 150, G: 136, B: 100}), colors.NearestOpaque(palette.RGB{R: 120, G: 108, B: 80}))
	if sprites, _, err := g.Data.UnitSprites(model, style); err == nil {
		for i, part := range []*pak.PackedSurface{sprites.HullShadow, sprites.Hull, sprites.TurretShadow, sprites.Turret} {
			switch shadow := i%2 == 0; {
			case part == nil:
			case shadow:
				part.Blend(picture, heading%part.Frames(), size.Div(2).Sub(part.Size().Div(2)), g.Theme.Tables.DarkenALot)
			default:
				part.Blit(picture, heading%part.Frames(), size.Div(2).Sub(part.Size().Div(2)))
			}
		}
	}
	if g.Recolor != nil {
		return g.Recolor(picture)
	}
	return picture
}
