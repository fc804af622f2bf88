//go:build linux

package wine

import (
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
)

// rig runs the programs of both systems on one display.
type rig struct {
	*xvfbtest.Display
	t   *testing.T
	bin string
}

func binFolder(t *testing.T) string {
	t.Helper()
	bin := os.Getenv("PANZER8_BIN")
	if bin == "" {
		t.Skip("make test-windows runs this")
	}
	return bin
}

func newRig(t *testing.T) *rig {
	t.Helper()
	r := &rig{t: t, bin: binFolder(t), Display: xvfbtest.Start(t, 1024, 768)}
	// Wine stays with the display that it started on. Ending it also ends the programs that it started.
	t.Cleanup(func() {
		r.Run("wineserver", "--kill").Wait()
		r.Run("wineserver", "--wait").Wait()
	})
	return r
}

// offline keeps the game from other machines.
func offline(flags ...string) []string {
	return append(flags, "--data=builtin", "--master_server=none", "--set=join.lan=false", "--set=server.bindaddress=127.0.0.1")
}

func (r *rig) linux(program string, args ...string) *xvfbtest.Program {
	return r.Run(filepath.Join(r.bin, program), args...)
}

func (r *rig) wine(args ...string) *xvfbtest.Program {
	return r.Run("env", slices.Concat([]string{"-u", "SDL_VIDEODRIVER", "LC_ALL=C.UTF-8", "wine"}, args)...)
}

// windows runs a program with its output redirected.
func (r *rig) windows(program string, args ...string) *xvfbtest.Program {
	return r.wine(append([]string{filepath.Join(r.bin, "windows", program)}, args...)...)
}

// doubleClick starts the game as Explorer does, with no standard streams.
func (r *rig) doubleClick(args ...string) *xvfbtest.Program {
	return r.wine(append([]string{"start", "/wait", onDriveZ(filepath.Join(r.bin, "windows", "panzer8.exe"))}, args...)...)
}

// onDriveZ is the name that a file has in Wine.
func onDriveZ(path string) string { return "Z:" + path }

// succeed waits for a program, and returns what it printed.
func (r *rig) succeed(program *xvfbtest.Program) string {
	r.t.Helper()
	require.Zero(r.t, program.Wait())
	return program.Output()
}

// addressOf waits until a server listens.
func addressOf(server *xvfbtest.Program) string {
	server.AwaitOutput("listening")
	return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(server.Output())
}

// awaitUserFile waits for a file below %AppData%\panzer8, and returns its path.
func (r *rig) awaitUserFile(pattern string) string {
	r.t.Helper()
	var found []string
	r.Await(pattern, func(*image.RGBA) bool {
		found, _ = filepath.Glob(filepath.Join(os.Getenv("WINEPREFIX"), "drive_c/users/*/AppData/Roaming/panzer8", pattern))
		return len(found) > 0
	})
	return found[0]
}

// awaitScreen waits for a picture, and leaves it for a person to look at.
func (r *rig) awaitScreen(name string, done func(*image.RGBA) bool) {
	r.t.Helper()
	pictest.Save(r.t, filepath.Join(r.bin, "windows-screens", name+".png"), r.Await(name, done))
}

// showsGrass tells a battle on the built-in summer tiles from a menu, a loading screen and swapped colour channels.
func showsGrass(screen *image.RGBA) bool {
	green := 0
	for pixel := range slices.Chunk(screen.Pix, 4) {
		if pixel[1] > pixel[0] && pixel[0] > pixel[2] {
			green++
		}
	}
	return green > 200_000
}
