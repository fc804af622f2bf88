package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
	"github.com/panzer8/panzer8/game/unit"
)

// dedicatedRun is panzer8 -d on the loopback interface.
type dedicatedRun struct {
	t        *testing.T
	output   string // the file that takes standard output and error
	process  *os.Process
	exitCode chan int
}

// serverFolder gives the test a user folder with a server.cfg, and returns it.
func serverFolder(t *testing.T, config string) string {
	t.Helper()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	dir, err := data.UserDir()
	require.NoError(t, err)
	require.NoError(t, os.MkdirAll(dir, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "server.cfg"), []byte(config), 0o600))
	return dir
}

func startDedicated(t *testing.T, in io.Reader, args ...string) *dedicatedRun {
	t.Helper()
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	require.NoError(t, err)
	defer output.Close()
	args = append([]string{"-d", "--data=builtin", "-p0", "--master_server=none", "--set=server.bindaddress=127.0.0.1"}, args...)
	program := exec.CommandContext(t.Context(), "panzer8", args...)
	program.Stdin, program.Stdout, program.Stderr = in, output, output
	require.NoError(t, program.Start())
	d := &dedicatedRun{t: t, output: output.Name(), process: program.Process, exitCode: make(chan int, 1)}
	go func() {
		defer close(d.exitCode)
		_ = program.Wait() // the exit code says it all
		d.exitCode <- program.ProcessState.ExitCode()
	}()
	t.Cleanup(func() { <-d.exitCode })
	return d
}

// await waits for output that matches a pattern, and returns the pattern's last group.
func (d *dedicatedRun) await(pattern string) string {
	d.t.Helper()
	var found []string
	require.EventuallyWithT(d.t, func(t *assert.CollectT) {
		text, _ := os.ReadFile(d.output)
		found = regexp.MustCompile(pattern).FindStringSubmatch(string(text))
		assert.NotNil(t, found, "%s in:\n%s", pattern, text)
	}, time.Minute, 10*time.Millisecond)
	return found[len(found)-1]
}

func (d *dedicatedRun) terminate() { require.NoError(d.t, d.process.Signal(syscall.SIGTERM)) }

func (d *dedicatedRun) address() string { return d.await(`listening address=(\S+)`) }

func TestDedicatedServerRunsWithoutInputAndStopsCleanly(t *testing.T) {
	dir := serverFolder(t, "server.bots = 2")
	pidFile := filepath.Join(dir, "pid")
	d := startDedicated(t, nil, "--pidfile", pidFile)
	conn, err := transport.Dial(t.Context(), d.address())
	require.NoError(t, err)
	c := client.Join(conn, client.Options{Name: "Fox", Levels: gametest.Builtin(t).Level})
	require.Eventually(t, func() bool {
		return c.Step() != nil || len(c.World.Ranking(nil)) == 2 && c.World.Players[c.World.Me].Units > 0
	}, time.Minute, unit.TickLength)
	require.NoError(t, c.Step())
	assert.FileExists(t, pidFile)

	require.NoError(t, d.process.Signal(syscall.SIGHUP))
	d.await("Reloaded")
	d.terminate()
	require.Eventually(t, func() bool { return c.Step() != nil }, time.Minute, unit.TickLength)
	require.ErrorContains(t, c.Step(), "shut down")
	assert.Zero(t, <-d.exitCode)
	assert.NoFileExists(t, pidFile)
	log, err := os.ReadFile(filepath.Join(dir, "logs", "server-0.log"))
	require.NoError(t, err)
	assert.Contains(t, string(log), "name=Fox")
}

func TestDedicatedConsoleReloadsAndQuits(t *testing.T) {
	dir := serverFolder(t, "server.public = true")
	list := mastertest.NewMaster(t)
	input, keyboard, err := os.Pipe()
	require.NoError(t, err)
	defer input.Close()
	defer keyboard.Close()
	d := startDedicated(t, input, "--master_server", list.Address)
	d.await("this server is public")
	require.Eventually(t, func() bool { return len(list.Servers()) == 1 }, time.Minute, 10*time.Millisecond)

	const edited = "-- mine\nserver.name = 'Den'"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "server.cfg"), []byte(edited), 0o600))
	_, err = io.WriteString(keyboard, "reload\r\ngame.fraglimit 7\nstatsu\n")
	require.NoError(t, err)
	d.await("did you mean status")
	require.Eventually(t, func() bool {
		status, _, err := master.Query(t.Context(), list.Servers()[0])
		return err == nil && status.Name == "Den" && status.FragLimit == 7
	}, time.Minute, 200*time.Millisecond)

	_, err = io.WriteString(keyboard, "quit\n")
	require.NoError(t, err)
	assert.Zero(t, <-d.exitCode)
	config, err := os.ReadFile(filepath.Join(dir, "server.cfg"))
	require.NoError(t, err)
	assert.Equal(t, edited, string(config))
}

