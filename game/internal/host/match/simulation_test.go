package match

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// contest is a match of bots.
type contest struct {
	mapName, bots string
	seed          uint64
	settings      []string
}

func (c contest) start(tb testing.TB, set *data.Set) (*Match, *world.World) {
	tb.Helper()
	settings := settings.Defaults()
	require.NoError(tb, settings.Assign(c.settings...))
	m, err := New(set, server.Options{Settings: settings, Map: c.mapName, Seed: c.seed})
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, m.Close()) })
	levels, err := rules.ParseBots(c.bots)
	require.NoError(tb, err)
	require.NoError(tb, m.AddBots(levels))
	return m, m.AddObserver(client.Options{}).World
}

func (c contest) play(t *testing.T, set *data.Set, ticks unit.Tick) Report {
	t.Helper()
	m, seen := c.start(t, set)
	report, err := m.Simulate(t.Context(), seen, ticks, nil)
	require.NoError(t, err)
	return report
}

func TestTheSeedAloneDecidesAMatch(t *testing.T) {
	set, c := gametest.Builtin(t), contest{mapName: "Amber Fields", bots: "hard,normal,easy", seed: 1}
	first := c.play(t, set, 4*unit.Minute)
	require.Positive(t, first.Players[0].Kills+first.Players[1].Kills)

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	assert.Equal(t, first.StateHash, c.play(t, set, 4*unit.Minute).StateHash)
	c.seed = 2
	assert.NotEqual(t, first.StateHash, c.play(t, set, 4*unit.Minute).StateHash)
}

func TestAClientsWorldEndsAsTheServers(t *testing.T) {
	c := contest{mapName: "Amber Fields", bots: "hard,hard,normal,easy", settings: []string{"game.gametype=2"}}
	m, seen := c.start(t, gametest.Builtin(t))
	_, err := m.Simulate(t.Context(), seen, 8*unit.Minute, nil)
	require.NoError(t, err)

	// The server describes its own state afresh to whoever joins.
	late := m.AddObserver(client.Options{})
	require.NoError(t, late.Step())
	for late.World.Phase == world.Joining {
		require.NoError(t, m.Step())
	}
	truth := late.World
	require.Len(t, seen.Units, len(truth.Units))
	for i, want := range truth.Units {
		got := seen.Units[i]
		assert.Equal(t,
			wire.UnitCreate{Unit: want.ID, Owner: want.Owner, Type: want.Type, Tile: want.Tile},
			wire.UnitCreate{Unit: got.ID, Owner: got.Owner, Type: got.Type, Tile: got.Tile})
		assert.Equal(t, want.HitPoints, got.HitPoints)
		assert.Equal(t, want.Gun, got.Gun)
	}
	for i, want := range truth.Outposts {
		assert.Equal(t, want.Owner, seen.Outposts[i].Owner)
	}
	for id := range rules.PlayerID(4) {
		assert.Equal(t, m.Server.Sim().Tally(id), seen.Players[id].Tally)
		assert.Equal(t, m.Server.Sim().UnitCount(id), seen.Players[id].Units)
		assert.Positive(t, seen.Players[id].Kills+seen.Players[id].Losses)
	}
}

func TestHardBeatsEasyFromEitherSlot(t *testing.T) {
	set := gametest.NetPanzer(t)
	for slot, bots := range []string{"hard,easy", "easy,hard"} {
		report := contest{mapName: "Heroes", bots: bots, seed: 1}.play(t, set, 60*unit.Minute)
		require.NotNil(t, report.Winner)
		assert.Equal(t, report.Players[slot].Name, *report.Winner)
		assert.Equal(t, "hard", report.Players[slot].Level)
	}
}

func TestEasyLeavesANewcomerTimeAndStillWins(t *testing.T) {
	report := contest{mapName: "Amber Fields", bots: "easy"}.play(t, gametest.Builtin(t), 30*unit.Minute)
	require.NotNil(t, report.Winner)
	assert.Greater(t, report.Ticks, 4*unit.Minute)
}

func TestBotsFightItOutWhereThereAreNoOutposts(t *testing.T) {
	c := contest{mapName: "Twin Bridges", bots: "2", settings: []string{"game.enable_bases=false", "game.fraglimit=15"}}
	report := c.play(t, gametest.Builtin(t), 30*unit.Minute)
	require.NotNil(t, report.Winner)
	assert.GreaterOrEqual(t, max(report.Players[0].Kills, report.Players[1].Kills), 15)
}

func TestBotsPlayOnThroughAMapChange(t *testing.T) {
	c := contest{bots: "2", settings: []string{"game.mapcycle=Twin Bridges,Heron Lake", "game.gametype=2", "game.timelimit=3"}}
	m, seen := c.start(t, gametest.Builtin(t))
	for range 6 * unit.Minute {
		require.NoError(t, m.Step())
	}
	assert.Equal(t, "Heron Lake", seen.Level.Name)
	assert.Positive(t, seen.Players[0].Outposts)
	assert.Positive(t, seen.Players[1].Outposts)
}

func TestBotsHaveNamesAndFlagsOfTheirOwn(t *testing.T) {
	set := gametest.Builtin(t)
	names, flags := map[string]bool{}, map[wire.Flag]bool{}
	for n := range rules.MostPlayers {
		names[bot.Name(n)], flags[BotFlag(set, n)] = true, true
	}
	assert.Len(t, names, rules.MostPlayers)
	assert.Len(t, flags, rules.MostPlayers)
}

func TestTickTimes(t *testing.T) {
	var times histogram
	for range 98 {
		times.add(time.Millisecond)
	}
	times.add(4 * time.Millisecond)
	times.add(198 * time.Millisecond)
	assert.Equal(t, TickTimes{Mean: 3, P99: 4.001, Max: 198}, times.digest())
}
