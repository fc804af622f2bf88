package main

import (
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// app is what every mode starts from.
type app struct {
	flags *flags
	std   streams
	log   *slog.Logger
	files userdir.Dir

	wrotePIDFile bool
}

func newApp(f *flags, std streams) (*app, error) {
	a := &app{flags: f, std: std, files: userdir.Find()}
	a.log = slog.New(slog.NewTextHandler(std.err, &slog.HandlerOptions{Level: a.logLevel()}))
	return a, a.applyFlags(settings.Defaults()) // a wrong --set is refused before anything starts
}

func (a *app) logLevel() slog.Level {
	if a.flags.Debug {
		return slog.LevelDebug
	}
	return slog.LevelInfo
}

// loadConfig reads --game_config, or else the named file of the user's folder, and lays the flags over it.
// An empty name stands for the defaults. Beside an error about the file's lines, the config is still usable.
func (a *app) loadConfig(name string) (*settings.Config, error) {
	file, err := a.configFile(name)
	if err != nil {
		return nil, err
	}
	config, faults := settings.LoadConfig(file)
	for _, skipped := range config.Skipped {
		a.log.Warn("setting skipped", "error", skipped)
	}
	if err := a.applyFlags(config.Settings); err != nil {
		return nil, err
	}
	return config, faults
}

func (a *app) configFile(name string) (userdir.File, error) {
	if path := a.flags.GameConfig; path != "" {
		if _, err := os.Stat(path); err != nil {
			return userdir.File{}, fmt.Errorf("--game_config: %w", err)
		}
		return userdir.Named(path), nil
	}
	if name == "" {
		return userdir.File{}, nil
	}
	file := a.files.Config(name)
	if file.IsZero() {
		a.log.Warn("settings will not be saved", "error", userdir.ErrNoFolder)
	}
	return file, nil
}

func (a *app) applyFlags(settings *settings.Settings) error {
	var assignments []string
	if port := a.flags.Port; port != nil {
		assignments = append(assignments, fmt.Sprint("server.port=", *port))
	}
	if masters := a.flags.MasterServer; masters != nil && *masters == "none" {
		assignments = append(assignments, "server.masterservers=")
	} else if masters != nil {
		assignments = append(assignments, "server.masterservers="+*masters)
	}
	if err := settings.Assign(append(assignments, a.flags.Set...)...); err != nil {
		return usageError{err}
	}
	return nil
}

func (a *app) openData(settings *settings.Settings) (*data.Set, error) {
	options := data.Options{Paths: a.flags.Data}
	if settings.Data.Set == string(data.Builtin) {
		options.Prefer = data.Builtin
	}
	return data.Open(options)
}

func (a *app) writePIDFile() error {
	if a.flags.PIDFile == "" {
		return nil
	}
	err := userdir.Named(a.flags.PIDFile).Write(func(out io.Writer) error {
		_, err := fmt.Fprintln(out, os.Getpid())
		return err
	})
	if err != nil {
		return fmt.Errorf("--pidfile: %w", err)
	}
	a.wrotePIDFile = true
	return nil
}

func (a *app) removePIDFile() {
	if !a.wrotePIDFile {
		return
	}
	if err := userdir.Named(a.flags.PIDFile).Remove(); err != nil {
		a.log.Warn("the pid file stays", "error", err)
	}
}

// seed returns --seed, or a random one.
func (a *app) seed() uint64 {
	if a.flags.Seed != nil {
		return *a.flags.Seed
	}
	return rand.Uint64()
}
