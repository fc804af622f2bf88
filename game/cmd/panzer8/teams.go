package main

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// teamList is the value of --teams.
type teamList struct{ slots []rules.Slot }

// UnmarshalText lets kong read the flag.
func (t *teamList) UnmarshalText(text []byte) (err error) {
	t.slots, err = rules.ParseTeams(string(text))
	return err
}

// teamSlots returns the plans that --teams makes for the first slots, if it is given.
func (f *flags) teamSlots() []rules.Slot {
	if f.Teams == nil {
		return nil
	}
	return f.Teams.slots
}

func (f *flags) validateTeams() error {
	switch {
	case f.Teams == nil:
		return nil
	case f.Join.server() != nil || f.Join.Bot != nil || f.Replays.Replay != "":
		return errors.New("--teams is for a game that this program starts")
	case f.Bots == nil && f.Dedicated:
		return nil
	case f.Bots == nil:
		return errors.New("--teams goes with --bots, as in --bots 3 --teams 1,1,2,2")
	}
	teams, bots := len(f.Teams.slots), len(f.Bots.difficulties)
	switch {
	case f.Dedicated && teams < bots:
		return fmt.Errorf("--teams must name a team for each bot, and may go on for those who join: at least %d, not %d", bots, teams)
	case f.Simulate != nil && teams != bots:
		return fmt.Errorf("--teams must name a team for each bot: %d, not %d", bots, teams)
	case !f.Dedicated && f.Simulate == nil && teams != bots+1:
		return fmt.Errorf("--teams must name your team and then each bot's: %d, not %d", bots+1, teams)
	}
	return nil
}
