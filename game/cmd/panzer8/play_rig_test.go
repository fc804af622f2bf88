//go:build cgo

package main_test

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
	"github.com/panzer8/panzer8/palette"
)

const screenWidth, screenHeight = 1024, 768

var (
	middle  = image.Pt(screenWidth/2, screenHeight/2)
	field   = image.Rect(160, 100, screenWidth, screenHeight) // clear of messages and minimap
	minimap = image.Rect(1, screenHeight-159, 159, screenHeight-1)
)

// game is a display on which the program is played, and what is needed to read its screen.
type game struct {
	*xvfbtest.Display
	tb     testing.TB
	set    *data.Set
	colors *data.Colors
}

func newGame(tb testing.TB) *game {
	tb.Helper()
	g := &game{tb: tb, set: gametest.NetPanzer(tb)}
	g.Display = xvfbtest.Start(tb, screenWidth, screenHeight)
	var err error
	g.colors, err = g.set.GameColors()
	require.NoError(tb, err)
	return g
}

func (g *game) write(path string, lines ...string) {
	require.NoError(g.tb, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(g.tb, os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644))
}

// start runs the game so that it fills the display, with more lines for its config file.
func (g *game) start(config []string, args ...string) *xvfbtest.Program {
	file := filepath.Join(g.tb.TempDir(), "client.cfg")
	g.write(file, append([]string{
		"video.width = 1024", "video.height = 768", "interface.hints = false", `player.flag = "albania"`, "game.powerups = false",
	}, config...)...)
	return g.Run("panzer8", append([]string{"--master_server=none", "--game_config", file}, args...)...)
}

// awaitColor waits until an area has so many pixels of a colour.
func (g *game) awaitColor(what string, area image.Rectangle, index palette.Index, least int) {
	g.tb.Helper()
	wanted := color.RGBAModel.Convert(g.colors.Palette[index])
	g.Await(what, func(screen *image.RGBA) bool {
		count := 0
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if screen.RGBAAt(x, y) == wanted {
					count++
				}
			}
		}
		return count >= least
	})
}

// awaitBattle waits for the health bar of the tank that the camera starts on.
func (g *game) awaitBattle() {
	g.tb.Helper()
	g.awaitColor("a tank", image.Rect(-30, 10, 30, 32).Add(middle), g.colors.Named.Green, 60)
}
