// Package mission lists the missions of a data set. A mission is the script missions/ID.lua, whose tables `mission` and
// `walkthrough` are read here without running any Lua. docs/missions.md describes them.
package mission

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// The series of the built-in set. A mod may add to them, or name its own.
const (
	Tutorial = "tutorial"
	Campaign = "campaign"
	Survival = "survival"
	Extra    = "extra" // of a mission that names none
)

// PeopleTeam is the team of those who play a mission.
const PeopleTeam rules.Team = 1

// Mission is what a script says of itself. It never changes, so it may be shared.
type Mission struct {
	ID       string
	Title    string
	Summary  string // a line for a list
	Series   string
	Order    int    // within the series
	Map      string // empty if it is played on any
	Briefing []Paragraph
	Players  int       // how many people may play. They have the first slots
	Par      unit.Tick // the longest time that earns the best medal; 0 means any
	NewUnits []string  // the types that it brings in

	Sides       []Side // in the slots after the people's
	Places      []Place
	Settings    []string // KEY=VALUE
	Walkthrough []Step
	Sources     []Source // the helpers that it uses, and last its own script
}

// Paragraph is a part of a briefing.
type Paragraph struct {
	Text   string
	Places []Place // to point out on the map meanwhile
}

// Place is a named spot on the map, and the ground round it.
type Place struct {
	Name   string
	Label  string // what a briefing calls it; empty for a bare mark
	Tile   terrain.Tile
	Radius int // in tiles
}

// Side is a player whom the script leads.
type Side struct {
	Name  string
	Flag  string // one of the data's; empty leaves the choice to the game
	Style string // of its units; likewise
	Team  rules.Team
	Color rules.Color
}

// Source is a file of Lua.
type Source struct{ Path, Text string }

// Place returns the place of a name in any letter case.
func (m *Mission) Place(name string) (place Place, found bool) {
	if i := slices.IndexFunc(m.Places, func(p Place) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
		return m.Places[i], true
	}
	return place, false
}

// Slots returns the plan of a match: open slots for the people, and then the sides'. The first person is blue and the first
// enemy red, so that friend and foe look the same from one mission to the next.
func (m *Mission) Slots() []rules.Slot {
	slots := slices.Repeat([]rules.Slot{{Seat: rules.Seat{Team: PeopleTeam}}}, m.Players)
	const red, blue, cyan rules.Color = 1, 3, 5
	for i, color := range []rules.Color{blue, cyan}[:min(m.Players, 2)] {
		slots[i].Color = color
	}
	redIsFree := !slices.ContainsFunc(m.Sides, func(side Side) bool { return side.Color == red })
	for _, side := range m.Sides {
		if redIsFree && side.Team != PeopleTeam && side.Color == rules.AnyColor {
			side.Color, redIsFree = red, false
		}
		slots = append(slots, rules.Slot{Use: rules.SlotClosed, Seat: rules.Seat{Team: side.Team, Color: side.Color}})
	}
	return slots
}

// Difficulty is how hard a script makes its mission.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

// DifficultyNames returns the difficulties' names, from Easy up.
func DifficultyNames() []string { return []string{"easy", "normal", "hard"} }

func (d Difficulty) String() string { return DifficultyNames()[d] }

// MarshalText gives the name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a name in any letter case.
func (d *Difficulty) UnmarshalText(name []byte) error {
	i := slices.Index(DifficultyNames(), strings.ToLower(strings.TrimSpace(string(name))))
	if i < 0 {
		return fmt.Errorf("%q is no difficulty: choose easy, normal or hard", name)
	}
	*d = Difficulty(i)
	return nil
}

// Attempt is a mission as somebody has chosen to play it.
type Attempt struct {
	*Mission
	Difficulty Difficulty
}
