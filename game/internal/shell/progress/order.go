package progress

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mission"
)

// Medals counts the medals.
func (b *Book) Medals() int {
	return len(slices.DeleteFunc(slices.Clone(b.entries), func(e entry) bool { return e.Medal == NoMedal }))
}

// Won reports whether a mission was won, at any difficulty.
func (b *Book) Won(m *mission.Mission) bool {
	return slices.ContainsFunc(b.entries, func(e entry) bool { return strings.EqualFold(e.Mission, m.ID) && e.Won() })
}

// LockedBy returns the mission that must be won before another of a catalogue's opens, or nil. Only the campaign has locks.
func (b *Book) LockedBy(all []*mission.Mission, m *mission.Mission) *mission.Mission {
	i := slices.Index(all, m)
	if i < 1 || m.Series != mission.Campaign || all[i-1].Series != mission.Campaign || b.Won(m) || b.Won(all[i-1]) {
		return nil
	}
	return all[i-1]
}

// Suggested returns the mission to go on with, or nil once all are won. Whoever has begun the campaign is spared the tutorial.
func (b *Book) Suggested(all []*mission.Mission) *mission.Mission {
	veteran := slices.ContainsFunc(all, func(m *mission.Mission) bool { return m.Series == mission.Campaign && b.Won(m) })
	for _, m := range all {
		if (m.Series == mission.Campaign || m.Series == mission.Tutorial && !veteran) && !b.Won(m) {
			return m
		}
	}
	return nil
}

// After returns the mission that follows another in its series, or nil. The tutorial leads into the campaign.
func After(all []*mission.Mission, m *mission.Mission) *mission.Mission {
	i := slices.Index(all, m)
	if i < 0 || i+1 == len(all) || m.Series == mission.Extra {
		return nil
	}
	if next := all[i+1]; next.Series == m.Series || m.Series == mission.Tutorial && next.Series == mission.Campaign {
		return next
	}
	return nil
}
