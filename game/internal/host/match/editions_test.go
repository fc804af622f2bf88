package match

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

func TestBotsFinishTheGameTypesOf09UnderBothRules(t *testing.T) {
	set := gametest.Builtin(t)
	for _, edition := range []string{"game.rules=0.8", "game.rules=0.9"} {
		for _, gameType := range []string{"game.gametype=3", "game.gametype=4"} {
			settings := []string{edition, gameType, "game.fraglimit=40", "game.respawntype=2"}
			report := contest{"Twin Bridges", "hard,easy", 1, settings}.play(t, set, 25*unit.Minute)
			assert.NotNil(t, report.Winner, settings)
			assert.GreaterOrEqual(t, max(report.Players[0].Kills, report.Players[1].Kills), 40, settings)
		}
	}
}
