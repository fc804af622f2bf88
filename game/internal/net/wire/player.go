package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Status is the state of a slot.
type Status uint8

// The states of a slot.
const (
	Free Status = iota
	Allocated
	Connecting
	ChoosingFlag
	Playing
	Kicked
)

// Present reports whether the slot's player has joined and not left.
func (s Status) Present() bool { return s == ChoosingFlag || s == Playing }

// YourID tells a client its slot.
type YourID struct{ Player rules.PlayerID }

func (m *YourID) fields(c *codec) { u8(c, &m.Player) }

// FlagSync sets a player's flag, and makes that player's status Playing.
type FlagSync struct {
	Player rules.PlayerID
	Flag   Flag
}

func (m *FlagSync) fields(c *codec) {
	u8(c, &m.Player)
	c.raw(m.Flag[:])
}

// FlagUpdate is a client's choice of flag. The first one starts play.
type FlagUpdate struct{ Flag Flag }

func (m *FlagUpdate) fields(c *codec) { c.raw(m.Flag[:]) }

// FlagTimer sets the least time between two changes of flag.
type FlagTimer struct{ Minutes int }

func (m *FlagTimer) fields(c *codec) { u16(c, &m.Minutes) }

// PlayerState overwrites a slot.
type PlayerState struct {
	Player rules.PlayerID
	Name   string
	Status Status
	rules.Tally
	Style rules.Style
	Mind  rules.Mind
}

func (m *PlayerState) fields(c *codec) {
	u8(c, &m.Player)
	c.name(&m.Name)
	u8(c, &m.Status)
	i16(c, &m.Kills)
	c.unused(2)
	i16(c, &m.Losses)
	c.unused(4)
	i16(c, &m.Outposts)
	if c.is1128() || c.tail() {
		u8(c, &m.Style)
		u8(c, &m.Mind)
	}
}

// NameRoom is how many bytes of a player's name every dialect carries.
const NameRoom = 20

func (c *codec) name(field *string) {
	if c.is1128() {
		c.fixedText(field, NameRoom+1)
	} else {
		c.fixedText(field, 64)
	}
}

// Score adds a kill and a loss. Type is the dead unit's.
type Score struct {
	Killer, Victim rules.PlayerID
	Type           unit.Type
}

func (m *Score) fields(c *codec) {
	u8(c, &m.Killer)
	u8(c, &m.Victim)
	u8(c, &m.Type)
}

func (c *codec) pact(m *rules.Pact) {
	u8(c, &m.By)
	u8(c, &m.With)
	action := uint8(0)
	if m.Break {
		action = 1
	}
	u8(c, &action)
	c.require(action <= 1, "an alliance is offered (0) or broken (1)")
	store(c, &m.Break, action == 1)
}

// AllyRequest asks for a pact.
type AllyRequest struct{ rules.Pact }

func (m *AllyRequest) fields(c *codec) { c.pact(&m.Pact) }

// AllyUpdate repeats a pact to the two players concerned.
type AllyUpdate struct{ rules.Pact }

func (m *AllyUpdate) fields(c *codec) { c.pact(&m.Pact) }

// Alert is what a ConnectAlert reports.
type Alert uint8

// The alerts.
const (
	AlertJoined Alert = iota
	AlertLeft
	AlertBroken
	AlertKicked
)

// ConnectAlert tells everybody that a player came or went.
type ConnectAlert struct {
	Player rules.PlayerID
	Alert  Alert
}

func (m *ConnectAlert) fields(c *codec) {
	u8(c, &m.Player)
	u8(c, &m.Alert)
}
