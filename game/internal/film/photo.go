package film

import (
	"image"
	"image/png"
	"io"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// Photographer follows a game as it is played, to take a picture of it in the end.
type Photographer struct {
	data   *data.Set
	battle *battle.Battle
	screen *gfx.Surface
}

// NewPhotographer returns a photographer for pictures of a size.
func (s Studio) NewPhotographer(size image.Point) (*Photographer, error) {
	field, err := s.newBattle()
	if err != nil {
		return nil, err
	}
	field.Camera.Resize(size)
	return &Photographer{data: s.Data, battle: field, screen: gfx.NewScreen(size.X, size.Y)}, nil
}

// AfterTick keeps the camera on the action, since effects are made only near it.
func (p *Photographer) AfterTick(w *world.World) {
	if w.Level == nil {
		return
	}
	p.battle.AfterTick(w)
	if w.Tick%(2*unit.Second) == unit.Second/5 {
		p.battle.Camera.LookAt(battle.Hotspot(w))
	}
}

// WritePNG writes a picture of the world as it is now.
func (p *Photographer) WritePNG(out io.Writer, w *world.World) error {
	colors, err := p.data.Palette()
	if err != nil {
		return err
	}
	p.battle.Draw(p.screen, w, 0, battle.Highlight{})
	return png.Encode(out, p.screen.Paletted(colors))
}
