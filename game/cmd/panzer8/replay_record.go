package main

import (
	"fmt"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// newRecorder returns the recorder of a mode without a window. Without --record it does nothing.
func (p *program) newRecorder(set *data.Set, settings *settings.Settings, failures chan<- string) *replay.Recorder {
	return replay.NewRecorder(replay.Options{
		Named: replay.NewSeries(p.flags.Replays.Record), Data: set.Base(), Mods: replay.ModsOf(set),
		Settings: settings, Log: p.log, Warnings: failures,
	})
}

// finishRecording closes a recording that is the point of the run, so that its failure is the run's.
func (p *program) finishRecording(recorder *replay.Recorder, failures <-chan string) error {
	recorder.Close()
	switch path := p.flags.Replays.Record; {
	case len(failures) > 0:
		return fmt.Errorf("--record %s: %s", path, <-failures)
	case path != "" && !recorder.Begun():
		return fmt.Errorf("--record %s: the match ended before there was anything to record", path)
	}
	return nil
}
