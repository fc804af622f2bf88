package wire

import "github.com/panzer8/panzer8/game/unit"

// PlayerID is a player's slot.
type PlayerID uint8

// Nobody stands for no player: a neutral outpost, a spectator without a slot, the server's own voice.
const Nobody PlayerID = 255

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

// Tally is a player's standing in a round.
type Tally struct{ Kills, Losses, Outposts int }

// Points returns the score that ranks players.
func (t Tally) Points() int { return t.Kills - t.Losses/2 }

// YourID tells a client its slot.
type YourID struct{ Player PlayerID }

func (m *YourID) fields(c *codec) { u8(c, &m.Player) }

// FlagSync sets a player's flag, and makes that player's status Playing.
type FlagSync struct {
	Player PlayerID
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
	Player PlayerID
	Name   string
	Status Status
	Tally
}

func (m *PlayerState) fields(c *codec) {
	u8(c, &m.Player)
	c.fixedText(&m.Name, 64)
	u8(c, &m.Status)
	i16(c, &m.Kills)
	c.unused(2)
	i16(c, &m.Losses)
	c.unused(4)
	i16(c, &m.Outposts)
}

// Score adds a kill and a loss. Type is the dead unit's.
type Score struct {
	Killer, Victim PlayerID
	Type           unit.Type
}

func (m *Score) fields(c *codec) {
	u8(c, &m.Killer)
	u8(c, &m.Victim)
	u8(c, &m.Type)
}

// Pact is one player's offer of alliance to another, or the end of both their offers.
type Pact struct {
	By, With PlayerID
	Break    bool
}

func (m *Pact) fields(c *codec) {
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
type AllyRequest struct{ Pact }

// AllyUpdate repeats a pact to the two players concerned.
type AllyUpdate struct{ Pact }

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
	Player PlayerID
	Alert  Alert
}

func (m *ConnectAlert) fields(c *codec) {
	u8(c, &m.Player)
	u8(c, &m.Alert)
}

// Ping asks for a PingAck.
type Ping struct{ Player PlayerID }

func (m *Ping) fields(c *codec) { u8(c, &m.Player) }

// PingAck answers a Ping.
type PingAck struct{ empty }
