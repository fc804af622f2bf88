package progress

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Medal is how well a mission was played.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// WavesPerMedal is how many more waves each medal takes, in a mission that counts them.
const WavesPerMedal = 4

func medalNames() []string { return []string{"none", "bronze", "silver", "gold"} }

func (m Medal) String() string { return medalNames()[m] }

// MarshalText gives the name.
func (m Medal) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name in any letter case.
func (m *Medal) UnmarshalText(name []byte) error {
	i := slices.Index(medalNames(), strings.ToLower(string(name)))
	if i < 0 {
		return fmt.Errorf("%.20q is no medal", name)
	}
	*m = Medal(i)
	return nil
}

// Record is what one attempt achieved, or the best of several.
type Record struct {
	Medal Medal     `json:"medal"`
	Time  unit.Tick `json:"ticks,omitempty"` // of the quickest win; 0 if there was none
	Wave  int       `json:"wave,omitempty"`  // the furthest one, of an endless mission
}

// Won reports whether the mission was ever won.
func (r Record) Won() bool { return r.Time > 0 }

// Judge returns what a mission that has ended earns. A win is bronze, and rises a step for beating the par time and another
// if all bonus objectives are done. An endless mission goes by its waves.
func Judge(m *rules.Mission) Record {
	var record Record
	if m.Result.Outcome == rules.Won {
		record.Medal, record.Time = Bronze, max(m.Result.At, 1)
	}
	if Endless(m) {
		record.Medal, record.Wave = Medal(min(m.Wave/WavesPerMedal, int(Gold))), m.Wave
	}
	if Endless(m) || !record.Won() {
		return record
	}
	for _, merit := range []bool{InTime(m), Thorough(m)} {
		if merit {
			record.Medal++
		}
	}
	return record
}

// Endless reports whether a mission is a matter of holding out: it counts waves, and has no time to be won in.
func Endless(m *rules.Mission) bool { return m.Wave > 0 && m.Par == 0 }

// InTime reports whether a mission ended within its par time, which counts in whole seconds as the clock shows them.
func InTime(m *rules.Mission) bool { return m.Par == 0 || m.Result.At/unit.Second <= m.Par/unit.Second }

// Thorough reports whether no bonus objective was left undone.
func Thorough(m *rules.Mission) bool {
	return !slices.ContainsFunc(m.Tasks, func(t rules.Task) bool { return t.Bonus && t.State != rules.TaskDone })
}

// with returns the best of each figure.
func (r Record) with(other Record) Record {
	if other.Won() && (!r.Won() || other.Time < r.Time) {
		r.Time = other.Time
	}
	r.Medal, r.Wave = max(r.Medal, other.Medal), max(r.Wave, other.Wave)
	return r
}
