package play

import (
	"log/slog"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// BenchmarkAnHourOfPlay watches the largest fight of seven bots through an hour of game time and several rounds, drawing ten
// frames a second. It reports the highest live heap of each third of the hour, which should be alike.
func BenchmarkAnHourOfPlay(b *testing.B) {
	set, log, chosen := gametest.NetPanzer(b), slog.New(slog.DiscardHandler), settings.Defaults()
	require.NoError(b, chosen.Assign("game.gametype=timelimit", "game.timelimit=10", "player.flag=albania"))
	screen := gfx.NewScreen(1024, 768)
	for b.Loop() {
		env, err := kit.NewEnv(kit.Services{Data: set, Config: &settings.Config{Settings: chosen}, Log: log})
		require.NoError(b, err)
		game, err := match.New(set, server.Options{Settings: chosen, Log: log})
		require.NoError(b, err)
		p, err := New(env, Session{Client: game.Join(client.Options{Name: "Fox"}), Step: game.Step, Close: game.Close}, Links{})
		require.NoError(b, err)
		require.NoError(b, game.AddBots(slices.Repeat([]rules.Difficulty{rules.Hard}, 7)))
		env.Nodes.Start(p)

		for _, metric := range []string{"MB-to-20min", "MB-to-40min", "MB-to-60min"} {
			var peak uint64
			for range 40 {
				p.battle.Camera.LookAt(battle.Hotspot(p.world))
				for range unit.Minute / 2 / unit.Tenth {
					env.Nodes.Idle(unit.Tenth.Duration())
					env.Nodes.Draw(screen)
				}
				peak = max(peak, liveHeap())
			}
			b.ReportMetric(float64(peak)/1e6, metric)
		}
		require.False(b, p.over)
		env.Nodes.Close()
	}
}

func liveHeap() uint64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}
