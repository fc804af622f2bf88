package main

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

func engineRunner(s *scene.Scene, part scene.Part, cores contender.Cores) *runner {
	return newRunner(contender.NewEngine(s, gfx.NewScreen(s.Size.X, s.Size.Y), cores), part, nil)
}

// medianRatio lets two runners take turns, and returns how many times as long the second takes as the first.
func medianRatio(b *testing.B, first, second *runner) float64 {
	for b.Loop() {
		first.takeTurn(turnLength)
		second.takeTurn(turnLength)
	}
	b.ReportMetric(0, "ns/op")
	return second.samples.quartile(2) / first.samples.quartile(2)
}

func BenchmarkTanksAgainstSpanCopy(b *testing.B) {
	s := loadScene(b, image.Pt(1024, 768), 100)
	ratio := medianRatio(b, engineRunner(s, scene.Tanks, contender.AsInTheGame), newRunner(contender.NewSpanCopy(s), scene.Tanks, nil))
	b.ReportMetric(ratio, "times-as-fast")
	assert.GreaterOrEqual(b, ratio, 3.5)
}

func BenchmarkTenTimesTheTanks(b *testing.B) {
	few, many := loadScene(b, image.Pt(1024, 768), 1000), loadScene(b, image.Pt(1024, 768), 10_000)
	ratio := medianRatio(b, engineRunner(few, scene.Tanks, contender.AsInTheGame), engineRunner(many, scene.Tanks, contender.AsInTheGame))
	b.ReportMetric(ratio, "times-as-long")
	assert.Less(b, ratio, 12.0)
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	for _, tanks := range []int{100, 1000} {
		r := engineRunner(loadScene(t, image.Pt(1024, 768), tanks), scene.Frame, contender.TwoCores)
		assert.Zero(t, testing.AllocsPerRun(3, func() { r.cycle() }), "%d tanks", tanks)
	}
}
