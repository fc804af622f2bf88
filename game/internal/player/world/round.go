package world

import (
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

func (w *World) setUp(setup *wire.GameSetup) error {
	if w.Level != nil {
		return inconsistent("a second game setup")
	}
	if setup.MaxPlayers < 1 || setup.MaxPlayers > int(rules.Nobody) {
		return inconsistent(fmt.Sprintf("a game of %d players", setup.MaxPlayers))
	}
	if setup.Type < rules.Objective || setup.Type > rules.LastGameType {
		return inconsistent(fmt.Sprintf("game type %d", setup.Type))
	}
	w.Setup = *setup
	w.MapStyle, w.UnitStyles = Printable(setup.MapStyle), wire.StyleList(Printable(string(setup.UnitStyles))).Names()
	w.Players = make([]Player, setup.MaxPlayers)
	w.handOutColors()
	if err := w.loadLevel(setup.Map); err != nil {
		return err
	}
	const longestRound = 1 << 24 // seconds; keeps the clock within 32 bits
	w.Clock = unit.Tick(min(max(setup.Elapsed, 0), longestRound)) * unit.Second
	return nil
}

func (w *World) cycleMap(name string) error {
	w.Phase, w.LobbyMap, w.Mission = Loading, "", rules.Mission{}
	return w.loadLevel(name)
}

func (w *World) loadLevel(name string) error {
	if name == "" || strings.ContainsAny(name, `/\`) {
		return inconsistent(fmt.Sprintf("%q is no map name", name))
	}
	level, err := w.load(name)
	if err != nil {
		return err
	}
	w.Level, w.Setup.Map = level, name
	if !w.Extras {
		w.Rules = w.Setup.Terms(len(level.Outposts))
	}
	w.Outposts = make([]Outpost, len(level.Outposts))
	for i, site := range level.Outposts {
		w.Outposts[i] = Outpost{Outpost: site, Owner: rules.Nobody, Rally: site.DefaultRally()}
	}
	if !w.Extras && !w.Rules.Outposts {
		w.Outposts = nil
	}
	w.resetRound()
	w.report(Event{Kind: LevelChanged})
	return nil
}

func (w *World) resetRound() {
	w.Units, w.Shots, w.PowerUps = nil, nil, nil
	w.Alliances = rules.Alliances{}
	w.Clock, w.RadarUntil = 0, 0
	w.Winner, w.winnerNamed = rules.Nobody, false
	for i := range w.Players {
		w.Players[i].Tally, w.Players[i].Units = rules.Tally{}, 0
		w.allyTeam(rules.PlayerID(i))
	}
}

func (w *World) setRules(terms rules.Terms) {
	terms.Type = min(terms.Type, rules.LastGameType)
	w.Rules, w.Extras = terms, true
	for i := range w.Units {
		w.Units[i].QuickEast = terms.QuickEast
	}
	if !terms.Outposts {
		w.Outposts = nil
	}
}

func (w *World) progress(stage wire.Stage) {
	switch stage {
	case wire.StageProfiles:
		w.resetProfiles()
	case wire.StageDone:
		if w.Phase == Joining {
			w.Phase = Playing
		}
	}
}

func (w *World) controlView(m *wire.ViewControl) {
	if *m != *wire.EndRound() || w.Phase == RoundOver {
		return
	}
	w.Phase = RoundOver
	// NetPanzer's server names no winner. Its clients take the top of the ranking.
	if ranking := w.Ranking(nil); !w.winnerNamed && len(ranking) > 0 {
		w.Winner = ranking[0]
	}
	w.report(Event{Kind: RoundEnded, Player: w.Winner})
}

// UnitCap returns how many units one player may have.
func (w *World) UnitCap() int { return w.Setup.MaxUnits / max(w.Setup.MaxPlayers, 1) }
