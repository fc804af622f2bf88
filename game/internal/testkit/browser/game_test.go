package browser

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	quickSave = "saves/Quick save.p8s"
	autosave  = "saves/Autosave.p8s"
)

// quietSkirmish is the command line of a game in which only the player's tanks move.
func quietSkirmish() []string {
	return []string{"--map", "Amber Fields", "--bots", "0", "--seed", "1", "--set", "interface.hints=false", "--set", "game.powerups=false"}
}

// bytesToFirstScreen returns how much the page had asked the network for until then.
func (t *tab) bytesToFirstScreen() int {
	t.tb.Helper()
	return eval[int](t, `["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
		.filter((entry) => entry.startTime < performance.getEntriesByName("first screen")[0].startTime)
		.reduce((sum, entry) => sum + entry.transferSize, 0)`)
}

// army returns the area that the health bars on the battlefield span.
func (t *tab) army() (bars image.Rectangle) {
	t.tb.Helper()
	screen, netPanzersGreen := t.screenshot("army"), color.RGBA{R: 31, G: 166, B: 36, A: 255}
	for y := 60; y < 540; y++ {
		for x := range screen.Bounds().Dx() {
			if c := color.RGBAModel.Convert(screen.At(x, y)).(color.RGBA); c.G > 0xdf && c.R < 0x20 && c.B < 0x20 || c == netPanzersGreen {
				bars = bars.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bars
}

func (t *tab) awaitArmy() (bars image.Rectangle) {
	t.tb.Helper()
	t.await("tanks are shown", func() bool {
		bars = t.army()
		return bars.Dx() > 100 && bars.Dy() > 60
	})
	return bars
}

// awaitStored returns a file of the user's, once it is there.
func (t *tab) awaitStored(path string) (content []byte) {
	t.tb.Helper()
	t.await(path+" is stored", func() bool {
		content = t.stored()[path]
		return content != nil
	})
	return content
}

// recording returns the replay of the one game that was played.
func (t *tab) recording() []byte {
	t.tb.Helper()
	for name, content := range t.stored() {
		if strings.HasPrefix(name, "replays/") {
			return content
		}
	}
	return nil
}

// ticksOf returns how long a saved game has lasted.
func ticksOf(t *testing.T, saved []byte) int {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(saved), int64(len(saved)))
	require.NoError(t, err)
	text, err := fs.ReadFile(archive, "save.json")
	require.NoError(t, err)
	var header struct{ Ticks int }
	require.NoError(t, json.Unmarshal(text, &header))
	return header.Ticks
}

// command runs a line in the drop-down console.
func (t *tab) command(line string) {
	t.tb.Helper()
	t.press("Backquote")
	t.write(line)
	t.press("Enter", "Escape")
}

// writeZip makes a mod.
func writeZip(tb testing.TB, files map[string][]byte) (path string) {
	tb.Helper()
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, file := range files {
		entry, err := archive.Create(name)
		require.NoError(tb, err)
		_, err = entry.Write(file)
		require.NoError(tb, err)
	}
	require.NoError(tb, archive.Close())
	path = filepath.Join(tb.TempDir(), "mod.zip")
	require.NoError(tb, os.WriteFile(path, content.Bytes(), 0o644))
	return path
}

func TestASkirmishSurvivesAReload(t *testing.T) {
	b, s := newTab(t), serve(t, webFolder())
	b.open(s.url)
	assert.Less(t, b.bytesToFirstScreen(), 10_000_000)
	b.screenshot("menu")
	b.command("player.name Vixen")

	s.startWith(quietSkirmish()...)
	b.open(s.url)
	bars := b.awaitArmy()
	assert.Contains(t, b.printed(), "name=Vixen")
	b.drag("left", bars.Min.Sub(image.Pt(40, 70)), bars.Max.Add(image.Pt(40, 10)))
	b.click(image.Pt(bars.Min.X-200, bars.Max.Y-60))
	b.await("the tanks drive off", func() bool { return b.army().Max.X < bars.Max.X-60 })
	b.screenshot("skirmish")
	b.press("F9")
	assert.FileExists(t, b.awaitDownload(".png"))

	b.setHidden(true)
	whenHidden := ticksOf(t, b.awaitStored(autosave))
	time.Sleep(500 * time.Millisecond)
	b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": "F6", "code": "F6"})
	saved := b.awaitStored(quickSave)
	assert.Equal(t, whenHidden, ticksOf(t, saved), "a hidden skirmish stands still")
	b.setHidden(false)
	b.frames(10)

	s.startWith()
	b.open(s.url)
	assert.Less(t, b.bytesToFirstScreen(), 100_000)
	assert.Greater(t, ticksOf(t, b.stored()[autosave]), whenHidden, "leaving the page saves the game")
	b.screenshot("return")

	// What the browser wrote opens on a desktop, and again when it is dropped on the page.
	folder := t.TempDir()
	game, replay := filepath.Join(folder, "game.p8s"), filepath.Join(folder, "game.p8r")
	require.NoError(t, os.WriteFile(game, saved, 0o644))
	require.NoError(t, os.WriteFile(replay, b.recording(), 0o644))
	summary, err := native(t, "--replay", replay, "--summary").Output()
	require.NoError(t, err)
	assert.Contains(t, string(summary), "Vixen")
	b.drop(game)
	b.awaitArmy()
	b.screenshot("resumed")
}

func TestFingersSelectOrderPanAndPinch(t *testing.T) {
	b := newTab(t)
	b.call("Emulation.setTouchEmulationEnabled", object{"enabled": true, "maxTouchPoints": 5})
	b.open(serve(t, webFolder(), quietSkirmish()...).url)
	one := func(x, y int) []image.Point { return []image.Point{{x, y}} }
	two := func(left, right int) []image.Point { return []image.Point{{left, 300}, {right, 300}} }
	first := b.awaitArmy()

	b.touch(two(400, 700), two(420, 720), two(440, 740), two(460, 760))
	bars := b.army()
	assert.Equal(t, first.Add(image.Pt(60, 0)), bars, "the map follows two fingers")

	b.touch(two(500, 900), two(540, 860), two(580, 820))
	assert.Less(t, b.army().Dx(), bars.Dx()*9/10, "a pinch zooms out")
	b.screenshot("pinched")
	b.press("v")

	bars = b.army()
	b.touch(one(bars.Min.X-40, bars.Min.Y-70), one(bars.Min.X, bars.Min.Y), one(bars.Max.X+40, bars.Max.Y+10))
	b.screenshot("selected")
	b.touch(one(bars.Min.X-200, bars.Max.Y-60))
	b.await("the tanks drive off", func() bool { return b.army().Max.X < bars.Max.X-60 })

	menu := eval[image.Point](b, `(({x, y}) => ({X: Math.round(x) + 10, Y: Math.round(y) + 10}))(document.querySelector("#buttons button").getBoundingClientRect())`)
	b.touch([]image.Point{menu})
	b.await("the menu covers the tanks", func() bool { return b.army().Empty() })
	b.screenshot("menu")
}

// hashes returns the state_hash of one seeded match, in the browser and on this machine.
func hashes(tb testing.TB, ticks string) (inBrowser, natively string) {
	tb.Helper()
	args := []string{"--simulate", ticks, "--data", "builtin", "--map", "Amber Fields", "--bots", "expert,hard,easy", "--seed", "7"}
	b, hash := newTab(tb), regexp.MustCompile(`"state_hash": "\w+"`)
	b.visit(serve(tb, webFolder(), args...).url)
	b.await("the match ends", func() bool { return hash.MatchString(b.printed()) })
	report, err := native(tb, args...).Output()
	require.NoError(tb, err)
	return hash.FindString(b.printed()), hash.FindString(string(report))
}

func TestASeededMatchEndsAsOnADesktop(t *testing.T) {
	inBrowser, natively := hashes(t, "4000")
	assert.Equal(t, natively, inBrowser)
}

func TestThePageSaysWhyItCannotStart(t *testing.T) {
	b, folder := newTab(t), t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS(webFolder())))
	programs, err := filepath.Glob(filepath.Join(folder, "program-*"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(programs[0], 1000))
	b.visit(serve(t, folder).url)
	b.awaitTrue(`document.body.classList.contains("ended")`)
	assert.Contains(t, eval[string](b, "document.body.innerText"), filepath.Base(programs[0])+" did not arrive whole")
	b.screenshot("cut")
}
