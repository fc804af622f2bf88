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

// The first four hashes are also those of NetPanzer's own blitter.
func TestSceneHashes(t *testing.T) {
	needNetPanzer(t)
	code, stdout, stderr := p8bench("--json", "--time", "1ms")
	require.Zero(t, code, stderr)
	var summary report.Report
	require.NoError(t, json.Unmarshal([]byte(stdout), &summary))
	assert.Equal(t, "netpanzer", summary.Data)

	for part, hash := range map[scene.Part]string{
		scene.Terrain: "4c8075ba63205fe50d5dcf31c0f5c4540ec5d27e6e63d3e241cb2dbab131bbbd",
		scene.Bodies:  "e0fbdcf147f169187b7b91d96cc20cb11aeef35edc640e411f5bee7402a6e77e",
		scene.Tanks:   "93ba9c32fae3407e2b95863ad551f0bb4fbc83d34137585a0f1fca0fc536f33d",
		scene.Effects: "1728837fe30860d629de825b6078ea91caf5f46e3948ced6d6b7818e30189b60",
		scene.Expand:  "d57badc77494f78dd326b9f32602c3fa61d2cb1da4a3fb5db5de212b34846a38",
		scene.Frame:   "d57badc77494f78dd326b9f32602c3fa61d2cb1da4a3fb5db5de212b34846a38",
	} {
		for name, want := range map[string]string{"panzer8": hash, "span-copy": hash, "memcpy": ""} {
			result, found := summary.Find(part, name, 100)
			require.True(t, found, "%s on %s", name, part)
			assert.Equal(t, want, result.SHA256, "%s on %s", name, part)
		}
	}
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
		"--seed -1": "0 to 4294967295", "--parts sky": "terrain", "--show --json": "can't be used together",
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
	if part == scene.Tanks {
		part = scene.Bodies
	}
	return c.Indexed.Prepare(part)
}

func TestWrongPixelsFailTheRun(t *testing.T) {
	cheat := contender.Entry{Name: "cheat", New: func(s *scene.Scene) (contender.Contender, error) {
		return shadowless{contender.NewSpanCopy(s)}, nil
	}}
	_, err := measure(loadScene(t, image.Pt(200, 200), 5), scene.Tanks, []contender.Entry{cheat}, 0)
	assert.ErrorContains(t, err, "cheat draws tanks wrongly")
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
