// Package xvfbtest runs programs on a private virtual display, works them with xdotool, and looks at the screen.
// Everything it starts ends with the test.
package xvfbtest

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
)

// patience bounds every wait. It is long because it only matters on an overloaded machine, or when a test fails.
const patience = 60 * time.Second

// Display is a running Xvfb.
type Display struct {
	Name string // the value for DISPLAY

	tb  testing.TB
	dir string
}

// Start starts a display of the given size, or skips the test where Xvfb or xdotool is missing.
func Start(tb testing.TB, width, height int) *Display {
	tb.Helper()
	return StartWithDepth(tb, width, height, 24)
}

// StartWithDepth is Start with 16, 24 or 30 bits for a colour.
func StartWithDepth(tb testing.TB, width, height, depth int) *Display {
	tb.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			tb.Skipf("%s is not installed", tool)
		}
	}
	d := &Display{tb: tb, dir: tb.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.dir,
		"-screen", "0", fmt.Sprintf("%dx%dx%d", width, height, depth))
	announcement, err := server.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, server.Start())
	tb.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // lets it remove its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announcement).ReadString('\n')
	require.NoError(tb, err, "Xvfb announced no display")
	d.Name = ":" + strings.TrimSpace(number)
	return d
}

// Xdotool runs xdotool and returns what it printed.
func (d *Display) Xdotool(args ...string) string {
	d.tb.Helper()
	output, err := d.xdotool(args...)
	require.NoError(d.tb, err, "xdotool %v: %s", args, output)
	return output
}

func (d *Display) xdotool(args ...string) (string, error) {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.Name)
	output, err := command.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

// AwaitWindow waits for a window whose title matches a pattern, moves it to the screen's corner so that its coordinates
// are the screen's, gives it the keyboard, and returns its id.
func (d *Display) AwaitWindow(title string) (id string) {
	d.tb.Helper()
	d.Await("a window named "+title, func(*image.RGBA) bool {
		var err error
		id, err = d.xdotool("search", "--onlyvisible", "--limit", "1", "--name", title, "windowmove", "0", "0",
			"windowfocus", "search", "--onlyvisible", "--limit", "1", "--name", title)
		return err == nil
	})
	return id
}

// Key presses and releases keys, named as for xdotool: "Return", "ctrl+1".
func (d *Display) Key(keys ...string) { d.Xdotool(append([]string{"key"}, keys...)...) }

// Move moves the pointer.
func (d *Display) Move(to image.Point) {
	d.Xdotool("mousemove", strconv.Itoa(to.X), strconv.Itoa(to.Y))
}

// Click clicks the left button at a point.
func (d *Display) Click(at image.Point) {
	d.Move(at)
	d.Xdotool("click", "1")
}

// Drag drags with the left button.
func (d *Display) Drag(from, to image.Point) {
	d.Move(from)
	d.Xdotool("mousedown", "1")
	d.Move(to)
	d.Xdotool("mouseup", "1")
}

// Await looks at the screen until done is satisfied, and returns that picture. If it never is, the test fails and
// leaves the last picture.
func (d *Display) Await(what string, done func(screen *image.RGBA) bool) *image.RGBA {
	d.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		screen := d.Screenshot()
		if done(screen) {
			return screen
		}
		if time.Now().After(deadline) {
			d.tb.Fatalf("gave up waiting for %s; the screen is in %s", what, pictest.Keep(d.tb, "screen", screen))
		}
	}
}

// Screenshot returns what the display shows.
func (d *Display) Screenshot() *image.RGBA {
	d.tb.Helper()
	dump, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	require.NoError(d.tb, err)

	// An X window dump: big-endian words, a colour map of 12 bytes an entry, then little-endian pixels.
	word := func(number int) int { return int(binary.BigEndian.Uint32(dump[4*number:])) }
	headerSize, width, height, pitch, mapEntries := word(0), word(4), word(5), word(12), word(19)
	pixelSize, red, green, blue := word(11)/8, uint32(word(14)), uint32(word(15)), uint32(word(16))
	pixels := dump[headerSize+12*mapEntries:]
	screen := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			at := pixels[y*pitch+pixelSize*x:]
			pixel := uint32(binary.LittleEndian.Uint16(at))
			if pixelSize == 4 {
				pixel = binary.LittleEndian.Uint32(at)
			}
			screen.SetRGBA(x, y, color.RGBA{R: channel(pixel, red), G: channel(pixel, green), B: channel(pixel, blue), A: 255})
		}
	}
	return screen
}

// channel returns the highest eight of the bits that a mask selects.
func channel(pixel, mask uint32) uint8 { return uint8(pixel & mask << bits.LeadingZeros32(mask) >> 24) }
