package xvfbtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Program is a program under test.
type Program struct {
	Home string // its HOME; its XDG_CONFIG_HOME is the folder .config there

	tb      testing.TB
	command *exec.Cmd
	log     string
	ended   chan struct{}
}

// Run starts a program on the display, with a home of its own and no sound device.
func (d *Display) Run(program string, args ...string) *Program {
	d.tb.Helper()
	return d.RunAt(d.tb.TempDir(), program, args...)
}

// RunAt is Run with a given home, such as that of an earlier run.
func (d *Display) RunAt(home, program string, args ...string) *Program {
	d.tb.Helper()
	p := &Program{
		Home: home, tb: d.tb, command: exec.Command(program, args...),
		log: filepath.Join(d.tb.TempDir(), "output"), ended: make(chan struct{}),
	}
	output, err := os.Create(p.log)
	require.NoError(d.tb, err)
	defer output.Close()
	p.command.Stdout, p.command.Stderr = output, output
	p.command.Env = append(os.Environ(), "DISPLAY="+d.Name, "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER=x11",
		"SDL_AUDIODRIVER=dummy", "HOME="+home, "XDG_CONFIG_HOME="+filepath.Join(home, ".config"))
	require.NoError(d.tb, p.command.Start())
	go func() {
		_ = p.command.Wait() // Wait reports the exit code
		close(p.ended)
	}()
	d.tb.Cleanup(func() {
		_ = p.command.Process.Kill() // it may have ended already
		<-p.ended
		if d.tb.Failed() {
			d.tb.Logf("%s printed:\n%s", filepath.Base(program), p.Output())
		}
	})
	return p
}

// Output returns all that the program has printed.
func (p *Program) Output() string {
	output, err := os.ReadFile(p.log)
	require.NoError(p.tb, err)
	return string(output)
}

// AwaitOutput waits until the program has printed text.
func (p *Program) AwaitOutput(text string) {
	p.tb.Helper()
	printed := func() bool { return strings.Contains(p.Output(), text) }
	require.Eventually(p.tb, printed, patience, 20*time.Millisecond, "the program never printed %q", text)
}

// Signal sends the program a signal.
func (p *Program) Signal(signal os.Signal) { require.NoError(p.tb, p.command.Process.Signal(signal)) }

// Wait waits for the program to end, and returns its exit code.
func (p *Program) Wait() int {
	p.tb.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.tb.Fatal("the program did not end")
	}
	return p.command.ProcessState.ExitCode()
}
