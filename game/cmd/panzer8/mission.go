package main

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// missionFlags is the part of the command line that lists and plays missions.
type missionFlags struct {
	Missions   bool                `help:"Print the missions as JSON."`
	Mission    string              `placeholder:"ID" help:"Play this mission: in the window, or with --simulate. Survival takes --map."`
	Difficulty *mission.Difficulty `placeholder:"LEVEL" help:"The mission's difficulty: easy, normal or hard. The default is normal."`
	Autoplay   bool                `help:"Let the mission's walkthrough, or a bot, play your side. Otherwise it stands idle in a simulation."`
	Trace      bool                `help:"Print a simulated mission's messages, objectives and forces on standard error, with their times."`
}

func (f *flags) validateMission() error {
	m := &f.Mission
	inMission := m.Mission != "" || f.Saves.Load != ""
	otherMode := f.Dedicated || f.Join.Bot != nil || f.Join.server() != nil || f.Replays.Replay != "" || f.Saves.Load != ""
	switch {
	case m.Missions && (m.Mission != "" || otherMode || f.Simulate != nil):
		return errors.New("--missions only lists the missions; --mission ID plays one")
	case m.Mission == "" && m.Difficulty != nil:
		return errors.New("--difficulty goes with --mission")
	case m.Autoplay && !inMission:
		return errors.New("--autoplay goes with --mission")
	case m.Trace && (!inMission || f.Simulate == nil):
		return errors.New("--trace goes with --mission and --simulate")
	case m.Mission != "" && otherMode:
		return errors.New("--mission starts a game of its own: in the window, or with --simulate")
	case m.Mission != "" && (f.Bots != nil || f.Teams != nil):
		return errors.New("a mission has its own sides, so --mission takes no --bots or --teams")
	}
	return nil
}

// attempt returns the mission that the flags choose.
func (f *flags) attempt(catalogue *mission.Catalogue) (mission.Attempt, error) {
	m, err := catalogue.Find(f.Mission.Mission)
	if err != nil {
		return mission.Attempt{}, err
	}
	if m.Map != "" && f.Map != "" {
		return mission.Attempt{}, usageError{fmt.Errorf("the mission %s has its own map, so it takes no --map", m.ID)}
	}
	attempt := mission.Attempt{Mission: m, Difficulty: mission.Normal}
	if f.Mission.Difficulty != nil {
		attempt.Difficulty = *f.Mission.Difficulty
	}
	return attempt, nil
}

// missionEntry is an item of --missions. Its JSON is a promise to users.
type missionEntry struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Series  string `json:"series"`
	Summary string `json:"summary"`
	Map     string `json:"map,omitempty"`
	Players int    `json:"players"`
}

func listMissions(p *program) error {
	config, err := p.loadConfig("")
	if err != nil {
		return err
	}
	set, err := p.openData(config.Settings)
	if err != nil {
		return err
	}
	defer set.Close()
	catalogue, err := mission.Open(set, config.Settings.Data.ModsOff)
	if err != nil {
		return err
	}
	defer catalogue.Close()
	for _, fault := range catalogue.Faults {
		fmt.Fprintln(p.notes, "panzer8: warning:", fault)
	}
	entries := []missionEntry{}
	for _, m := range catalogue.Missions {
		entries = append(entries, missionEntry{ID: m.ID, Title: m.Title, Series: m.Series, Summary: m.Summary, Map: m.Map, Players: m.Players})
	}
	return printJSON(p.std.out, entries)
}

// withMission calls use with the mission that the flags choose, and the data that it belongs to, which is open meanwhile.
func (p *program) withMission(chosen *data.Set, settings *settings.Settings, use func(mission.Attempt, *data.Set) error) error {
	catalogue, err := mission.Open(chosen, settings.Data.ModsOff)
	if err != nil {
		return err
	}
	defer catalogue.Close()
	attempt, err := p.flags.attempt(catalogue)
	if err != nil {
		return err
	}
	return use(attempt, catalogue.Data(attempt.Mission, p.flags.Map))
}

// simulateMission plays --mission without a window.
func (p *program) simulateMission(chosen *data.Set, settings *settings.Settings, simulate func(*match.Match) error) error {
	return p.withMission(chosen, settings, func(attempt mission.Attempt, set *data.Set) error {
		options, err := server.ForMission(attempt, p.flags.Map, settings)
		if err != nil {
			return err
		}
		options.Seed, options.Log = p.simulationSeed(), p.simulationLog()
		m, err := match.New(set, options)
		if err != nil {
			return err
		}
		defer m.Close()
		m.Join(client.Options{Name: "Player", Flag: match.BotFlag(m.Data(), len(attempt.Sides))})
		return simulate(m)
	})
}
