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
			[]int{25, 5, 11},
			"e6c756608f0d56763aa84913e8a1b99abb045e53967fbd3f6d618c33bfc611c1",
		},
		{
			contest{"Twin Bridges", "hard,hard", 2, []string{"game.gametype=1", "game.respawntype=1"}},
			[]int{43, 30},
			"57d4486d4ba5452e8343570c336f7a6087987a8353f97f2c0e16e6f9790c2abc",
		},
		{
			contest{"Iron Crown", "8", 3, []string{"game.gametype=2", "game.base_capture_mode=2"}},
			[]int{16, 21, 27, 21, 21, 17, 34, 20},
			"3850439e0351fb5cb4e0e570334f916560b50579f406ba4e1d1fdc65bfda2d6d",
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
