package server

import (
	"cmp"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// ForMission returns the options for a mission, with a copy of the user's settings that has its rules. The map counts only
// for a mission that names none. The caller adds Seed and Log, and Lobby if the mission is to wait for more than one person.
func ForMission(attempt mission.Attempt, mapName string, chosen *settings.Settings) (Options, error) {
	adapted, err := attempt.Adapt(chosen)
	return Options{Settings: adapted, Mission: attempt, Map: cmp.Or(attempt.Map, mapName), Slots: attempt.Slots(), OneRound: true}, err
}
