package lobby

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	// PreviewSide is the width and the height of the map's picture, in pixels.
	PreviewSide = 224

	startRadius = 8
)

// ground is a map as the preview shows it. Its points lie in the preview.
type ground struct {
	name             string
	facts            string // or why there is no picture
	picture          *gfx.Surface
	corner           image.Point
	starts, outposts []image.Point
}

func survey(env *kit.Env, name string) ground {
	info, err := env.Data.MapInfo(name)
	var level *terrain.Level
	if err == nil {
		level, err = env.Data.Level(name)
	}
	if err != nil {
		return ground{name: name, facts: kit.Sentence(err.Error())}
	}
	longest := max(info.Width, info.Height)
	scaled := func(x, y int) image.Point { return image.Pt(x, y).Mul(PreviewSide).Div(longest) }
	size := scaled(info.Width, info.Height)
	g := ground{
		name: name, picture: info.Thumbnail.Scaled(size.X, size.Y), corner: image.Pt(PreviewSide, PreviewSide).Sub(size).Div(2),
		facts: fmt.Sprintf("%d x %d, %s", info.Width, info.Height, kit.Count(info.Outposts, "outpost")),
	}
	locate := func(tile terrain.Tile) image.Point {
		const margin = startRadius + 1 // a mark at the map's edge stays whole
		at := g.corner.Add(scaled(tile.X, tile.Y))
		return image.Pt(min(max(at.X, margin), PreviewSide-1-margin), min(max(at.Y, margin), PreviewSide-1-margin))
	}
	for _, spawn := range level.Spawns[:min(len(level.Spawns), math.MaxUint8)] { // as many as a rules.Start can name
		g.starts = append(g.starts, locate(spawn))
	}
	for _, outpost := range level.Outposts {
		g.outposts = append(g.outposts, locate(outpost.Location))
	}
	return g
}

// startAt returns the start whose mark is nearest to a point, or AnyStart if the point lies on none.
func (g *ground) startAt(point image.Point) rules.Start {
	found, nearest := rules.AnyStart, (startRadius+2)*(startRadius+2)
	for i, start := range g.starts {
		if d := start.Sub(point); d.X*d.X+d.Y*d.Y < nearest {
			found, nearest = rules.Start(i+1), d.X*d.X+d.Y*d.Y
		}
	}
	return found
}

// Outposts returns how many the chosen map has.
func (b *Board) Outposts() int { return len(b.ground.outposts) }

// AddMap adds the choice of map, its picture and its facts to a form that is PreviewSide wide.
func (b *Board) AddMap(f *kit.Form) {
	names := append([]string{randomMap}, f.Env.Data.MapNames()...)
	f.View.EnabledWhile(b.Leads, func() {
		f.View.Add(&ui.Choice{
			Rect: f.Row("Map"), Options: names, Other: b.Map,
			Value: func() int {
				if b.isRandom() {
					return 0
				}
				return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, b.Map()) })
			},
			OnChange: func(index int) {
				if index == 0 {
					b.roll(b.startsNeeded(), "")
				} else {
					b.chooseMap(names[index])
				}
			},
		})
	})
	f.View.Add(&ui.Canvas{Rect: f.Take(PreviewSide), Paint: b.paintMap, OnMouse: b.pickStart})
	rolling, beneath := func() bool { return b.isRandom() && b.Leads() }, *f
	f.View.ShownWhile(rolling, func() {
		beneath.Note(1, b.Map)
		b.addRecipe(beneath.Take(kit.ControlHeight))
	})
	f.View.ShownWhile(func() bool { return !rolling() }, func() {
		f.Note(3, func() string {
			if b.ground.picture == nil {
				return ""
			}
			return fmt.Sprintf("%s\nClick a start for slot %d.", b.ground.facts, b.current+1)
		})
	})
}

// pickStart gives the current slot the start under a click. A click on its own start, or a right click on any, frees that.
func (b *Board) pickStart(event input.MouseEvent) {
	start := b.ground.startAt(event.Pos)
	if event.Action != input.Press || start == rules.AnyStart || !b.maySeat(b.current) {
		return
	}
	b.panel.Desktop.OnClick()
	if holder := b.startedBy(start); event.Button == input.ButtonLeft && holder != b.current {
		b.chooseStart(b.current, start)
	} else if b.maySeat(holder) {
		b.chooseStart(holder, rules.AnyStart)
	}
}

// addNumber adds a slot's number, which makes it the current one when clicked.
func (b *Board) addNumber(area image.Rectangle, id func() rules.PlayerID) {
	b.panel.View.Add(&ui.Canvas{
		Rect: area,
		Paint: func(dst *gfx.Surface, state ui.State) {
			theme := b.panel.View.Theme()
			ink := theme.Faint
			switch {
			case id() == b.current:
				ui.Plate(dst, dst.Bounds(), 3, theme.Colors.Red, theme.Colors.DarkRed)
				ink = theme.Colors.White
			case state.Hover && b.maySeat(id()):
				ink = theme.Accent
			}
			theme.Write(dst, dst.Bounds(), strconv.Itoa(int(id())+1), ui.Center, ink)
		},
		OnMouse: func(event input.MouseEvent) {
			if event.Pressed(input.ButtonLeft) && b.maySeat(id()) {
				b.current = id()
			}
		},
	})
}

func (b *Board) paintMap(dst *gfx.Surface, state ui.State) {
	theme, g := b.panel.View.Theme(), &b.ground
	dst.Fill(theme.Colors.Black)
	if g.picture == nil {
		(&ui.Label{Rect: dst.Bounds().Inset(kit.PaperMargin), Text: g.facts, Color: theme.Colors.Yellow}).Draw(dst, theme, state)
		return
	}
	dst.Blit(g.picture, g.corner)
	dst.OutlineRect(dst.Bounds(), theme.Colors.Black)
	for _, at := range g.outposts {
		box := image.Rectangle{Min: at, Max: at}.Inset(-4)
		dst.FillRect(box, theme.Colors.White)
		dst.OutlineRect(box, theme.Colors.Black)
	}
	for i := range g.starts {
		start := rules.Start(i + 1)
		b.paintStart(dst, start, state.Hover && g.startAt(state.Pointer) == start)
	}
}

func (b *Board) paintStart(dst *gfx.Surface, start rules.Start, hovered bool) {
	theme, at := b.panel.View.Theme(), b.ground.starts[start-1]
	fill, ring := theme.Colors.Gray32, theme.Colors.Gray192
	if holder := b.startedBy(start); holder != rules.Nobody {
		fill, ring = b.ink(b.colors()[holder]), theme.Colors.White
	}
	if hovered {
		ring = theme.Colors.Yellow
	}
	dst.FillCircle(at, startRadius+1, theme.Colors.Black)
	dst.FillCircle(at, startRadius, fill)
	dst.OutlineCircle(at, startRadius, ring)
	number := strconv.Itoa(int(start))
	box := image.Rectangle{Min: at, Max: at.Add(image.Pt(2, 2))}.Inset(-2 * startRadius)
	theme.Font.DrawOutlined(dst, theme.Font.Center(box, number), number, theme.Colors.White, theme.Colors.Black)
}
