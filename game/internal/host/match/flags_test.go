package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

func TestBotsLeaveTheirFlagsToPeople(t *testing.T) {
	set := gametest.Builtin(t)
	m, seen := contest{mapName: "Heron Lake", bots: "3"}.start(t, set)
	first := m.Join(client.Options{Name: "First", Flag: BotFlag(set, 0)})
	second := m.Join(client.Options{Name: "Second", Flag: BotFlag(set, 1)})
	for range 4 * unit.Second {
		require.NoError(t, m.Step())
	}
	flags := map[wire.Flag]bool{}
	for _, id := range seen.Ranking(nil) {
		flags[seen.Players[id].Flag] = true
	}
	assert.Len(t, flags, 5)
	assert.Equal(t, BotFlag(set, 0), seen.Players[first.World.Me].Flag)
	assert.Equal(t, BotFlag(set, 1), seen.Players[second.World.Me].Flag)
}
