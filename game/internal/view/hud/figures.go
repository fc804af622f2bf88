package hud

import (
	"image"
	"slices"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

const (
	figurePitch   = 12
	figuresHeight = 8 * figurePitch
)

// figure is something by which unit types are compared.
type figure struct {
	name, unit string
	decimals   int
	of         func(*unit.Profile) float64
}

func (f figure) appendValue(text []byte, profile *unit.Profile) []byte {
	return append(strconv.AppendFloat(text, f.of(profile), 'f', f.decimals, 64), f.unit...)
}

// fightingFigures are those that matter once a unit is built, beside its health.
func fightingFigures() [5]figure {
	return [...]figure{
		{"Damage", " a hit", 0, func(p *unit.Profile) float64 { return float64(p.Damage) }},
		{"Reload", " seconds", 1, func(p *unit.Profile) float64 { return float64(p.Reload) / 10 }},
		{"Range", " tiles", 0, func(p *unit.Profile) float64 { return float64(p.Range) }},
		{"Guard range", " tiles", 0, func(p *unit.Profile) float64 { return float64(p.GuardRange) }},
		// NetPanzer's bar shows the sum of a profile's speed rate and speed factor, which makes slow tanks look fast.
		{"Speed", " tiles a second", 1, func(p *unit.Profile) float64 { return float64(p.SpeedRate*p.SpeedFactor) / terrain.TileSize }},
	}
}

func figures() []figure {
	fighting := fightingFigures()
	return slices.Concat(
		[]figure{{"Health", "", 0, func(p *unit.Profile) float64 { return float64(p.HitPoints) }}},
		fighting[:],
		[]figure{{"Build time", " seconds", 0, func(p *unit.Profile) float64 { return float64(p.BuildTime) }}},
	)
}

// shown returns the type under the pointer, or else the one with the focus, or else the outpost's.
func (p *production) shown(pointer image.Point) unit.Type {
	kind, _ := p.current()
	for i, button := range p.buttons {
		if pointer.In(button.Rect) {
			return p.offered[i]
		}
		if p.view.Focused() == button {
			kind = p.offered[i]
		}
	}
	return kind
}

// paintFigures draws a type's figures, each with a bar relative to the highest among all types.
func (p *production) paintFigures(dst *gfx.Surface, state ui.State) {
	const nameWidth, valueWidth, gap = 96, 152, 8
	theme, profiles := p.hud.theme, p.hud.world.Profiles
	if p.outpost() == nil || len(profiles) == 0 {
		return
	}
	profile := &profiles[p.shown(state.Pointer.Add(p.figures.Rect.Min))]
	theme.Write(dst, ui.Rect(0, 0, dst.Width(), figurePitch), profile.Name, ui.Left, theme.Accent)
	for i, f := range figures() {
		highest := 1.0
		for j := range profiles {
			highest = max(highest, f.of(&profiles[j]))
		}
		y, barLeft := (i+1)*figurePitch, nameWidth+valueWidth+gap
		theme.Write(dst, ui.Rect(0, y, nameWidth, figurePitch), f.name, ui.Left, theme.Ink)
		theme.Write(dst, ui.Rect(nameWidth, y, valueWidth, figurePitch), string(f.appendValue(nil, profile)), ui.Left, theme.Ink)
		length := int(float64(dst.Width()-barLeft) * f.of(profile) / highest)
		dst.FillRect(ui.Rect(barLeft, y+2, max(length, 1), figurePitch-4), theme.Colors.Red)
	}
}