func TestDedicatedServerSaysWhyItCannotStart(t *testing.T) {
	serverFolder(t, "\ngame.gamepass = sesame")
	d := startDedicated(t, nil)
	assert.Equal(t, exitFailure, <-d.exitCode)
	d.await("server.cfg: line 2: the value of game.gamepass must be")

	pidFile := filepath.Join(serverFolder(t, ""), "pid")
	require.NoError(t, os.WriteFile(pidFile, []byte("1"), 0o600))
	taken, err := transport.Listen("127.0.0.1", 0)
	require.NoError(t, err)
	defer taken.Close()
	d = startDedicated(t, nil, fmt.Sprint("--port=", taken.Addr().Port()), "--pidfile", pidFile)
	assert.Equal(t, exitFailure, <-d.exitCode)
	d.await("cannot serve on " + taken.Addr().String())
	assert.FileExists(t, pidFile, "it belongs to the server that has the port")
}

func TestDedicatedConsoleOutlivesAnOverlongLine(t *testing.T) {
	serverFolder(t, "")
	d := startDedicated(t, strings.NewReader(strings.Repeat("x", 100_000)+"\r\nquit"))
	d.await(`(?s)line skipped.*stopped`)
	assert.Zero(t, <-d.exitCode)
}

func TestHangUpKeepsThePasswordOverAFileThatSetsNothing(t *testing.T) {
	config := filepath.Join(serverFolder(t, `game.gamepass = "sesame"`), "server.cfg")
	d := startDedicated(t, nil)
	d.address()
	hangUp := func(answer string) {
		require.NoError(t, d.process.Signal(syscall.SIGHUP))
		d.await(answer)
	}
	require.NoError(t, os.Remove(config))
	hangUp("WARN.*server.cfg is missing or empty")
	require.NoError(t, os.WriteFile(config, []byte("-- to do\n"), 0o600))
	hangUp("(?s)missing or empty.*missing or empty")
	require.NoError(t, os.WriteFile(config, []byte("game.gamepass = \"sesame\n"), 0o600))
	hangUp("nothing was reloaded.*line 1: unterminated string")

	require.NoError(t, os.WriteFile(config, []byte("game.fraglimit = 7"), 0o600))
	hangUp(`(?s)fraglimit = 7.*changed" to="game.gamepass = .".".*Reloaded`)
	assert.NotContains(t, d.await(`(?s).*`), "sesame")
}

func TestARestartKeepsTheLastRecordingUntilSomebodyJoins(t *testing.T) {
	recording := filepath.Join(serverFolder(t, ""), "match.p8r")
	require.NoError(t, os.WriteFile(recording, []byte("the final"), 0o600))
	isReplay := func() bool {
		file, _ := os.ReadFile(recording)
		return strings.Contains(string(file), "P8R")
	}
	d := startDedicated(t, strings.NewReader("changelevel Twin Bridges\n"), "--record", recording)
	d.await(`round started" map="Twin Bridges`)
	d.terminate()
	require.Zero(t, <-d.exitCode)
	assert.False(t, isReplay())

	startDedicated(t, strings.NewReader("addbot\n"), "--record", recording)
	require.Eventually(t, isReplay, time.Minute, 10*time.Millisecond)
}

func TestUnreadOutputDoesNotStopTheServer(t *testing.T) {
	serverFolder(t, "")
	unread, output, err := os.Pipe()
	require.NoError(t, err)
	defer unread.Close()
	defer output.Close()
	program := exec.CommandContext(t.Context(), "panzer8", "-d", "--data=builtin", "-p0", "--master_server=none",
		"--set=server.bindaddress=127.0.0.1")
	program.Stdin = strings.NewReader(strings.Repeat("say "+strings.Repeat("x", 1000)+"\nsettings\n", 200) + "quit\n")
	program.Stdout, program.Stderr = output, output
	assert.NoError(t, program.Run())
}
