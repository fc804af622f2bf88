//go:build cgo && linux

package main

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
)

func showMenu(display *xvfbtest.Display) (id string) {
	display.Move(image.Pt(1000, 1000))
	display.Run("panzer8", offlineFlags("--data=builtin")...)
	id = display.AwaitWindow("panzer8")
	display.Await("the menu", hasPicture)
	return id
}

func needProgram(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
}

func TestDisplaysOfOtherDepthsShowTheSameMenu(t *testing.T) {
	const width, height = 810, 610
	usual := xvfbtest.Start(t, width, height)
	showMenu(usual)
	for depth, tolerance := range map[int]int{16: 8, 30: 1} {
		display := xvfbtest.StartWithDepth(t, width, height, depth)
		showMenu(display)
		display.Await(fmt.Sprint("the same menu at depth ", depth), func(screen *image.RGBA) bool {
			want := usual.Screenshot()
			for i, got := range screen.Pix {
				if gap := int(got) - int(want.Pix[i]); max(gap, -gap) > tolerance {
					return false
				}
			}
			return hasPicture(screen)
		})
	}
}

func TestAWindowLeavesTheCompositorOn(t *testing.T) {
	needProgram(t, "xprop")
	display := xvfbtest.Start(t, 800, 600)
	id := showMenu(display)
	properties, err := exec.Command("xprop", "-display", display.Name, "-id", id).Output()
	require.NoError(t, err)
	assert.Contains(t, string(properties), "_NET_WM_PID")
	assert.NotContains(t, string(properties), "_NET_WM_BYPASS_COMPOSITOR(CARDINAL) = 1")
}

// With no window manager a fullscreen window can be made smaller than the screen, whose rest then stands for a second monitor.
func TestFullscreenConfinesThePointer(t *testing.T) {
	display := xvfbtest.Start(t, 1200, 600)
	id := showMenu(display)
	reachesTheOtherMonitor := func() bool {
		display.Xdotool("windowsize", id, "800", "600", "windowfocus", id, "mousemove", "400", "300", "mousemove_relative", "700", "0")
		return strings.HasPrefix(display.Xdotool("getmouselocation"), "x:1100 ")
	}
	require.True(t, reachesTheOtherMonitor())
	display.Move(image.Pt(400, 300))
	display.Key("alt+Return")
	display.Await("the pointer to stop at the edge", func(*image.RGBA) bool { return !reachesTheOtherMonitor() })
	display.Key("alt+Return")
	display.Await("the pointer to be free again", func(*image.RGBA) bool { return reachesTheOtherMonitor() })
}

const packaging = "../../../tools/dist/"

// serveOnLoopback starts a server, and returns its address and the file that holds its process id.
func serveOnLoopback(t *testing.T, display *xvfbtest.Display) (server *xvfbtest.Program, address, pidFile string) {
	t.Helper()
	pidFile = filepath.Join(t.TempDir(), "pid")
	server = display.Run("panzer8", offlineFlags("-d", "--data=builtin", "--port=0", "--pidfile="+pidFile)...)
	server.AwaitOutput("listening")
	display.Await("the pid file", func(*image.RGBA) bool {
		_, err := os.Stat(pidFile)
		return err == nil
	})
	return server, regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(server.Output()), pidFile
}

func TestTheDesktopEntryOpensALink(t *testing.T) {
	entry, err := os.ReadFile(packaging + "panzer8.desktop")
	require.NoError(t, err)
	assert.Contains(t, string(entry), "\nMimeType=x-scheme-handler/netpanzer;\n")
	command := regexp.MustCompile(`(?m)^Exec=(.*)`).FindStringSubmatch(string(entry))[1]

	display := xvfbtest.Start(t, 800, 600)
	server, address, _ := serveOnLoopback(t, display)
	words := strings.Fields(strings.Replace(command, "%u", "netpanzer://"+address+"/", 1)) // desktops add the slash
	display.Run(words[0], offlineFlags(append(words[1:], "--data=builtin")...)...)
	server.AwaitOutput("player joined")
}

func TestTheUnitReloadsWithNothingButAShell(t *testing.T) {
	unit, err := os.ReadFile(packaging + "panzer8.service")
	require.NoError(t, err)
	line := regexp.MustCompile(`(?m)^ExecReload=(/bin/sh) (-c) '(.*)'$`).FindStringSubmatch(string(unit))
	require.NotNil(t, line)

	server, _, pidFile := serveOnLoopback(t, xvfbtest.Start(t, 8, 8))
	pid, err := os.ReadFile(pidFile)
	require.NoError(t, err)
	reload := exec.Command(line[1], line[2:]...)
	reload.Env = []string{"PATH=" + t.TempDir(), "MAINPID=" + strings.TrimSpace(string(pid))}
	require.NoError(t, reload.Run())
	server.AwaitOutput("reload")
}
