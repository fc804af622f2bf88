// Package film draws a game without a window: a GIF or a time demo of a replay, or one picture of a simulation.
package film

import (
	"image"
	"log/slog"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
)

// Studio is what pictures are drawn with.
type Studio struct {
	Data     *data.Set
	Settings *settings.Settings
	Log      *slog.Logger
}

// Clip is a part of a replay, and the size at which to draw it.
type Clip struct {
	Replay   *replay.Replay
	From, To unit.Tick
	Size     image.Point
}

// newBattle always takes the same seed, so that one command gives the same pictures each time.
func (s Studio) newBattle() (*battle.Battle, error) {
	return battle.New(battle.Config{Data: s.Data, Settings: s.Settings, Log: s.Log, Seed: 1})
}
