package app

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
)

const endForEverybody = "Leave this game, and so end it for everybody?"

// offers returns the ways on from the result of a round. Those that leave a game with other people in it ask first.
func (s *seat) offers(solo bool) []kit.Action {
	leaving := func(leave func()) func() {
		switch {
		case solo:
			return leave
		case s.rematch != nil:
			return s.askingFirst(endForEverybody, leave)
		}
		return s.askingFirst("Leave this game? Its next round begins by itself.", leave)
	}
	watch := kit.Action{Text: "Watch replay"}
	if s.archived {
		watch.Do = leaving(s.watchReplay)
	}
	return []kit.Action{
		{Text: "Rematch", Do: s.rematch}, {Text: "Next map", Do: s.nextMap}, watch, {Text: "Menu", Do: leaving(s.navigator.Menus.ShowMain)},
	}
}

// askingFirst puts a question before a way out of the result, to which Cancel leads back.
func (s *seat) askingFirst(question string, leave func()) func() {
	env := s.navigator.env
	return func() {
		env.Confirm(question, "Leave", leave, func() {
			env.Nodes.CloseOverlay()
			s.result.Show()
		})
	}
}

// watchReplay ends the recording, and plays it.
func (s *seat) watchReplay() {
	s.recorder.Close()
	n := s.navigator
	entries, _ := n.Menus.Archive.List() // the Replays page tells of a folder that cannot be read
	own := slices.IndexFunc(entries, func(entry replay.Entry) bool { return n.Menus.Archive.Expires(entry) && !entry.Date.Before(s.taken) })
	if own < 0 {
		n.Menus.ShowReplays()
		n.env.ShowProblem("No replay", "This game could not be recorded.")
		return
	}
	n.LoadReplay(entries[own])
}
