package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// program is what every mode starts from.
type program struct {
	flags *flags
	std   streams
	notes io.Writer // standard error, by a way that never blocks
	log   *slog.Logger
	files userdir.Dir

	mods         modding.Overlay
	wrotePIDFile bool
}

func newProgram(f *flags, std streams, notes io.Writer) (*program, error) {
	p := &program{flags: f, std: std, notes: notes, files: userdir.Find()}
	p.log = slog.New(slog.NewTextHandler(notes, &slog.HandlerOptions{Level: p.logLevel()}))
	return p, p.applyFlags(settings.Defaults()) // a wrong --set is refused before anything starts
}

func (p *program) logLevel() slog.Level {
	if p.flags.Debug {
		return slog.LevelDebug
	}
	return slog.LevelInfo
}

// loadConfig reads --game_config, or else the named file of the user's folder, and lays the flags over it.
// An empty name stands for the defaults. Beside an error about the file's lines, the config is still usable.
func (p *program) loadConfig(name string) (*settings.Config, error) {
	file, err := p.configFile(name)
	if err != nil {
		return nil, err
	}
	config, faults := settings.LoadConfig(file)
	for _, skipped := range config.Skipped {
		p.log.Warn("setting skipped", "error", skipped)
	}
	if err := p.applyFlags(config.Settings); err != nil {
		return nil, err
	}
	return config, faults
}

func (p *program) configFile(name string) (userdir.File, error) {
	if path := p.flags.GameConfig; path != "" {
		if _, err := os.Stat(path); err != nil {
			return userdir.File{}, fmt.Errorf("--game_config: %w", err)
		}
		return userdir.Named(path), nil
	}
	if name == "" {
		return userdir.File{}, nil
	}
	file := p.files.Config(name)
	if file.IsZero() {
		p.log.Warn("settings will not be saved", "error", userdir.ErrNoFolder)
	}
	return file, nil
}

func (p *program) applyFlags(settings *settings.Settings) error {
	var assignments []string
	if port := p.flags.Port; port != nil {
		assignments = append(assignments, fmt.Sprint("server.port=", *port))
	}
	if web := p.flags.Web; web != nil {
		assignments = append(assignments, "server.web=true", "server.webaddress="+*web)
	}
	if masters := p.flags.MasterServer; masters != nil && *masters == "none" {
		assignments = append(assignments, "server.masterservers=")
	} else if masters != nil {
		assignments = append(assignments, "server.masterservers="+*masters)
	}
	if err := settings.Assign(append(assignments, p.flags.Set...)...); err != nil {
		return usageError{err}
	}
	return nil
}

// openData opens the data that flags and settings name, and lays its mods' settings over those.
func (p *program) openData(settings *settings.Settings) (*data.Set, error) {
	set, err := data.Open(p.dataOptions(settings))
	if err != nil {
		return nil, err
	}
	if err := p.mods.Replace(settings, set.Mods(), p.flags.Set, p.log); err != nil {
		return nil, errors.Join(err, set.Close())
	}
	return set, nil
}

func (p *program) dataOptions(settings *settings.Settings) data.Options {
	options := data.Options{Paths: p.flags.Data, Off: settings.Data.ModsOff}
	if settings.Data.Set != "auto" {
		options.Prefer = data.Base(settings.Data.Set)
	}
	if base, known := p.flags.Saves.savedBase(); known {
		options.Prefer = base
	}
	return options
}

func (p *program) writePIDFile() error {
	if p.flags.PIDFile == "" {
		return nil
	}
	err := userdir.Named(p.flags.PIDFile).Write(func(out io.Writer) error {
		_, err := fmt.Fprintln(out, os.Getpid())
		return err
	})
	if err != nil {
		return fmt.Errorf("--pidfile: %w", err)
	}
	p.wrotePIDFile = true
	return nil
}

func (p *program) removePIDFile() {
	if !p.wrotePIDFile {
		return
	}
	if err := userdir.Named(p.flags.PIDFile).Remove(); err != nil {
		p.log.Warn("the pid file stays", "error", err)
	}
}

// seed returns --seed, or a random one.
func (p *program) seed() uint64 {
	if p.flags.Seed != nil {
		return *p.flags.Seed
	}
	return rand.Uint64()
}
