package hud

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

const (
	cameoRows      = 2
	cameoNarrowest = 50
	cameoWidest    = 84
)

// squad is the units of one type in the selection.
type squad struct {
	kind               unit.Type
	profile            unit.Profile // with the figures of its oldest unit, which power-ups may have bettered
	units              int
	health, fullHealth int
}

// selection is the part of the deck that shows a cameo for each selected type, and the figures of one.
// While nothing is selected it shows the whole army.
type selection struct {
	hud             *HUD
	cameos, figures ui.Canvas
	squads          []squad
	army            bool
	first           int // the wheel scrolls when there are more types than cameos
	pointed         int // the squad under the pointer, or -1
	portraits       map[string]*gfx.Surface
	text            []byte
}

func (h *HUD) newSelection() *selection {
	s := &selection{hud: h, portraits: map[string]*gfx.Surface{}}
	s.cameos = ui.Canvas{Paint: s.paintCameos, OnMouse: s.mouse}
	s.figures = ui.Canvas{Paint: s.paintFigures}
	return s
}

func (s *selection) update() {
	w, selected := s.hud.world, s.hud.commander.Selection()
	s.squads, s.army = s.squads[:0], len(selected) == 0
	for i := range w.Units {
		u := &w.Units[i]
		if u.Owner != w.Me || !u.Alive() {
			continue
		}
		if _, chosen := slices.BinarySearch(selected, u.ID); chosen || s.army {
			s.enlist(u)
		}
	}
}

func (s *selection) enlist(u *world.Unit) {
	i := 0
	for i < len(s.squads) && s.squads[i].kind < u.Type {
		i++
	}
	if i == len(s.squads) || s.squads[i].kind != u.Type {
		profile := s.hud.world.Profiles[u.Type]
		profile.Damage, profile.Range, profile.Reload = u.Gun.Damage, u.Gun.Range, u.Gun.Reload
		profile.SpeedRate, profile.SpeedFactor = u.Speed.Rate, u.Speed.Factor
		s.squads = slices.Insert(s.squads, i, squad{kind: u.Type, profile: profile})
	}
	s.squads[i].units++
	s.squads[i].health += u.HitPoints
	s.squads[i].fullHealth += u.MaxHitPoints
}

// columns returns how many cameos a row holds. They are wide enough for a long name unless that would leave some out.
func (s *selection) columns() int {
	width := s.cameos.Rect.Dx()
	return max(min((len(s.squads)+cameoRows-1)/cameoRows, width/cameoNarrowest), (width+cameoWidest-1)/cameoWidest, 1)
}

func (s *selection) cell(slot int) image.Rectangle {
	size, columns := s.cameos.Rect.Size(), s.columns()
	x, y := slot%columns, slot/columns
	return image.Rect(x*size.X/columns, y*size.Y/cameoRows, (x+1)*size.X/columns-1, (y+1)*size.Y/cameoRows-1)
}

// squadAt returns the squad whose cameo lies at a point, or -1.
func (s *selection) squadAt(point image.Point) int {
	for slot := range min(cameoRows*s.columns(), len(s.squads)-s.first) {
		if point.In(s.cell(slot)) {
			return s.first + slot
		}
	}
	return -1
}

func (s *selection) mouse(event input.MouseEvent) {
	s.first = max(s.first-event.Wheel*s.columns(), 0)
	if i := s.squadAt(event.Pos); i >= 0 && event.Pressed(input.ButtonLeft) {
		s.hud.commander.SelectType(s.squads[i].kind, event.Mods.Has(input.ModShift))
	}
}

func (s *selection) paintCameos(dst *gfx.Surface, state ui.State) {
	slots := cameoRows * s.columns()
	s.first, s.pointed = max(min(s.first, len(s.squads)-slots), 0), -1
	if state.Hover {
		s.pointed = s.squadAt(state.Pointer)
	}
	for slot := range slots {
		cell := s.cell(slot)
		s.hud.steel.sink(dst, cell)
		if i := s.first + slot; i < len(s.squads) {
			s.paintCameo(dst, cell, i)
		}
	}
}

