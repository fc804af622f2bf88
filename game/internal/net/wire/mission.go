package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// The extras for missions.

// MissionHeading says that the game is a mission. It comes before GameSetup, since a mission's map is looked for in the built-in
// data, and again after each CycleMap.
type MissionHeading rules.Heading

func (m *MissionHeading) fields(c *codec) {
	u8(c, &m.Difficulty)
	i32(c, &m.Par)
	c.textUpTo(&m.ID, rules.LongestName)
	c.textUpTo(&m.Title, rules.LongestName)
}

// MissionTask adds, changes or removes an objective.
type MissionTask rules.Task

func (m *MissionTask) fields(c *codec) {
	u8(c, &m.ID)
	u8(c, &m.State)
	c.flag(&m.Bonus)
	i32(c, &m.Count)
	i32(c, &m.Of)
	i32(c, &m.Deadline)
	c.textUpTo(&m.Text, rules.LongestTask)
}

// MissionMarker adds, changes or removes a marker.
type MissionMarker rules.Marker

func (m *MissionMarker) fields(c *codec) {
	u8(c, &m.ID)
	u8(c, &m.Kind)
	c.pixel(&m.At)
	u16(c, &m.Radius)
	u16(c, &m.Unit)
	c.textUpTo(&m.Label, rules.LongestName)
}

// MissionLine is a message for the players.
type MissionLine rules.Line

func (m *MissionLine) fields(c *codec) {
	i32(c, &m.At)
	c.textUpTo(&m.Speaker, rules.LongestName)
	c.textUpTo(&m.Text, rules.LongestSpeech)
}

// MissionCamera shows the players a place. Their views glide there, unless they are busy with them.
type MissionCamera struct{ At terrain.Pixel }

func (m *MissionCamera) fields(c *codec) { c.pixel(&m.At) }

// MissionLimit says what a player may not build.
type MissionLimit rules.BuildLimit

func (m *MissionLimit) fields(c *codec) {
	u8(c, &m.Player)
	c.raw(m.Barred[:])
}

// MissionWave says which wave of survival has begun.
type MissionWave struct{ Wave int }

func (m *MissionWave) fields(c *codec) { u16(c, &m.Wave) }

// MissionResult gives the outcome, just before Winner and EndRound.
type MissionResult rules.Result

func (m *MissionResult) fields(c *codec) {
	u8(c, &m.Outcome)
	i32(c, &m.At)
	c.textUpTo(&m.Reason, rules.LongestSpeech)
}

// MissionDeed tells a mission's server what its player did with the controls.
type MissionDeed struct{ Deed rules.Deed }

func (m *MissionDeed) fields(c *codec) { u8(c, &m.Deed) }

// UnitGone takes a unit off the map, with no explosion.
type UnitGone struct{ Unit unit.ID }

func (m *UnitGone) fields(c *codec) { u16(c, &m.Unit) }

// DescribeMission returns the messages that tell a newcomer how a mission stands, and none for another game.
func DescribeMission(m *rules.Mission) []Message {
	if !m.On() {
		return nil
	}
	messages := []Message{new(MissionHeading(m.Heading)), &MissionWave{Wave: m.Wave}}
	for _, task := range m.Tasks {
		messages = append(messages, new(MissionTask(task)))
	}
	for _, marker := range m.Markers {
		messages = append(messages, new(MissionMarker(marker)))
	}
	for _, line := range m.Lines {
		messages = append(messages, new(MissionLine(line)))
	}
	for _, limit := range m.Limits {
		messages = append(messages, new(MissionLimit(limit)))
	}
	return append(messages, new(MissionResult(m.Result)))
}

// textUpTo is countedText for text that is cut to room bytes when it is written.
func (c *codec) textUpTo(field *string, room int) {
	text := c.decode(c.encode(*field, room))
	c.countedText(&text)
	store(c, field, text)
}
