package main

import (
	"errors"
	"image/png"
	"os"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// photographer takes --screenshot. A nil one does nothing.
type photographer struct {
	path   string
	set    *data.Set
	battle *battle.Battle
	screen *gfx.Surface
}

func (a *app) newPhotographer(set *data.Set, settings *settings.Settings) (*photographer, error) {
	if a.flags.Screenshot == "" {
		return nil, nil
	}
	b, err := battle.New(battle.Config{Data: set, Settings: settings, Log: a.log, Seed: 1})
	if err != nil {
		return nil, err
	}
	p := &photographer{path: a.flags.Screenshot, set: set, battle: b, screen: gfx.NewScreen(1024, 768)}
	b.Camera.Resize(p.screen.Size())
	return p, nil
}

// follow keeps the camera on the action, since effects are made only near it.
func (p *photographer) follow(w *world.World) {
	if p == nil || w.Level == nil {
		return
	}
	p.battle.AfterTick(w)
	if w.Tick%(2*unit.Second) == unit.Second/5 {
		p.battle.Camera.LookAt(battle.Hotspot(w))
	}
}

func (p *photographer) save(w *world.World) error {
	if p == nil {
		return nil
	}
	colors, err := p.set.Palette()
	if err != nil {
		return err
	}
	p.battle.Draw(p.screen, w, 0, battle.Highlight{})
	file, err := os.Create(p.path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, p.screen.Paletted(colors)), file.Close())
}