func (s *selection) paintCameo(dst *gfx.Surface, cell image.Rectangle, index int) {
	const barHeight, nameHeight = 3, 9
	look, squad, inside := s.hud.steel, &s.squads[index], cell.Inset(1)
	bar := image.Rect(inside.Min.X, inside.Max.Y-barHeight, inside.Max.X, inside.Max.Y)
	name := image.Rect(inside.Min.X, bar.Min.Y-nameHeight, inside.Max.X, bar.Min.Y)
	if portrait := s.portrait(squad.profile.Portrait); portrait != nil {
		window := dst.View(image.Rectangle{Min: inside.Min, Max: image.Pt(inside.Max.X, bar.Min.Y)})
		window.Blit(portrait, image.Pt(0, (window.Height()-nameHeight/2-portraitSide)/2))
	}
	ink := look.ink
	switch {
	case index == s.pointed:
		ink = look.amber
		dst.OutlineRect(cell, look.amber)
	case s.army:
		ink = look.faint
	default:
		dst.OutlineRect(cell, look.glint)
	}
	dst.LookupRect(name, s.hud.theme.Tables.DarkGray)
	look.writeName(dst, name.Add(image.Pt(1, 0)), squad.profile.Name, ink)
	gauge(dst, bar, squad.health, squad.fullHealth, s.healthColor(squad))

	s.text = appendShare(s.text[:0], squad.units, 0)
	badge := image.Rect(inside.Max.X-look.figureWidth(s.text)-3, inside.Min.Y, inside.Max.X, inside.Min.Y+nameHeight+1)
	dst.FillRect(badge, look.well)
	look.writeFigure(dst, badge.Inset(1), s.text, look.amber)
}

// healthColor changes where the bars on the battlefield do.
func (s *selection) healthColor(squad *squad) palette.Index {
	switch colors, percent := s.hud.theme.Colors, 100*squad.health/max(squad.fullHealth, 1); {
	case percent < 30:
		return colors.Red
	case percent < 60:
		return colors.Yellow
	default:
		return colors.Green
	}
}

func (s *selection) portrait(path string) *gfx.Surface {
	portrait, known := s.portraits[path]
	if !known {
		portrait = s.hud.portrait(path)
		s.portraits[path] = portrait
	}
	return portrait
}

// ForgetPictures makes the panel take its portraits from the data anew.
func (h *HUD) ForgetPictures() { clear(h.panel.selection.portraits) }

// paintFigures describes the squad under the pointer, or else the first of a selection.
func (s *selection) paintFigures(dst *gfx.Surface, _ ui.State) {
	const pitch = 14
	look := s.hud.steel
	look.sink(dst, dst.Bounds())
	row := func(number int) image.Rectangle {
		return ui.Rect(5, 4+number*pitch+min(number, 1)*3, dst.Width()-10, pitch)
	}
	dst.HLine(row(0).Min.X, row(0).Max.X, row(0).Max.Y, look.face)
	if s.pointed < 0 && s.army || len(s.squads) == 0 {
		look.write(dst, row(0), "Nothing selected", ui.Left, look.amber)
		for i, line := range [...]string{"Drag a box round", "your tanks, or click", "a portrait to select", "all of its kind."} {
			look.write(dst, row(i+1), line, ui.Left, look.faint)
		}
		return
	}
	squad := &s.squads[max(s.pointed, 0)]
	s.text = appendShare(append(s.text[:0], "x "...), squad.units, 0)
	look.writeName(dst, look.writeFigure(dst, row(0), s.text, look.amber), squad.profile.Name, look.amber)
	s.text = appendShare(s.text[:0], squad.health, squad.fullHealth)
	look.writeName(dst, look.writeFigure(dst, row(1), s.text, look.ink), "Health", look.faint)
	for i, f := range fightingFigures() {
		s.text = f.appendValue(s.text[:0], &squad.profile)
		look.writeName(dst, look.writeFigure(dst, row(i+2), s.text, look.ink), f.name, look.faint)
	}
}
