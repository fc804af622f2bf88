package match

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// war plays five game minutes of eight bots on the largest map, and returns the server's tick times and the bots' mean.
func war(b *testing.B, unitsOfEachType, maxUnits int) (server TickTimes, botsMS float64) {
	c := contest{mapName: "Open War", bots: "hard,hard,hard,hard,normal,normal,normal,normal", seed: 1, settings: []string{
		fmt.Sprint("game.maxunits=", maxUnits), "game.unit_spawnlist=" + strings.Repeat(fmt.Sprint(unitsOfEachType, ","), 10),
	}}
	m, seen := c.start(b, gametest.NetPanzer(b))
	var bots histogram
	report, err := m.Simulate(b.Context(), seen, 5*unit.Minute, func() { bots.add(m.Spent().Bots) })
	require.NoError(b, err)
	return report.TickMS, bots.digest().Mean
}

// BenchmarkOpenWar plays with 2,000 units, and with a tenth of that to show how the cost grows.
func BenchmarkOpenWar(b *testing.B) {
	for b.Loop() {
		small, _ := war(b, 3, 200)
		large, bots := war(b, 25, 2000)
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(large.Mean, "mean-ms/step")
		b.ReportMetric(large.P99, "p99-ms/step")
		b.ReportMetric(bots, "bots-ms/step")
		b.ReportMetric(large.Mean/small.Mean, "x-200-units")
		b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	}
}

// BenchmarkDefaultMatch compares game time with wall time, loading included.
func BenchmarkDefaultMatch(b *testing.B) {
	set := gametest.NetPanzer(b)
	var played time.Duration
	for b.Loop() {
		m, seen := contest{bots: "2", seed: 1}.start(b, set)
		report, err := m.Simulate(b.Context(), seen, 30*unit.Minute, nil)
		require.NoError(b, err)
		played += report.Ticks.Duration()
	}
	b.ReportMetric(float64(played)/float64(b.Elapsed()), "x-real-time")
}
