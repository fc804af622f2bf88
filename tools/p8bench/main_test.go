package main

import (
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

func needNetPanzer(tb testing.TB) {
	tb.Helper()
	if _, err := data.FindNetPanzer(); err != nil {
		tb.Skip(err)
	}
}

func p8bench(args ...string) (exitCode int, stdout, stderr string) {
	var out, errs strings.Builder
	exitCode = run(args, &out, &errs)
	return exitCode, out.String(), errs.String()
}

func pictureSize(t *testing.T, path string) image.Point {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	require.NoError(t, err)
	return picture.Bounds().Size()
}

func measured(t *testing.T, args ...string) *report.Report {
	t.Helper()
	code, stdout, stderr := p8bench(append(args, "--json", "--time", "1ms")...)
	require.Zero(t, code, stderr)
	summary := new(report.Report)
	require.NoError(t, json.Unmarshal([]byte(stdout), summary))
	return summary
}

// The first four hashes are also those of NetPanzer's own blitter.
func sceneHashes() map[scene.Part]string {
	return map[scene.Part]string{
		scene.Terrain: "4c8075ba63205fe50d5dcf31c0f5c4540ec5d27e6e63d3e241cb2dbab131bbbd",
		scene.Bodies:  "e0fbdcf147f169187b7b91d96cc20cb11aeef35edc640e411f5bee7402a6e77e",
		scene.Tanks:   "93ba9c32fae3407e2b95863ad551f0bb4fbc83d34137585a0f1fca0fc536f33d",
		scene.Effects: "1728837fe30860d629de825b6078ea91caf5f46e3948ced6d6b7818e30189b60",
		scene.Expand:  "d57badc77494f78dd326b9f32602c3fa61d2cb1da4a3fb5db5de212b34846a38",
		scene.Frame:   "d57badc77494f78dd326b9f32602c3fa61d2cb1da4a3fb5db5de212b34846a38",
	}
}

func TestSceneHashes(t *testing.T) {
	needNetPanzer(t)
	summary := measured(t, "--parts", "terrain,bodies,tanks,effects,expand,frame")
	assert.Equal(t, []string{"netpanzer", bestPath().name, gfx.CodePath()}, []string{summary.Data, summary.Path, summary.CodePath})
	for part, hash := range sceneHashes() {
		for name, want := range map[string]string{"panzer8": hash, "span-copy": hash, "memcpy": "", "fill": ""} {
			result, found := summary.Find(part, name, 100)
			require.True(t, found, "%s on %s", name, part)
			assert.Equal(t, want, result.SHA256, "%s on %s", name, part)
		}
	}
}

func TestEveryPathDrawsTheSceneOrIsRefusedByName(t *testing.T) {
	needNetPanzer(t)
	s := loadScene(t, image.Pt(1024, 768), 100)
	for _, p := range paths() {
		if p.check() != nil {
			code, _, stderr := p8bench("--path", p.name)
			assert.Equal(t, 2, code)
			assert.Contains(t, stderr, `cannot run "`+p.name+`"`)
			continue
		}
		results, err := measure(s, scene.Frame, contender.Entries(p.name)[:1], 0)
		require.NoError(t, err, p.name)
		assert.Equal(t, sceneHashes()[scene.Frame], results[0].SHA256, p.name)
	}
}

func TestLiveOnAChosenPathGivesEveryContenderTheSamePixels(t *testing.T) {
	summary := measured(t, "--parts", "live", "--path", "portable", "--size", "200x150", "--tanks", "10")
	assert.Equal(t, []string{"portable", "portable"}, []string{summary.Path, summary.CodePath})
	ours, _ := summary.Find(scene.Live, "panzer8", 10)
	theirs, _ := summary.Find(scene.Live, "span-copy", 10)
	assert.NotEmpty(t, ours.SHA256)
	assert.Equal(t, theirs.SHA256, ours.SHA256)
}

func TestTableScreenshotAndProfileOfTheBuiltinData(t *testing.T) {
	screenshot, profile := filepath.Join(t.TempDir(), "scene.png"), filepath.Join(t.TempDir(), "cpu")
	code, stdout, stderr := p8bench("--size", "333X201", "--tanks", "7", "--seed", "0", "--time", "0.001", "--parts", "frame,tanks",
		"--data", "builtin", "--screenshot", screenshot, "--cpuprofile", profile)
	require.Zero(t, code, stderr)
	assert.Regexp(t, "333x201, seed 0, map .+ from the builtin data", stdout)
	assert.Regexp(t, `frame +7 +panzer8-1core .* \d+\.\d\dx`, stdout)
	assert.NotContains(t, stdout, "effects")
	assert.Equal(t, image.Pt(333, 201), pictureSize(t, screenshot))
	assert.FileExists(t, profile)
}

func TestBadOptionsAreRefusedWithTheRange(t *testing.T) {
	for args, message := range map[string]string{
		"--tanks 0": "1 to 100000", "--tanks -5": "1 to 100000", "--tanks=99999999999999999999": "1 to 100000",
		"--size 0x768": "16 to 4096", "--size -1x-1": "16 to 4096", "--size 99999x600": "16 to 4096", "--size 1024": "like 1024x768",
		"--time 0": "1ms to 1h", "--time -1s": "1ms to 1h", "--time 900h": "1ms to 1h", "--time soon": "like 10s",
		"--seed -1": "0 to 4294967295", "--parts sky": "terrain", "--path sse": "portable, avx2, avx512 or vbmi",
		"--show --json": "can't be used together",
	} {
		code, stdout, stderr := p8bench(strings.Fields(args)...)
		assert.Equal(t, 2, code, args)
		assert.Empty(t, stdout, args)
		assert.Contains(t, stderr, message, args)
	}
}

func TestHelp(t *testing.T) {
	code, stdout, _ := p8bench("--help")
	assert.Zero(t, code)
	assert.Contains(t, stdout, "--sweep")
}

// loadScene uses NetPanzer's data where it is installed, and otherwise the built-in set.
func loadScene(tb testing.TB, size image.Point, tanks int) *scene.Scene {
	tb.Helper()
	s, _, err := (&options{Size: screenSize(size), Tanks: tankCount(tanks), Seed: 1}).loadScene()
	require.NoError(tb, err)
	return s
}

// shadowless draws bodies when it is asked for tanks.
type shadowless struct{ contender.Indexed }

func (c shadowless) Prepare(part scene.Part) func(int) {
	if !part.Has(scene.Tanks) {
		return c.Indexed.Prepare(part)
	}
	draw := c.Indexed.Prepare(scene.Bodies)
	return func(frame int) { draw(frame % scene.Frames) }
}

func TestWrongPixelsFailTheRun(t *testing.T) {
	cheat := contender.Entry{Name: "cheat", New: func(s *scene.Scene) (contender.Contender, error) {
		return shadowless{contender.NewSpanCopy(s)}, nil
	}}
	for _, part := range []scene.Part{scene.Tanks, scene.Live} {
		_, err := measureParts(loadScene(t, image.Pt(200, 200), 5), []scene.Part{part}, []contender.Entry{cheat}, 0)
		assert.ErrorContains(t, err, "cheat draws "+string(part)+" wrongly")
	}
}

func TestSweepAndItsChart(t *testing.T) {
	results, err := sweep(loadScene(t, image.Pt(64, 64), 1), contender.Entries("portable")[:1], 0)
	require.NoError(t, err)
	assert.Equal(t, []int{10, 10_000}, []int{results[0].Tanks, results[len(results)-1].Tanks})

	chart, lineColor := (&report.Report{Results: results}).Chart(), uint8(3)
	for x := 100; x < 650; x += 50 {
		var column []uint8
		for y := range chart.Rect.Dy() {
			column = append(column, chart.ColorIndexAt(x, y))
		}
		assert.Contains(t, column, lineColor, "column %d", x)
	}
}
