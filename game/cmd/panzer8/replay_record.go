package main

import (
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// newRecorder returns the recorder of a mode without a window. Without --record it does nothing.
func (p *program) newRecorder(set *data.Set, settings *settings.Settings) *replay.Recorder {
	return replay.NewRecorder(replay.Options{
		Named: replay.NewSeries(p.flags.Replays.Record), Data: set.Base(), Settings: settings, Log: p.log,
	})
}

// recordServer records a match in which nobody at this machine plays, if --record asks for that.
func (p *program) recordServer(m *match.Match, set *data.Set, settings *settings.Settings) (finish func()) {
	recorder := p.newRecorder(set, settings)
	if p.flags.Replays.Record != "" {
		m.AddObserver(recorder.Attach(client.Options{}))
	}
	return recorder.Close
}
