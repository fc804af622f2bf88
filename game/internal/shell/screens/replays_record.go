package screens

import "github.com/panzer8/panzer8/game/internal/player/replay"

// newRecorder returns the recorder of a match in the window: for the user's archive, and for the file that --record names.
func (env *Env) newRecorder(warnings chan<- string) *replay.Recorder {
	options := replay.Options{Named: env.Record, Data: env.Data.Base(), Settings: env.Settings, Log: env.Log, Warnings: warnings}
	if env.Settings.Replay.Record {
		options.Archive = &replay.Archive{Folder: env.Files.Replays()}
	}
	return replay.NewRecorder(options)
}
