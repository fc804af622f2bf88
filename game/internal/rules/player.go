package rules

// PlayerID is a player's slot.
type PlayerID uint8

// Nobody stands for no player: a neutral outpost, a spectator without a slot, the server's own voice.
const Nobody PlayerID = 255

// MostPlayers is the size of the largest game. NetPanzer's client has 57 player colours, and aborts if it needs another.
const MostPlayers = 57

// Tally is a player's standing in a round.
type Tally struct{ Kills, Losses, Outposts int }

// Points returns the score that ranks players.
func (t Tally) Points() int { return t.Kills - t.Losses/2 }

// Add returns the sum of two tallies.
func (t Tally) Add(other Tally) Tally {
	return Tally{Kills: t.Kills + other.Kills, Losses: t.Losses + other.Losses, Outposts: t.Outposts + other.Outposts}
}

// Style is the paint of a player's units, as its place in the game's list of unit styles.
type Style uint8

// Mind says who is behind a player.
type Mind uint8

// The minds, numbered as on the wire.
const (
	MindUnknown Mind = iota
	MindHuman
	MindBot
)
