package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

func TestTablesCompareWithTheFastestPeerAndOwnUpToAMiss(t *testing.T) {
	run := func(ours float64) *report.Report {
		return &report.Report{Results: []report.Result{
			{Part: scene.Frame, Tanks: 100, Contender: "panzer8", NsPerFrame: ours},
			{Part: scene.Frame, Tanks: 100, Contender: "allegro4", NsPerFrame: 9000},
			{Part: scene.Frame, Tanks: 100, Contender: "sdl2-32bit", NsPerFrame: 8000},
		}}
	}
	text := tables(run(2000), run(4000))
	assert.Contains(t, text, "| `frame` | `sdl2-32bit` | **4.0** (3) | 2.00 (misses 2.5) |\n")
	assert.Contains(t, text, "| `allegro4` | | | | | | 9 |\n")
}
