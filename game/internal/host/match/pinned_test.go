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
			[]int{25, 5, 11}, "cc2d415eda4d842d814a6edaa26d1e780bc1ad3a0c92ca7262579b805fa0a8b0",
		},
		{
			contest{"Twin Bridges", "hard,hard", 2, []string{"game.gametype=1", "game.respawntype=1"}},
			[]int{43, 30}, "c1d53945e1a0a5091ea65f55ab60467bdb735da9cc2b65f5ceb0143282609651",
		},
		{
			contest{"Iron Crown", "8", 3, []string{"game.gametype=2", "game.base_capture_mode=2"}},
			[]int{16, 21, 27, 21, 21, 17, 34, 20}, "5d48b33714d04215f9abc7febad4a314b5c9ee5874d92fb47cc458db5abca56c",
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
