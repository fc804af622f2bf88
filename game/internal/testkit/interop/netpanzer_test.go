package interop

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
)

// noMasters and privateHome together keep NetPanzer from contacting public hosts, which it does by default.
const noMasters = "--master_server=none"

// privateHome returns a HOME with one of NetPanzer's config files, which holds the given lines.
func privateHome(t *testing.T, configName string, lines ...string) string {
	t.Helper()
	home := t.TempDir()
	dir := filepath.Join(home, ".netpanzer", "config")
	require.NoError(t, os.MkdirAll(dir, 0o755))
	lines = append(lines, `server.public = false`, `server.bindaddress = "127.0.0.1"`, `server.masterservers = ""`)
	require.NoError(t, os.WriteFile(filepath.Join(dir, configName), []byte(strings.Join(lines, "\n")+"\n"), 0o644))
	return home
}

func findNetPanzer(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"netpanzer", "/usr/games/netpanzer"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("netpanzer is not installed")
	return ""
}

// runHeadless runs NetPanzer without a window until the test ends, and returns its standard input.
func runHeadless(t *testing.T, home string, args ...string) io.Writer {
	t.Helper()
	log := filepath.Join(home, "output")
	output, err := os.Create(log)
	require.NoError(t, err)
	defer output.Close()

	command := exec.Command(findNetPanzer(t), append(args, noMasters)...)
	command.Env = append(os.Environ(), "HOME="+home, "DISPLAY=", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")
	command.Stdout, command.Stderr = output, output
	input, err := command.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill() // it may have ended already
		_ = command.Wait()
		if printed, err := os.ReadFile(log); err == nil && t.Failed() {
			t.Logf("netpanzer %v printed:\n%s", args, printed[max(len(printed)-4000, 0):])
		}
	})
	return input
}

// realServer is NetPanzer's dedicated server.
type realServer struct {
	address remote.Address
	console io.Writer
}

// startRealServer starts a server on the map Duell with the given config lines, and waits until it listens.
func startRealServer(t *testing.T, config ...string) realServer {
	t.Helper()
	home := privateHome(t, "server.cfg", append(config, `game.mapcycle = "Duell"`, "game.powerups = false")...)
	// The first player gets the second point and the next the third, a short drive apart. Then comes one far off.
	const spawns = "SpawnCount: 3\nLocation: 95 41\nLocation: 29 44\nLocation: 49 44\n"
	maps := filepath.Join(home, ".netpanzer", "maps")
	require.NoError(t, os.Mkdir(maps, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(maps, "Duell.spn"), []byte(spawns), 0o644))
	return startRealServerAt(t, home)
}

func startRealServerAt(t *testing.T, home string) realServer {
	t.Helper()
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	address := probe.Addr().(*net.TCPAddr)
	require.NoError(t, probe.Close())

	server := realServer{address: remote.Address{HostPort: address.String()}, console: runHeadless(t, home, "-d", "-p", strconv.Itoa(address.Port))}
	require.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", address.String())
		return err == nil && conn.Close() == nil
	}, patience, 100*time.Millisecond, "the server never listened")
	return server
}

func (s realServer) command(t *testing.T, line string) {
	t.Helper()
	_, err := fmt.Fprintln(s.console, line)
	require.NoError(t, err)
}
