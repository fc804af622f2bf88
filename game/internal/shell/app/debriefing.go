package app

import (
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/ending"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
)

// sortieOf returns the mission that a server of this program plays. Its Mission is nil in any other game.
func (n *Navigator) sortieOf(host *server.Server) menus.Sortie {
	return menus.Sortie{Attempt: host.Mission(), Map: host.CurrentLevel().Name, Data: n.env.Data}
}

// sortieHeard is sortieOf for a guest, who is told only a mission's heading and looks up the rest.
func (n *Navigator) sortieHeard(w *world.World) menus.Sortie {
	heading := w.Mission.Heading
	if !w.Mission.On() {
		return menus.Sortie{}
	}
	known, err := n.env.Missions().Find(heading.ID)
	if err != nil {
		known = &mission.Mission{ID: heading.ID, Title: heading.Title, Par: heading.Par, Summary: "Only the host has this mission's briefing."}
		for known.Players < len(w.Players) && w.Players[known.Players].Plan.Use == rules.SlotOpen {
			known.Players++
		}
	}
	return menus.Sortie{Attempt: mission.Attempt{Mission: known, Difficulty: mission.Difficulty(heading.Difficulty)}, Map: w.Level.Name, Data: n.env.Data}
}

// afresh returns a sortie with its script as that is now.
func (n *Navigator) afresh(sortie menus.Sortie) (menus.Sortie, error) {
	catalogue := n.env.Missions()
	current, err := catalogue.Find(sortie.ID)
	if err != nil {
		return sortie, err
	}
	return n.Menus.SortieOn(catalogue, mission.Attempt{Mission: current, Difficulty: sortie.Difficulty}, sortie.Map), nil
}

// restart plays the seat's mission again, from its beginning.
func (s *seat) restart() {
	n := s.navigator
	if sortie, err := n.afresh(s.sortie); err != nil {
		n.env.ShowProblem("Not restarted", err.Error())
	} else {
		n.LoadMission(sortie)
	}
}

// debrief records a mission that has just ended, and returns the ways on from it.
func (s *seat) debrief(final *world.World) (debriefing ending.Debriefing) {
	if s.sortie.Mission == nil { // a guest's server has turned to a mission in the middle of its game
		s.sortie = s.navigator.sortieHeard(final)
	}
	book, catalogue := s.navigator.Menus.Progress, s.navigator.env.Missions()
	key := progress.KeyOf(s.sortie.Attempt, s.sortie.Map)
	_ = book.Refresh() // Add tells of a fault
	debriefing.Before = book.Best(key)
	played, unknown := catalogue.Find(s.sortie.ID)
	won, next := final.Mission.Result.Outcome == rules.Won, progress.After(catalogue.Missions, played)
	if won && unknown == nil && next == nil && played.Series == mission.Campaign {
		debriefing.Note = "That was the last mission of the campaign. Well fought!"
	}
	switch me := final.Player(final.Me); {
	case s.piloted:
		debriefing.Note, next = "Autoplay earns no medal, and opens no mission.", nil
	case me == nil || me.Status != wire.Playing || unknown != nil:
	default:
		if err := book.Add(key, progress.Judge(&final.Mission)); err != nil {
			s.navigator.env.Log.Warn("no progress saved", "error", err)
			debriefing.Note = err.Error() + "."
		}
	}
	if !won || s.skirmish == nil {
		next = nil
	}
	debriefing.Offers = s.missionOffers(catalogue, next, won)
	return debriefing
}

// missionOffers begin with the likeliest wish. Next may be nil.
func (s *seat) missionOffers(catalogue *mission.Catalogue, next *mission.Mission, won bool) []kit.Action {
	n := s.navigator
	leave, watch := kit.Action{Text: "Campaign", Do: s.leave}, kit.Action{Text: "Watch replay", Do: s.watchReplay}
	if hosts := s.skirmish == nil && s.rematch != nil; hosts {
		leave.Do, watch.Do = s.askingFirst(endForEverybody, leave.Do), s.askingFirst(endForEverybody, watch.Do)
	}
	offers := []kit.Action{leave}
	if retry := (kit.Action{Text: "Retry", Do: s.rematch}); s.rematch != nil && won && next == nil {
		offers = []kit.Action{leave, retry}
	} else if s.rematch != nil {
		offers = []kit.Action{retry, leave}
	}
	if next != nil {
		sortie := n.Menus.SortieOn(catalogue, mission.Attempt{Mission: next, Difficulty: s.sortie.Difficulty}, "")
		offers = append([]kit.Action{{Text: "Next mission", Do: func() { n.Menus.ShowBriefing(sortie) }}}, offers...)
	}
	if s.archived {
		offers = append(offers, watch)
	}
	return offers
}
