//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/panzer8/panzer8/game/internal/host/dedicated"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/outlet"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// runDedicated serves without a window, until ctx ends or an admin quits.
func runDedicated(ctx context.Context, p *program) (err error) {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)
	signal.Ignore(syscall.SIGPIPE) // the game must outlive whoever reads its output

	settings, err := p.serverSettings()
	if err != nil {
		return err
	}
	set, err := p.openData(settings)
	if err != nil {
		return err
	}
	defer set.Close()
	commands := p.std.in
	if !settings.Server.Console {
		commands = strings.NewReader("")
	}
	operator := dedicated.NewOperator(commands, p.std.out, p.std.err)
	defer operator.Close()
	defer p.logForServer(operator.Logs, settings.Server.Port)()

	p.log.Info("starting", "version", version(), "data", set.Base())
	m, _, err := match.Host(set, p.files, server.Options{
		Settings: settings, Map: p.flags.Map, Seed: p.seed(), Log: p.log, Reload: p.reloadSettings, Quit: quit,
		Slots: p.flags.teamSlots(),
	})
	if err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, m.Close())
		p.log.Info("stopped")
	}()
	if p.flags.Bots != nil {
		if err := m.AddBots(p.flags.Bots.difficulties); err != nil {
			return err
		}
	}
	// Not before the port is ours, or a second server started by mistake would take the first one's file.
	if err := p.writePIDFile(); err != nil {
		return err
	}
	recorder := p.newRecorder(set, settings, nil)
	defer recorder.Close()
	return dedicated.Serve(ctx, m, operator, hangUps, p.log, func() {
		if p.flags.Replays.Record != "" { // not sooner, or a restart would wipe the last recording for nothing
			m.AddObserver(recorder.Attach(client.Options{}))
		}
	})
}

// serverSettings accepts no config file with a fault, since the faulty line may be the one with the password.
func (p *program) serverSettings() (*settings.Settings, error) {
	config, err := p.loadConfig("server.cfg")
	if err != nil {
		return nil, err
	}
	return config.Settings, nil
}

func (p *program) reloadSettings() (*settings.Settings, error) {
	config, err := p.loadConfig("server.cfg")
	switch {
	case err != nil:
		return nil, err
	case config.Empty:
		return nil, fmt.Errorf("%s is %w", cmp.Or(config.File.String(), "server.cfg"), server.ErrNoConfig)
	}
	return config.Settings, p.mods.Apply(config.Settings)
}

// logForServer sends the log to a rotated file as well as to the screen. Servers on one machine get a file each.
func (p *program) logForServer(screen io.Writer, port int) (finish func()) {
	options, toScreen := &slog.HandlerOptions{Level: p.logLevel()}, outlet.New(screen)
	p.log = slog.New(slog.NewTextHandler(toScreen, options))
	file, err := p.files.OpenServerLog(port)
	if err != nil {
		p.log.Warn("no log file", "error", err)
		return toScreen.Close
	}
	toFile := outlet.New(file)
	p.log = slog.New(slog.NewMultiHandler(p.log.Handler(), slog.NewTextHandler(toFile, options)))
	return func() {
		toFile.Close()
		toScreen.Close()
		file.Close()
	}
}
