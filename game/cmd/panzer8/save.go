package main

import (
	"errors"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// saveFlags is the part of the command line that saves and loads games.
type saveFlags struct {
	Save string `placeholder:"FILE" help:"Save the game where --simulate ends."`
	Load string `placeholder:"FILE" help:"Go on with a saved game: in the window, or with --simulate."`
}

func (f *flags) validateSaves() error {
	setsUp := f.Map != "" || f.Bots != nil || f.Teams != nil || f.Seed != nil
	otherMode := f.Dedicated || f.Join.Bot != nil || f.Join.server() != nil || f.Replays.Replay != ""
	switch {
	case f.Saves.Save != "" && f.Simulate == nil:
		return errors.New("--save goes with --simulate; in the window, save from the menu")
	case f.Saves.Load != "" && setsUp:
		return errors.New("a saved game has its own map, bots, teams and seed, so --load takes none of these")
	case f.Saves.Load != "" && otherMode:
		return errors.New("--load goes on with a skirmish: alone in the window, or with --simulate")
	}
	return nil
}

// savedBase returns the base that --load's game was saved with, if there is one. A fault of the file is told when it is loaded.
func (f *saveFlags) savedBase() (base data.Base, known bool) {
	if f.Load == "" {
		return "", false
	}
	header, err := save.Describe(userdir.Named(f.Load))
	return header.Data, err == nil
}
