package sim

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

type player struct {
	playing  bool
	seat     rules.Seat
	deployed bool         // it has had its first set of units
	home     terrain.Tile // where that was
	tally    rules.Tally
	units    int       // dying ones included
	friends  playerSet // itself and its allies
}

// playerSet holds a bit for each slot.
type playerSet uint64

func only(id rules.PlayerID) playerSet { return 1 << id }

func (set playerSet) has(id rules.PlayerID) bool { return set&only(id) != 0 }

// playing returns a player who takes part, or nil.
func (s *Sim) playing(id rules.PlayerID) *player {
	if int(id) >= len(s.players) || !s.players[id].playing {
		return nil
	}
	return &s.players[id]
}

// Join lets a player take part. The next Step spawns the player's units.
func (s *Sim) Join(id rules.PlayerID, seat rules.Seat) {
	if int(id) < len(s.players) && !s.players[id].playing {
		s.players[id].playing, s.players[id].seat = true, seat
		s.joinTeam(id)
		s.updateFriends()
	}
}

// Leave removes a player: the units destroy themselves, the outposts turn neutral and the alliances end.
func (s *Sim) Leave(id rules.PlayerID) {
	if int(id) >= len(s.players) {
		return
	}
	s.DestroyUnits(id)
	s.Disown(rules.Disown{Player: id, All: true})
	for i := range s.projectiles {
		if s.projectiles[i].owner == id {
			s.projectiles[i].owner = rules.Nobody // or the slot's next player would get the kill
		}
	}
	s.players[id] = player{units: s.players[id].units}
	s.alliances.Forget(id)
	s.updateFriends()
}

// Ally takes one player's offer of alliance to another, or its withdrawal. A team's members have no such choice.
func (s *Sim) Ally(pact rules.Pact) {
	if !s.game.AllowAllies || pact.By == pact.With || int(max(pact.By, pact.With)) >= len(s.players) {
		return
	}
	if s.teamOf(pact.By) == rules.NoTeam && s.teamOf(pact.With) == rules.NoTeam {
		s.makePact(pact)
		s.updateFriends()
	}
}

func (s *Sim) makePact(pact rules.Pact) {
	s.alliances.Apply(pact)
	s.emit(PactMade{pact})
}

// Allied reports whether two players have offered alliance to each other.
func (s *Sim) Allied(one, other rules.PlayerID) bool { return s.alliances.Allied(one, other) }

func (s *Sim) updateFriends() {
	slots := rules.PlayerID(len(s.players))
	for id := range slots {
		var friends playerSet
		for other := range slots {
			if !s.alliances.Hostile(id, other) {
				friends |= only(other)
			}
		}
		s.players[id].friends = friends
	}
}

// Tally returns a player's kills, losses and outposts.
func (s *Sim) Tally(id rules.PlayerID) rules.Tally {
	if p := s.playing(id); p != nil {
		return p.tally
	}
	return rules.Tally{}
}

// UnitCount returns how many units a player has, dying ones included.
func (s *Sim) UnitCount(id rules.PlayerID) int {
	if p := s.playing(id); p != nil {
		return p.units
	}
	return 0
}

// room returns how many more units a player may have.
func (s *Sim) room(id rules.PlayerID) int {
	return min(s.game.MaxUnits/s.game.MaxPlayers-s.players[id].units, len(s.byID)-1-len(s.tanks))
}
