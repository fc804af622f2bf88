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
	text := tables([]*report.Report{run(1000), run(8000), run(2000)}, []*report.Report{run(4000), run(2000), run(5000)})
	assert.Contains(t, text, "| `frame` | the fastest | **4.00** (1.00 to 8.00) | 3 | **2.00** (1.60 to 4.00) | 2.5, missed |\n")
	assert.Contains(t, text, "| `panzer8` | | | | | | 2 |\n")
	assert.Contains(t, text, "| `allegro4` | | | | | | 9 |\n")
}
