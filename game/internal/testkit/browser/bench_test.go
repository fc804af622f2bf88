package browser

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkTransfer counts what comes over the network until the main menu is up, from a server that lets nothing be cached.
func BenchmarkTransfer(b *testing.B) {
	for b.Loop() {
		t, s := newTab(b), serve(b, webFolder())
		t.open(s.url)
		b.ReportMetric(float64(t.bytesToFirstScreen())/1e6, "MB-first-visit")
		t.open(s.url)
		b.ReportMetric(float64(t.bytesToFirstScreen())/1e6, "MB-second-visit")
	}
}

// BenchmarkSameHash plays ten game minutes of a seeded match, in the browser and on this machine.
func BenchmarkSameHash(b *testing.B) {
	for b.Loop() {
		inBrowser, natively := hashes(b, "30000")
		require.Equal(b, natively, inBrowser)
	}
}

// BenchmarkHundredTanks reports the processor time of all scripts and WebAssembly in a frame of 1280 x 720: server, bot,
// drawing, sound and the copy to the canvas. A mod starts two armies of 50 side by side, and lets no tank flee or die.
func BenchmarkHundredTanks(b *testing.B) {
	const warmUp, sample = 10 * time.Second, 10 * time.Second
	for b.Loop() {
		t := newTab(b)
		t.before(`window.shown = 0;
			const put = CanvasRenderingContext2D.prototype.putImageData;
			CanvasRenderingContext2D.prototype.putImageData = function (...all) { shown++; put.apply(this, all) }`)
		t.open(serve(b, webFolder(), "--set", "skirmish.map=Amber Fields", "--set", "skirmish.bots=normal", "--set", "game.maxunits=800",
			"--set", "game.unit_spawnlist=5,5,5,5,5,5,5,5,5,5", "--set", "interface.hints=false").url)
		before := t.screenshot("menu").At(640, 360)
		t.drop(writeZip(b, meleeMod(b)))
		t.await("the mod is in use", func() bool { return t.screenshot("mod").At(640, 360) != before })
		t.press("Enter", "Enter")
		t.awaitArmy()
		t.call("Performance.enable", object{"timeDomain": "threadTicks"})
		time.Sleep(warmUp)
		seconds, frames := t.scriptSeconds(), eval[float64](t, "shown")
		time.Sleep(sample)
		seconds, frames = t.scriptSeconds()-seconds, eval[float64](t, "shown")-frames
		t.screenshot("battle")
		b.ReportMetric(1000*seconds/frames, "ms/frame")
		b.ReportMetric(frames/sample.Seconds(), "frames/s")
	}
}

func (t *tab) scriptSeconds() float64 {
	t.tb.Helper()
	for _, metric := range t.call("Performance.getMetrics", object{})["metrics"].([]any) {
		if metric := metric.(object); metric["name"] == "ScriptDuration" {
			return metric["value"].(float64)
		}
	}
	require.FailNow(t.tb, "Chromium does not tell the time of scripts")
	return 0
}

func meleeMod(b *testing.B) map[string][]byte {
	builtin, err := zip.OpenReader(filepath.Join(root, "game/data/builtin/builtin.zip"))
	require.NoError(b, err)
	defer builtin.Close()
	files := map[string][]byte{"maps/Amber Fields.spn": []byte("SpawnCount: 2\nLocation: 83 66\nLocation: 95 66\n")}
	profiles, err := fs.Glob(builtin, "units/profiles/*.upf")
	require.NoError(b, err)
	for _, name := range profiles {
		profile, err := fs.ReadFile(builtin, name)
		require.NoError(b, err)
		profile = regexp.MustCompile(`(speed\w+) = \d+`).ReplaceAll(profile, []byte("$1 = 1"))
		files[name] = regexp.MustCompile(`hitpoints = \d+`).ReplaceAll(profile, []byte("hitpoints = 30000"))
	}
	return files
}
