// Package rules holds what a server and its clients must agree on, as plain values: players, orders, guns, power-ups
// and what a round is played for. Package sim puts them to work, and package wire gives them bytes.
package rules

// DefaultPort is where a game is served unless its host says otherwise: TCP for play, UDP for status queries.
const DefaultPort = 3030

// GameType says what ends a round.
type GameType int32

// The game types, numbered as in config files and on the wire.
const (
	Objective GameType = iota
	FragLimit
	TimeLimit
	ObjectiveAndFrags // both conditions must hold, though not for the same player
	FragsOrTime       // whichever comes first
	MissionGame       // a script decides. No setting chooses it

	LastGameType = MissionGame
)

// String returns the name that NetPanzer shows in menus and status replies.
func (t GameType) String() string {
	return [...]string{"Objective", "Frag Limit", "Time Limit", "Obj.+Frags", "Frags+Time", "Mission"}[t]
}

// CountsOutposts reports whether holding outposts has a part in ending the round.
func (t GameType) CountsOutposts() bool { return t == Objective || t == ObjectiveAndFrags }

// CountsFrags reports whether the frag limit has a part in ending the round.
func (t GameType) CountsFrags() bool {
	return t == FragLimit || t == ObjectiveAndFrags || t == FragsOrTime
}

// CountsTime reports whether the time limit ends the round.
func (t GameType) CountsTime() bool { return t == TimeLimit || t == FragsOrTime }

// Compare orders two tallies as the game type's ranking does: it is negative if a stands above b.
func (t GameType) Compare(a, b Tally) int {
	if t.CountsOutposts() && a.Outposts != b.Outposts {
		return b.Outposts - a.Outposts
	}
	return b.Points() - a.Points()
}

// RespawnType says how a spawn point is chosen.
type RespawnType uint8

// The respawn types.
const (
	RespawnRotation RespawnType = iota
	RespawnRandom
	RespawnElsewhere // random, but never the point used last
)

// Setup is what a host chooses for a round.
type Setup struct {
	Type              GameType
	MaxPlayers        int
	MaxUnits          int // for all players together
	OccupationPercent int
	FragLimit         int
	TimeLimit         int // minutes
	ObjectiveTime     int // minutes after which a round for outposts goes to the leader; 0 means never

	PowerUps    bool
	AllowAllies bool
	EnableBases bool
	CaptureMode Zone
	BaseLimit   int // 0 means no limit
	Respawn     RespawnType
	SpawnList   []int // how many of each unit type a player starts with

	Edition  Edition
	Withheld Features // those that a client in the game cannot follow
}

// Terms is what a round is played for: a Setup, as it works out on one map.
type Terms struct {
	Type          GameType
	FragLimit     int
	TimeLimit     int // minutes
	ObjectiveTime int // minutes; 0 if it is not set, or the round is of another type
	OutpostsToWin int
	OutpostLimit  int // for each player; 0 is none
	Zone          Zone
	Outposts      bool // whether the map's outposts are in play
	Alliances     bool
	QuickEast     bool // units turn as unit.Body.QuickEast says
	GivingUp      bool // a player may give up outposts
}

// Minutes returns how long the round lasts at most, or 0 if time does not end it.
func (t *Terms) Minutes() int {
	if t.Type.CountsTime() {
		return t.TimeLimit
	}
	return t.ObjectiveTime
}

// CompareResults is Type.Compare for the end of a round, when those who have met both of two conditions come first.
func (t *Terms) CompareResults(a, b Tally) int {
	metBoth := func(tally Tally) bool {
		return t.Type == ObjectiveAndFrags && tally.Points() >= t.FragLimit && tally.Outposts > 0
	}
	switch {
	case metBoth(a) == metBoth(b):
		return t.Type.Compare(a, b)
	case metBoth(a):
		return -1
	}
	return 1
}
