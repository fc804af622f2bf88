package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/panzer8/panzer8/game/internal/host/dedicated"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/settings"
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
	operator := dedicated.NewOperator(a.std.in, a.std.out, a.std.err)
	defer operator.Close()
	defer a.logForServer(operator.Logs, settings.Server.Port)()

	a.log.Info("starting", "version", version(), "data", set.Base())
	m, _, err := match.Host(set, a.files, server.Options{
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
	return dedicated.Serve(ctx, m, operator, hangUps, a.log)
}

// serverSettings accepts no config file with a fault, since the faulty line may be the one with the password.
func (a *app) serverSettings() (*settings.Settings, error) {
	config, err := a.loadConfig("server.cfg")
	if err != nil {
		return nil, err
	}
	return config.Settings, nil
}

// logForServer sends the log to a rotated file as well as to the screen. Servers on one machine get a file each.
func (a *app) logForServer(screen io.Writer, port int) (closeFile func()) {
	options := &slog.HandlerOptions{Level: a.logLevel()}
	a.log = slog.New(slog.NewTextHandler(screen, options))
	file, err := a.files.OpenServerLog(port)
	if err != nil {
		a.log.Warn("no log file", "error", err)
		return func() {}
	}
	a.log = slog.New(slog.NewMultiHandler(a.log.Handler(), slog.NewTextHandler(file, options)))
	return func() { file.Close() }
}
