// Panzer8 is the tank game NetPanzer on an 8-bit software renderer: client, server, bot, simulator and replay viewer.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/panzer8/panzer8/game/internal/outlet"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var code int
	if show := findMessageBox(); show != nil {
		code = runWithoutConsole(ctx, os.Args[1:], os.Stdout, show)
	} else {
		code = run(ctx, os.Args[1:], streams{in: os.Stdin, out: os.Stdout, err: os.Stderr})
	}
	stop()
	os.Exit(code)
}

// streams is the program's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
	unseen   bool // there is no console behind them
}

// usageError marks a fault of the command line.
type usageError struct{ error }

func run(ctx context.Context, args []string, std streams) (exitCode int) {
	notes := outlet.New(std.err)
	defer notes.Close()
	err := start(ctx, args, std, notes)
	if err != nil {
		fmt.Fprintln(notes, "panzer8:", err)
	}
	return exitCodeOf(err)
}

func exitCodeOf(err error) int {
	if err == nil {
		return 0
	}
	if errors.As(err, &usageError{}) {
		return exitUsage
	}
	return exitFailure
}

func start(ctx context.Context, args []string, std streams, notes io.Writer) error {
	f, answered, err := parseFlags(args, std)
	if err != nil {
		return usageError{err}
	}
	if answered {
		return nil
	}
	if std.unseen && (f.Dedicated || f.Join.Bot != nil) {
		return errNeedsConsole
	}
	p, err := newProgram(f, std, notes)
	if err != nil {
		return err
	}
	defer p.removePIDFile()
	if f.Dedicated {
		return runDedicated(ctx, p)
	}
	if err := p.writePIDFile(); err != nil {
		return err
	}
	switch {
	case f.Mission.Missions:
		return listMissions(p)
	case f.Simulate != nil:
		return runSimulation(ctx, p)
	case f.Replays.Replay != "":
		return runReplay(ctx, p)
	case f.Join.Bot != nil:
		return runBot(ctx, p)
	case f.Join.server() != nil:
		return runConnect(ctx, p)
	default:
		return runPlay(ctx, p)
	}
}
