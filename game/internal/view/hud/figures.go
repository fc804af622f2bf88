package hud

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

const (
	figurePitch   = 12
	figuresHeight = 8 * figurePitch
)

// figure is something by which unit types are compared.
type figure struct {
	name, format string
	of           func(*unit.Profile) float64
}

func figures() []figure {
	return []figure{
		{"Hit points", "%.0f", func(p *unit.Profile) float64 { return float64(p.HitPoints) }},
		{"Damage", "%.0f", func(p *unit.Profile) float64 { return float64(p.Damage) }},
		{"Range", "%.0f tiles", func(p *unit.Profile) float64 { return float64(p.Range) }},
		{"Guard range", "%.0f tiles", func(p *unit.Profile) float64 { return float64(p.GuardRange) }},
		// NetPanzer's bar shows the sum of a profile's speed rate and speed factor, which makes slow tanks look fast.
		{"Speed", "%.0f px/s", func(p *unit.Profile) float64 { return float64(p.SpeedRate * p.SpeedFactor) }},
		{"Reload", "%.1f s", func(p *unit.Profile) float64 { return float64(p.Reload) / 10 }},
		{"Build time", "%.0f s", func(p *unit.Profile) float64 { return float64(p.BuildTime) }},
	}
}

// shown returns the type under the pointer, or else the one with the focus, or else the outpost's.
func (p *production) shown(pointer image.Point) unit.Type {
	kind, _ := p.current()
	for i, button := range p.buttons {
		if pointer.In(button.Rect) {
			return unit.Type(i)
		}
		if p.view.Focused() == button {
			kind = unit.Type(i)
		}
	}
	return kind
}

// paintFigures draws a type's figures, each with a bar relative to the highest among all types.
func (p *production) paintFigures(dst *gfx.Surface, state ui.State) {
	const nameWidth, valueWidth, gap = 96, 80, 8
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
		theme.Write(dst, ui.Rect(nameWidth, y, valueWidth, figurePitch), fmt.Sprintf(f.format, f.of(profile)), ui.Right, theme.Ink)
		length := int(float64(dst.Width()-barLeft) * f.of(profile) / highest)
		dst.FillRect(ui.Rect(barLeft, y+2, max(length, 1), figurePitch-4), theme.Colors.Red)
	}
}
