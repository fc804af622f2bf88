package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"gopkg.in/natefinch/lumberjack.v2"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/unit"
)

// runDedicated serves without a window, until ctx ends or an admin quits.
func runDedicated(ctx context.Context, a *app) (err error) {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)
	signal.Ignore(syscall.SIGPIPE) // the game must outlive whoever reads its output

	settings, err := a.serverSettings()
	if err != nil {
		return err
	}
	set, err := a.openData(settings)
	if err != nil {
		return err
	}
	defer set.Close()
	operator := newOperator(a.std)
	defer operator.close()
	defer a.logForServer(operator.logs, settings.Server.Port)()

	a.log.Info("starting", "version", version(), "data", set.Base())
	m, _, err := match.Host(set, server.Options{
		Settings: settings, Map: a.flags.Map, Seed: a.seed(), Log: a.log, Reload: a.serverSettings, Quit: quit,
	})
	if err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, m.Close())
		a.log.Info("stopped")
	}()
	if a.flags.Bots != nil {
		if err := m.AddBots(a.flags.Bots.difficulties); err != nil {
			return err
		}
	}
	// Not before the port is ours, or a second server started by mistake would take the first one's file.
	if err := a.writePIDFile(); err != nil {
		return err
	}
	defer a.recordServer(m, set, settings)()
	go operator.read(ctx, quit)
	return a.serve(ctx, m, operator.requests, hangUps)
}

// serverSettings accepts no config file with a fault, since the faulty line may be the one with the password.
func (a *app) serverSettings() (*settings.Settings, error) {
	config, err := a.loadConfig("server.cfg")
	if err != nil {
		return nil, err
	}
	return config.Settings, nil
}

// serve steps the match in real time. Between ticks it does what the operator asks.
func (a *app) serve(ctx context.Context, m *match.Match, requests <-chan request, hangUps <-chan os.Signal) error {
	const (
		mostBehind = 10 * unit.TickLength // after a longer stall, catching up would make the tanks jump
		doze       = 5 * unit.TickLength  // waking up costs an empty server more than its ticks do
	)
	played := time.Now()
	timer := time.NewTimer(unit.TickLength)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case do := <-requests:
			do(m.Server.Console())
		case <-hangUps:
			logged := console.Caller{Slot: rules.Nobody, Print: func(line string) { a.log.Info("reload", "result", line) }}
			runLine(m.Server.Console(), logged, "reload")
		case <-timer.C:
			behind := min(time.Since(played), mostBehind)
			played = time.Now().Add(-behind % unit.TickLength)
			for range behind / unit.TickLength {
				if err := m.Step(); err != nil {
					return err
				}
			}
			next := played.Add(unit.TickLength)
			if m.Server.Empty() {
				next = played.Add(doze)
			}
			timer.Reset(time.Until(next))
		}
	}
}

// logForServer sends the log to a rotated file as well as to the screen. Servers on one machine get a file each.
func (a *app) logForServer(screen io.Writer, port int) (closeFile func()) {
	options := &slog.HandlerOptions{Level: a.logLevel()}
	a.log = slog.New(slog.NewTextHandler(screen, options))
	dir, err := data.UserDir()
	file := &lumberjack.Logger{Filename: filepath.Join(dir, "logs", fmt.Sprintf("server-%d.log", port)), MaxSize: 10, MaxBackups: 5}
	if err == nil {
		_, err = file.Write(nil)
	}
	if err != nil {
		a.log.Warn("no log file", "error", err)
		return func() {}
	}
	a.log = slog.New(slog.NewMultiHandler(a.log.Handler(), slog.NewTextHandler(file, options)))
	return func() { file.Close() }
}
