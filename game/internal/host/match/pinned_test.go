package match

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// A change of these hashes means that a seed gives another match, or that the state has gained or lost a field. The
// standings tell the two apart.
func TestSeededMatchesKeepTheirHashes(t *testing.T) {
	set := gametest.Builtin(t)
	for _, want := range []struct {
		contest
		kills []int
		hash  string
	}{
		{
			contest{"Amber Fields", "hard,normal,easy", 1, nil},
			[]int{30, 5, 9},
			"c7c126e7a48e1cd7a9da1714dd21ca9da4fcea70250fcd5be31363c034d80f17",
		},
		{
			contest{"Twin Bridges", "hard,hard", 2, []string{"game.gametype=1", "game.respawntype=1"}},
			[]int{26, 23},
			"75e051ee7ef418b5533a039cf837b4c0e448353014e93457f12ac1e7ec019288",
		},
		{
			contest{"Iron Crown", "8", 3, []string{"game.gametype=2", "game.base_capture_mode=2"}},
			[]int{26, 16, 20, 15, 22, 21, 29, 21},
			"ea9e3a8647efe5e16fff323423c59d4d4c8c4bb0b30bee6115077c2c110e6e85",
		},
	} {
		report := want.play(t, set, 5*unit.Minute)
		var kills []int
		for _, player := range report.Players {
			kills = append(kills, player.Kills)
		}
		assert.Equal(t, want.kills, kills, want.mapName)
		assert.Equal(t, want.hash, report.StateHash, want.mapName)
	}
}
