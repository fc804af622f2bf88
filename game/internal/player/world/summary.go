package world

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Summary is how a game stands. Its JSON is a promise to users.
type Summary struct {
	Map     string     `json:"map"`
	Ticks   unit.Tick  `json:"ticks"`
	Winner  *string    `json:"winner"` // nil until somebody has won
	Players []Standing `json:"players"`
}

// Standing is one player's part of a Summary.
type Standing struct {
	Slot     rules.PlayerID `json:"-"`
	Name     string         `json:"name"`
	Level    string         `json:"level,omitempty"` // of a bot; only its match knows it
	Team     rules.Team     `json:"team,omitempty"`
	Kills    int            `json:"kills"`
	Losses   int            `json:"losses"`
	Outposts int            `json:"outposts"`
	Units    int            `json:"units"`
}

// Summary returns how the game stands, with the players who are present in the order of their slots.
func (w *World) Summary() Summary {
	summary := Summary{Map: w.Setup.Map, Ticks: w.Tick, Players: []Standing{}}
	if winner := w.Player(w.Winner); winner != nil && w.Phase == RoundOver {
		summary.Winner = new(winner.Name)
	}
	for id, p := range w.Players {
		if p.Status.Present() {
			summary.Players = append(summary.Players, Standing{
				Slot: rules.PlayerID(id), Name: p.Name, Team: p.Plan.Team,
				Kills: p.Kills, Losses: p.Losses, Outposts: p.Outposts, Units: p.Units,
			})
		}
	}
	return summary
}
