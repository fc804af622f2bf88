//go:build cgo && linux

package main

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// offlineFlags keep the program from other machines, wherever a click may land.
func offlineFlags(more ...string) []string {
	return append([]string{"--master_server=none", "--set=join.lan=false", "--set=server.bindaddress=127.0.0.1"}, more...)
}

func hasPicture(screen *image.RGBA) bool {
	pixels, _ := pictest.Difference(screen, image.NewGray(screen.Bounds()))
	return pixels > 10_000
}

func TestWithoutADisplayTheCauseIsNamed(t *testing.T) {
	for cause, args := range map[string][]string{
		"no display": nil, "Amber Fields": {"--map=Nowhere"},
		"tutorial-1": {"--mission=nothing"}, "Twin Bridges": {"--mission=survival", "--map=Nowhere"},
	} {
		command := exec.Command("panzer8", offlineFlags(append(args, "--data=builtin")...)...)
		command.Env = []string{"HOME=" + t.TempDir(), "XDG_RUNTIME_DIR=" + t.TempDir()}
		output, _ := command.CombinedOutput()
		assert.Equal(t, 1, command.ProcessState.ExitCode())
		assert.Contains(t, string(output), cause)
	}
}

func TestAMissionStartsInTheWindow(t *testing.T) {
	display := xvfbtest.Start(t, 800, 600)
	game := display.Run("panzer8", offlineFlags("--mission=tutorial-2", "--difficulty=easy", "--autoplay")...)
	game.AwaitOutput("map=tutorial-2")
	display.AwaitWindow("panzer8")
	display.Await("the battle", hasPicture)
	game.Signal(syscall.SIGTERM)
	assert.Zero(t, game.Wait())
}

func TestAScreenshotIsWhatTheWindowShowsAndASignalEndsAnIdleMenu(t *testing.T) {
	display := xvfbtest.Start(t, 800, 600)
	game := display.Run("panzer8", offlineFlags("--data=builtin")...)
	display.AwaitWindow("panzer8")
	display.Await("the menu", hasPicture)
	display.Key("F9")
	game.AwaitOutput("screenshot saved")

	files, err := filepath.Glob(filepath.Join(game.Home, ".config", "panzer8", "screenshots", "*.png"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	file, err := os.ReadFile(files[0])
	require.NoError(t, err)
	saved, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	display.Await("the saved picture above the notice", func(screen *image.RGBA) bool {
		pixels, area := pictest.Difference(saved, screen)
		return pixels == 0 || area.Min.Y > 580
	})

	game.Signal(syscall.SIGTERM)
	assert.Zero(t, game.Wait())
	assert.NoFileExists(t, filepath.Join(game.Home, ".config", "panzer8", "client.cfg"), "flags are not saved")
}

func TestAStormOfResizesAndFullscreenSwitchesKeepsTheKeyboard(t *testing.T) {
	display := xvfbtest.Start(t, 1400, 900)
	game := display.Run("panzer8", offlineFlags("--data=builtin", "--bots=easy")...)
	id := display.AwaitWindow("panzer8")
	game.AwaitOutput("player joined")

	random := rand.New(rand.NewPCG(5, 1))
	number := func(from, to int) string { return strconv.Itoa(from + random.IntN(to-from)) }
	keys := []string{"Tab", "m", "n", "F4", "F5", "e", "s", "Left", "Down", "ctrl+1", "1", "space"} // none leaves the battle
	var script []string
	for round := range 24 {
		script = slices.Concat(script, []string{
			"mousemove", number(0, 800), number(0, 540), "click", "--delay", "1", number(1, 6),
			"windowsize", id, number(800, 1400), number(540, 900),
			"key", keys[random.IntN(len(keys))],
		})
		if round%6 == 0 {
			script = append(script, "key", "alt+Return")
		}
	}
	display.Xdotool(script...)

	// Typing starts with the frame after Enter, so it is offered until it arrives.
	display.Await("a line of chat", func(*image.RGBA) bool {
		display.Xdotool("windowfocus", id, "key", "Return", "sleep", "0.2", "type", "xx-xx")
		display.Key("Return")
		return strings.Contains(game.Output(), "-xx")
	})
	display.Xdotool("windowsize", id, "900", "700")
	display.Await("the picture to follow the window", func(screen *image.RGBA) bool {
		_, area := pictest.Difference(screen, image.NewGray(screen.Bounds()))
		return area.Size() == image.Pt(900, 700)
	})
	game.Signal(os.Interrupt)
	require.Zero(t, game.Wait())

	config, err := settings.LoadConfig(userdir.Named(filepath.Join(game.Home, ".config", "panzer8", "client.cfg")))
	require.NoError(t, err)
	assert.Equal(t, image.Pt(900, 700), image.Pt(config.Settings.Video.Width, config.Settings.Video.Height))
}

// BenchmarkLaunchToBattle times the program from its start to the first frame of a skirmish, to within 50 ms.
func BenchmarkLaunchToBattle(b *testing.B) {
	for _, base := range []string{"netpanzer", "builtin"} {
		b.Run(base, func(b *testing.B) {
			if base == "netpanzer" {
				gametest.NetPanzer(b)
			}
			display := xvfbtest.Start(b, 800, 600)
			for b.Loop() {
				game := display.Run("panzer8", offlineFlags("--data="+base, "--bots=3")...)
				display.Await("the first frame", hasPicture)
				b.StopTimer()
				game.Signal(syscall.SIGTERM)
				require.Zero(b, game.Wait())
				display.Await("the window to go", func(screen *image.RGBA) bool { return !hasPicture(screen) })
				b.StartTimer()
			}
		})
	}
}

func TestTheMenuHasBarsUnlessItIsToFillTheWindow(t *testing.T) {
	display := xvfbtest.Start(t, 1280, 720)
	for scaling, want := range map[string]image.Point{"whole": {800, 600}, "fit": {1066, 720}, "fill": {1280, 720}} {
		game := display.Run("panzer8", offlineFlags("--data=builtin", "--set=video.width=1280", "--set=video.height=720", "--set=video.scaling="+scaling)...)
		display.Await("a menu scaled to "+scaling, func(screen *image.RGBA) bool {
			_, area := pictest.Difference(screen, image.NewGray(screen.Bounds()))
			return area.Size() == want
		})
		game.Signal(syscall.SIGTERM)
		require.Zero(t, game.Wait())
	}
}
