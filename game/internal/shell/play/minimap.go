package play

import (
	"image"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// minimap is the battle as the views see it: the left button looks at a place, and the right sends the selection there.
type minimap struct {
	play    *Screen
	pointer image.Point
	hovered bool
	panning bool
	used    bool // to move the view, since the guide last looked
}

func (m *minimap) DrawMinimap(dst *gfx.Surface) {
	m.play.battle.DrawMinimap(dst, m.play.shown)
	m.play.controls.DrawOnMinimap(dst)
	if m.hovered && !m.panning {
		m.play.battle.DrawMinimapPointer(dst, m.pointer)
	}
}

func (m *minimap) MinimapMouse(event input.MouseEvent) {
	m.pointer, m.hovered = event.Pos, true
	commands, place := m.play.controls, m.play.battle.FromMinimap(event.Pos)
	switch {
	case event.Released(input.ButtonRight), event.Pressed(input.ButtonLeft) && commands.Aiming():
		commands.OrderAt(place, event.Mods)
	case event.Button == input.ButtonLeft:
		m.panning = event.Action == input.Press
	}
	if m.panning {
		m.used = true
		m.play.battle.Camera.LookAt(place)
	}
}

func (m *minimap) ToScreen(at terrain.Pixel) image.Point {
	return m.play.battle.Camera.ToScreen(at)
}
