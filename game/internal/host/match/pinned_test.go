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
			[]int{25, 5, 11}, "5ad599db8a1722651a2d6b34009c5f13e8e159d8911d969c9ba7e4ae5a167500",
		},
		{
			contest{"Twin Bridges", "hard,hard", 2, []string{"game.gametype=1", "game.respawntype=1"}},
			[]int{43, 30}, "de4f6f250e6b813c0b03f7f23af42a34d20300e602deacd5cc1636003fbbc704",
		},
		{
			contest{"Iron Crown", "8", 3, []string{"game.gametype=2", "game.base_capture_mode=2"}},
			[]int{16, 21, 27, 21, 21, 17, 34, 20}, "ca7d468964bc86d1ba81c144b34a327a87b3107f18e60405d4d30c018089f236",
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
