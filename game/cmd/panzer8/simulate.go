package main

import (
	"context"
	"errors"
	"image"
	"io"
	"log/slog"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/film"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// runSimulation plays a mission, or bots against each other, and prints the outcome.
// It reads no config file but --game_config, so that one command line gives everybody the same match.
func runSimulation(ctx context.Context, p *program) error {
	config, err := p.loadConfig("")
	if err != nil {
		return err
	}
	set, err := p.openData(config.Settings)
	if err != nil {
		return err
	}
	defer set.Close()

	simulate := func(m *match.Match) error { return p.simulate(ctx, m, config.Settings) }
	if p.flags.Mission.Mission != "" {
		return p.simulateMission(set, config.Settings, simulate)
	}
	m, err := p.startSimulation(set, config.Settings)
	if err != nil {
		return err
	}
	defer m.Close()
	return simulate(m)
}

func (p *program) simulate(ctx context.Context, m *match.Match, settings *settings.Settings) (err error) {
	failures := make(chan string, 1)
	recorder := p.newRecorder(m.Data(), settings, failures)
	defer recorder.Close()
	m.AddObserver(recorder.Attach(client.Options{}))
	seen := m.Viewer().World // a saved game has brought its own
	first := seen.Tick
	trace := tracer{out: p.std.err, world: seen}
	if p.flags.Mission.Autoplay {
		if trace.pilot, err = m.Autoplay(); err != nil {
			return err
		}
	}
	var camera *film.Photographer
	if p.flags.Screenshot != "" {
		studio := film.Studio{Data: m.Data(), Settings: settings, Log: p.log}
		if camera, err = studio.NewPhotographer(image.Pt(1024, 768)); err != nil {
			return err
		}
	}
	progress := newProgressBar(p.std.err, int(*p.flags.Simulate), "Simulating")
	report, err := m.Simulate(ctx, seen, *p.flags.Simulate, func() {
		if camera != nil {
			camera.AfterTick(seen)
		}
		if p.flags.Mission.Trace {
			trace.afterTick()
		} else if seen.Tick%unit.Second == 0 {
			_ = progress.Set(int(seen.Tick - first)) // a bar that cannot be drawn is no reason to stop
		}
	})
	_ = progress.Finish()
	if err != nil {
		return err
	}
	if camera != nil {
		err = userdir.Named(p.flags.Screenshot).Write(func(out io.Writer) error { return camera.WritePNG(out, seen) })
	}
	if path := p.flags.Saves.Save; path != "" {
		err = errors.Join(err, save.Write(userdir.Named(path), m, nil))
	}
	return errors.Join(printJSON(p.std.out, report), err, p.finishRecording(recorder, failures))
}

func (p *program) startSimulation(set *data.Set, settings *settings.Settings) (*match.Match, error) {
	options := server.Options{Settings: settings, Map: p.flags.Map, Slots: p.flags.teamSlots(), Seed: p.simulationSeed(), Log: p.simulationLog()}
	if path := p.flags.Saves.Load; path != "" {
		return save.Load(userdir.Named(path), set, options)
	}
	bots := []rules.Difficulty{rules.Normal, rules.Normal}
	if p.flags.Bots != nil {
		bots = p.flags.Bots.difficulties
	}
	if len(bots) == 0 {
		return nil, usageError{errors.New("--simulate needs at least one bot")}
	}
	m, err := match.New(set, options)
	if err != nil {
		return nil, err
	}
	if err := m.AddBots(bots); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (p *program) simulationSeed() uint64 {
	if p.flags.Seed != nil {
		return *p.flags.Seed
	}
	return 1
}

func (p *program) simulationLog() *slog.Logger {
	if p.flags.Debug {
		return p.log
	}
	return slog.New(slog.NewTextHandler(p.notes, &slog.HandlerOptions{Level: slog.LevelWarn}))
}
