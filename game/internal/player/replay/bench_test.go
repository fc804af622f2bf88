package replay

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// BenchmarkAnHourOfEightPlayers records one match and seeks in it. Run it with -benchtime 1x.
func BenchmarkAnHourOfEightPlayers(b *testing.B) {
	const hour, seeks = 60 * unit.Minute, 200
	r := newRig(b, "8", "game.gametype=2", "game.timelimit=60")
	hooks := r.recorder.Attach(client.Options{})
	var recording time.Duration // with the reading of the clock, so it errs on the high side
	r.AddObserver(client.Options{
		Tap: func(tick unit.Tick, message wire.Message) {
			start := time.Now()
			hooks.Tap(tick, message)
			recording += time.Since(start)
		},
		AfterTick: func(w *world.World) {
			start := time.Now()
			hooks.AfterTick(w)
			recording += time.Since(start)
		},
	})
	start := time.Now()
	r.play(hour)
	playing := time.Since(start) - recording
	b.ReportMetric(100*recording.Seconds()/playing.Seconds(), "%-added-to-a-tick")
	b.ReportMetric(float64(len(r.file()))/2e6, "MB/30min")

	start = time.Now()
	loaded := r.replay()
	b.ReportMetric(time.Since(start).Seconds()*1000, "ms/load")
	require.Equal(b, hour, loaded.End)

	head, random := loaded.At(0), rand.New(rand.NewPCG(1, 1))
	var worst time.Duration
	for range seeks {
		start = time.Now()
		head.Seek(unit.Tick(random.IntN(int(hour))))
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "ms/worst-seek")
}
