package world

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Summary is how a game stands. Its JSON is a promise to users.
type Summary struct {
	Map     string          `json:"map"`
	Ticks   unit.Tick       `json:"ticks"`
	Winner  *string         `json:"winner"` // nil until somebody has won
	Players []Standing      `json:"players"`
	Outcome *string         `json:"outcome,omitempty"` // "won" or "lost", once a mission is over
	Mission *MissionSummary `json:"mission,omitempty"`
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
	if w.Mission.On() {
		summary.Mission = summarise(&w.Mission)
	}
	if outcome := w.Mission.Result.Outcome; outcome != rules.Undecided {
		summary.Outcome = new(outcome.String())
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

// MissionSummary is a mission's part of a Summary.
type MissionSummary struct {
	ID         string        `json:"id"`
	Difficulty string        `json:"difficulty"`
	Reason     string        `json:"reason,omitempty"` // of the outcome
	Wave       int           `json:"wave,omitempty"`
	Objectives []TaskSummary `json:"objectives"`
}

// TaskSummary is how one of a mission's objectives stands.
type TaskSummary struct {
	Text  string `json:"text"`
	Bonus bool   `json:"bonus"`
	State string `json:"state"`
}

func summarise(m *rules.Mission) *MissionSummary {
	summary := &MissionSummary{ID: m.ID, Difficulty: m.Difficulty.String(), Reason: m.Result.Reason, Wave: m.Wave, Objectives: []TaskSummary{}}
	for _, task := range m.Tasks {
		summary.Objectives = append(summary.Objectives, TaskSummary{Text: task.Text, Bonus: task.Bonus, State: task.State.String()})
	}
	return summary
}
