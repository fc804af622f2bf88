package rules

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// The most characters that a mission's texts may have, and the most lines that it keeps.
const (
	LongestName   = 60  // of a mission's id and title, a speaker and a marker's label
	LongestTask   = 120 // of an objective
	LongestSpeech = 400 // of a line, and of an outcome's reason
	MostLines     = 200 // older ones are forgotten
)

// Mission is all that players are shown of a mission. The server keeps one and so does each world, by the same methods.
// It is zero in any other game. Its times are on the round's clock.
type Mission struct {
	Heading
	Tasks   []Task   // in the order in which they were first set
	Markers []Marker // likewise
	Lines   []Line   // the latest is the last
	Limits  []BuildLimit
	Wave    int // of survival
	Result  Result
}

// Heading says which mission is played.
type Heading struct {
	ID, Title  string
	Difficulty Difficulty
	Par        unit.Tick // the time to beat for the best medal; 0 is none
}

// Task is one of a mission's objectives. That word is taken by a game type.
type Task struct {
	ID        uint8
	Text      string
	Bonus     bool
	State     TaskState
	Count, Of int       // a counter, unless both are 0. Without Of it has no end
	Deadline  unit.Tick // what a countdown runs to; 0 is none
}

// TaskState is how an objective stands.
type TaskState uint8

// The states. Setting a task that is TaskGone removes it.
const (
	TaskOpen TaskState = iota
	TaskDone
	TaskFailed
	TaskGone
)

// TaskStateNames returns what scripts and reports call the states, in their order.
func TaskStateNames() []string { return []string{"open", "done", "failed", "gone"} }

func (s TaskState) String() string { return TaskStateNames()[s] }

// Marker points the players to a place, or to a unit for as long as that lives.
type Marker struct {
	ID     uint8
	Kind   MarkerKind
	At     terrain.Pixel // of a MarkPlace
	Radius int           // of a MarkPlace, in pixels; 0 is a point
	Unit   unit.ID       // of a MarkUnit
	Label  string
}

// MarkerKind says what a marker is on.
type MarkerKind uint8

// The kinds. Setting a marker that is MarkGone removes it.
const (
	MarkPlace MarkerKind = iota
	MarkUnit
	MarkGone
)

// Line is a message of a mission. Each player's screen puts that player's own keys for words in braces, such as {keys.stop}.
type Line struct {
	At            unit.Tick
	Speaker, Text string // a line without a speaker is a hint
}

// BuildLimit holds the unit types that a player may not build.
type BuildLimit struct {
	Player PlayerID
	Barred TypeSet
}

// TypeSet is a set of unit types.
type TypeSet [32]byte

// Add puts a type in the set.
func (s *TypeSet) Add(t unit.Type) { s[t/8] |= 1 << (t % 8) }

// Has reports whether a type is in the set.
func (s TypeSet) Has(t unit.Type) bool { return s[t/8]&(1<<(t%8)) != 0 }

// Result is how a mission ended for its players.
type Result struct {
	Outcome Outcome
	At      unit.Tick
	Reason  string
}

// Outcome is the end of a mission.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return []string{"undecided", "won", "lost"}[o] }

// On reports whether the game is a mission.
func (m *Mission) On() bool { return m.ID != "" }

// Clone returns a mission that shares no memory with m.
func (m *Mission) Clone() Mission {
	clone := *m
	clone.Tasks, clone.Markers = slices.Clone(m.Tasks), slices.Clone(m.Markers)
	clone.Lines, clone.Limits = slices.Clone(m.Lines), slices.Clone(m.Limits)
	return clone
}

// Task returns the objective of an id, if there is one.
func (m *Mission) Task(id uint8) (task Task, found bool) {
	if i := slices.IndexFunc(m.Tasks, func(t Task) bool { return t.ID == id }); i >= 0 {
		return m.Tasks[i], true
	}
	return Task{}, false
}

// SetTask adds, changes or removes the objective of task's id.
func (m *Mission) SetTask(task Task) {
	m.Tasks = put(m.Tasks, task, task.State >= TaskGone, func(t Task) bool { return t.ID == task.ID })
}

// SetMarker adds, changes or removes the marker of marker's id.
func (m *Mission) SetMarker(marker Marker) {
	m.Markers = put(m.Markers, marker, marker.Kind >= MarkGone, func(k Marker) bool { return k.ID == marker.ID })
}

// SetLimit replaces a player's limit.
func (m *Mission) SetLimit(limit BuildLimit) {
	m.Limits = put(m.Limits, limit, limit.Barred == TypeSet{}, func(l BuildLimit) bool { return l.Player == limit.Player })
}

// Say adds a line.
func (m *Mission) Say(line Line) {
	m.Lines = append(m.Lines[max(len(m.Lines)+1-MostLines, 0):], line)
}

// MayBuild reports whether a player's outposts may build a type.
func (m *Mission) MayBuild(player PlayerID, t unit.Type) bool {
	return !slices.ContainsFunc(m.Limits, func(l BuildLimit) bool { return l.Player == player && l.Barred.Has(t) })
}

// put sets an item in place of its like, or at the end. One that is gone is taken out instead.
func put[T any](list []T, item T, gone bool, alike func(T) bool) []T {
	if gone {
		return slices.DeleteFunc(list, alike)
	}
	if i := slices.IndexFunc(list, alike); i >= 0 {
		list[i] = item
		return list
	}
	return append(list, item)
}
