package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

// The extras for teams and the lobby.

// SlotPlan tells clients what the host has planned for a slot. Until one comes, a slot is as its zero value.
type SlotPlan struct {
	Player rules.PlayerID
	rules.Slot
}

func (m *SlotPlan) fields(c *codec) {
	u8(c, &m.Player)
	u8(c, &m.Use)
	u8(c, &m.Difficulty)
	c.seat(&m.Seat)
}

// SeatRequest is a player's wish for their own team, colour and start. It counts only in the lobby.
type SeatRequest rules.Seat

func (m *SeatRequest) fields(c *codec) { c.seat((*rules.Seat)(m)) }

func (c *codec) seat(seat *rules.Seat) {
	u8(c, &seat.Team)
	u8(c, &seat.Color)
	u8(c, &seat.Start)
}

// Lobby says that the game waits for its host, who means to play on Map. The next CycleMap ends the wait.
type Lobby struct{ Map string }

func (m *Lobby) fields(c *codec) { c.trailingText(&m.Map) }

// Beacon marks a place for a player's allies. A server fills in Player itself.
type Beacon struct {
	Player rules.PlayerID
	Tile   terrain.Tile
}

func (m *Beacon) fields(c *codec) {
	u8(c, &m.Player)
	c.tile(&m.Tile)
}
