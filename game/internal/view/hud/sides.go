package hud

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// side is a team, or a player who has none.
type side struct {
	leader rules.PlayerID // its first member, whose name and colour stand for it
	name   string
	color  rules.Color
	team   rules.Team
	rules.Tally
	aboutToWin bool
}

// progress returns what counts towards a player's win: the team's tally, with the outposts of all known allies.
func progress(w *world.World, id rules.PlayerID) rules.Tally {
	tally := w.SideTally(id)
	for other := range rules.PlayerID(len(w.Players)) {
		if w.Alliances.Allied(id, other) && !w.Teammates(id, other) && other != id {
			tally.Outposts += w.Players[other].Outposts
		}
	}
	return tally
}

// appendRivals appends the sides that are hostile to the local player, those with most outposts first.
func appendRivals(rivals []side, w *world.World) []side {
	for id := range rules.PlayerID(len(w.Players)) {
		player := &w.Players[id]
		listed := slices.ContainsFunc(rivals, func(s side) bool { return s.team.Shares(player.Plan.Team) })
		if player.Status != wire.Playing || !w.Alliances.Hostile(w.Me, id) || w.Teammates(w.Me, id) || listed {
			continue
		}
		rival := side{leader: id, name: player.Name, color: player.Color, team: player.Plan.Team, Tally: progress(w, id)}
		rival.aboutToWin = threatOf(w, &rival) != noThreat
		rivals = append(rivals, rival)
	}
	slices.SortStableFunc(rivals, func(a, b side) int { return b.Outposts - a.Outposts })
	return rivals
}

// threat is the way in which a side is about to win.
type threat uint8

const (
	noThreat   threat = iota
	byOutposts        // it lacks one at most
	byFrags           // it has nine tenths of them
	byTime            // it leads in the last minute
)

func threatOf(w *world.World, s *side) threat {
	terms := &w.Rules
	outposts := terms.Type.CountsOutposts() && s.Outposts >= max(terms.OutpostsToWin-1, 1)
	frags := terms.Type.CountsFrags() && s.Kills >= nearly(terms.FragLimit)
	switch {
	case terms.Type == rules.ObjectiveAndFrags && (!outposts || !nearFragLimit(w)):
	case outposts:
		return byOutposts
	case frags:
		return byFrags
	case terms.Minutes() > 0 && w.Clock >= unit.Tick(terms.Minutes()-1)*unit.Minute && leads(w, s):
		return byTime
	}
	return noThreat
}

// nearFragLimit reports whether any side is: where a round takes both outposts and frags, they need not be the same side's.
func nearFragLimit(w *world.World) bool {
	for id := range rules.PlayerID(len(w.Players)) {
		if w.Players[id].Status.Present() && w.SideTally(id).Kills >= nearly(w.Rules.FragLimit) {
			return true
		}
	}
	return false
}

func leads(w *world.World, s *side) bool {
	for id := range rules.PlayerID(len(w.Players)) {
		apart := id != s.leader && !w.Teammates(id, s.leader)
		if apart && w.Players[id].Status.Present() && w.Rules.Type.Compare(w.SideTally(id), w.SideTally(s.leader)) <= 0 {
			return false
		}
	}
	return true
}

func appendTeam(text []byte, team rules.Team) []byte {
	return appendShare(append(text, "Team "...), int(team), 0)
}

func nearly(fragLimit int) int { return max(fragLimit*9/10, 1) }
