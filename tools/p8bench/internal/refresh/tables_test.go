package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

func TestTablesCompareWithTheFastestPeerAndOwnUpToAMiss(t *testing.T) {
	frame := func(ours float64) *report.Report {
		return &report.Report{Path: "avx2", Results: []report.Result{
			{Part: scene.Frame, Contender: "panzer8", NsPerFrame: ours},
			{Part: scene.Frame, Contender: "allegro4", NsPerFrame: 9000},
			{Part: scene.Frame, Contender: "sdl2-32bit", NsPerFrame: 8000},
		}}
	}
	none := new(report.Report)
	runs := []run{{frame(1000), none, frame(4000)}, {frame(8000), none, frame(2000)}, {frame(2000), none, frame(5000)}}
	assert.Contains(t, ratiosTable(runs), "| `frame` | the fastest | **4.00** (1.00 to 8.00) | 3.5 | 2 |\n")
	assert.Contains(t, ratiosTable(runs), "1080 | the fastest | **2.00** (1.60 to 4.00) | 3.5, missed | 4 |\n")
	assert.Contains(t, timesTable(runs), " | | 2 | ")
	assert.Regexp(t, "`allegro4` [| ]+ 9 [| ]+ 9 \\|\n", timesTable(runs))
}

func TestAPathThatWasNotMeasuredKeepsItsFigures(t *testing.T) {
	file := filepath.Join(t.TempDir(), "page.md")
	const kept = "<!-- measured vbmi -->\nold\n<!-- /measured -->\n"
	require.NoError(t, os.WriteFile(file, []byte("<!-- measured avx2 -->\nold\n<!-- /measured -->\n"+kept), 0o644))
	require.NoError(t, rewrite(file, map[string]string{"avx2": "new\n"}))
	require.ErrorContains(t, rewrite(file, map[string]string{"times": ""}), "lacks the marks")
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "<!-- measured avx2 -->\nnew\n<!-- /measured -->\n"+kept, string(text))
}
