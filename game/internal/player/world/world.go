// Package world is what a client knows of a game. A World is a function of the messages it was given and the ticks
// they came in, and of nothing else, so live play, bots and replays all see the same thing.
//
// For each tick, call Step, then Apply the tick's messages, then read Events. All others only read a World.
package world

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Phase is where a game stands for a client.
type Phase uint8

// The phases.
const (
	Joining   Phase = iota
	Playing         // a round is on
	RoundOver       // the result stands, while the fighting goes on
	Loading         // between two rounds
)

// LevelLoader finds a map by its name.
type LevelLoader func(name string) (*terrain.Level, error)

// World is one client's view of a game.
type World struct {
	Tick  unit.Tick // how often Step was called
	Clock unit.Tick // how long this round has been played
	Phase Phase
	Me    rules.PlayerID // Nobody for an observer

	Level    *terrain.Level // nil until the server has named the map
	Setup    wire.GameSetup // with the current map and flag time; its Details may be missing
	Rules    rules.Terms    // without Extras, what Setup says and NetPanzer's defaults
	Extras   bool           // whether the server knows our extras
	LobbyMap string         // the map that the host proposes, while the game waits in its lobby
	Profiles []unit.Profile // by unit.Type

	MapStyle   string   // empty in a game without styles
	UnitStyles []string // by rules.Style; empty likewise. It never changes
	Ping       Ping

	Players    []Player // by rules.PlayerID
	Alliances  rules.Alliances
	Winner     rules.PlayerID // of the round that is over, or Nobody
	RadarUntil unit.Tick      // enemies show on the minimap before this Tick

	Units    []Unit    // by rising ID. A pointer into it lasts until the next Apply
	Outposts []Outpost // by rules.OutpostID
	PowerUps []PowerUp
	Shots    []Shot

	Mission rules.Mission // zero in any other game

	Events []Event // what happened since Step was last called

	load        LevelLoader
	scatter     rand.PCG
	winnerNamed bool
}

// New returns the world of a client that has heard nothing yet.
func New(load LevelLoader) *World {
	return &World{Me: rules.Nobody, Winner: rules.Nobody, load: load}
}

// Step lets one tick pass.
func (w *World) Step() {
	w.Tick++
	w.Events = w.Events[:0]
	if w.Phase == Playing && !w.InLobby() {
		w.Clock++
	}
	for i := range w.Units {
		w.stepUnit(&w.Units[i])
	}
	w.stepShots()
}

// Clone returns a world that goes on independently of w. They share the level, which never changes.
func (w *World) Clone() *World {
	clone := *w
	clone.Profiles = slices.Clone(w.Profiles)
	clone.Players = slices.Clone(w.Players)
	clone.Units = slices.Clone(w.Units)
	clone.Outposts = slices.Clone(w.Outposts)
	clone.PowerUps = slices.Clone(w.PowerUps)
	clone.Shots = slices.Clone(w.Shots)
	clone.Mission = w.Mission.Clone()
	clone.Events = slices.Clone(w.Events)
	return &clone
}

// Hash returns a digest of the whole state, in hexadecimal. It is for comparing worlds within one release.
func (w *World) Hash() string {
	state := *w
	state.Level, state.load, state.Events = nil, nil, nil
	digest := sha256.New()
	_, _ = fmt.Fprint(digest, state) // all that is left is plain values, and a hash takes any write
	return fmt.Sprintf("%x", digest.Sum(nil))
}
