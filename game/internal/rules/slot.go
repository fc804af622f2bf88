package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// Team is a side whose members are allied for good, and win together. Teams count from 1.
type Team uint8

// NoTeam is the team of a player who fights alone, and is free to make alliances.
const NoTeam Team = 0

// Shares reports whether two players of these teams are on one side.
func (t Team) Shares(other Team) bool { return t != NoTeam && t == other }

// Color is a player's colour, by its number from 1.
type Color uint8

// AnyColor leaves the choice to [Colors].
const AnyColor Color = 0

// Start is a spawn point, by its place in the map's list from 1.
type Start uint8

// AnyStart leaves the choice to the round.
const AnyStart Start = 0

// Seat is the side, the look and the place that go with a slot.
type Seat struct {
	Team  Team
	Color Color
	Start Start
}

// SlotUse says who may have a slot.
type SlotUse uint8

// The uses of a slot.
const (
	SlotOpen SlotUse = iota // for whoever comes
	SlotClosed
	SlotBot
)

// Slot is what a host has planned for one player number. The zero value is open, and leaves all else to the game.
type Slot struct {
	Use        SlotUse
	Difficulty Difficulty // of a SlotBot
	Seat
}

// Valid reports whether every field is in its range.
func (s Slot) Valid() bool {
	return s.Use <= SlotBot && s.Difficulty.Valid() && s.Team <= MostPlayers && s.Color <= MostPlayers
}

// Colors returns a colour of its own for each slot. A wish counts unless an earlier slot has made it. The other slots get
// the colour of their own number, or else the first that is left.
func Colors(slots []Slot) []Color {
	colors, taken := make([]Color, len(slots)), map[Color]bool{AnyColor: true}
	give := func(slot int, color Color) {
		if colors[slot] == AnyColor && !taken[color] {
			colors[slot], taken[color] = color, true
		}
	}
	for i, slot := range slots {
		give(i, slot.Color)
	}
	for i := range slots {
		give(i, Color(i+1))
	}
	for i := range slots {
		for color := Color(1); colors[i] == AnyColor; color++ {
			give(i, color)
		}
	}
	return colors
}

// ParseTeams reads the teams of the first slots, such as "1,1,2,2". A 0 is a player without one.
func ParseTeams(text string) ([]Slot, error) {
	var slots []Slot
	for field := range strings.SplitSeq(text, ",") {
		team, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil || team < 0 || team > MostPlayers {
			return nil, fmt.Errorf("%q is no team: choose 1 to %d, or 0 for none", field, MostPlayers)
		}
		slots = append(slots, Slot{Seat: Seat{Team: Team(team)}})
	}
	return slots, nil
}
