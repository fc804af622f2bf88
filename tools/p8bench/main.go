// Command p8bench times panzer8's blitter on a scene of 100 tanks, beside other ways of drawing the same scene.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"runtime"
	"runtime/pprof"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/peers"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (exitCode int) {
	options, err := parseOptions(args, stdout)
	switch {
	case errors.Is(err, errHelpShown):
		return 0
	case err != nil:
		fmt.Fprintf(stderr, "p8bench: %v\nTry p8bench --help.\n", err)
		return 2
	}
	if err := options.run(stdout, stderr); err != nil {
		fmt.Fprintln(stderr, "p8bench:", err)
		return 1
	}
	return 0
}

func (o *options) run(stdout, stderr io.Writer) error {
	s, summary, err := o.loadScene()
	if err != nil {
		return err
	}
	if o.Screenshot != "" {
		if err := writeScreenshot(o.Screenshot, s); err != nil {
			return err
		}
	}
	if o.CPUProfile != "" {
		stop, err := startProfile(o.CPUProfile)
		if err != nil {
			return err
		}
		defer stop()
	}
	entries := append(contender.Entries(o.Path.name), peers.Entries()...)
	switch {
	case o.Show:
		return show(s, o.Path, time.Duration(o.Time), stdout)
	case o.Sweep:
		summary.Results, err = sweep(s, entries, o.budget())
	default:
		summary.Results, err = measureParts(s, o.parts(), entries, o.budget())
	}
	if err != nil {
		return err
	}
	if err := o.print(summary, stdout); err != nil || !o.Sweep {
		return err
	}
	if err := writePNG(o.Chart, summary.Chart()); err != nil {
		return err
	}
	fmt.Fprintln(stderr, "The chart is in", o.Chart)
	return nil
}

func (o *options) loadScene() (*scene.Scene, *report.Report, error) {
	cost := startCost()
	set, err := data.Open(data.Options{Paths: o.Data, Bare: true})
	if err != nil {
		return nil, nil, err
	}
	defer set.Close()
	assets, err := scene.Load(set)
	if err != nil {
		return nil, nil, err
	}
	return scene.New(assets, image.Point(o.Size), int(o.Tanks), uint32(o.Seed)), &report.Report{
		CPU: cpuName(), Cores: runtime.GOMAXPROCS(0), Path: o.Path.name, CodePath: o.Path.family, Go: runtime.Version(),
		Data: string(set.Base()), Map: assets.Level.Name, Width: o.Size.X, Height: o.Size.Y, Seed: uint32(o.Seed),
		Loading: cost(),
	}, nil
}

func (o *options) print(summary *report.Report, stdout io.Writer) error {
	if !o.JSON {
		return summary.WriteTable(stdout)
	}
	encoder := json.NewEncoder(stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(summary)
}

func startProfile(path string) (stop func(), err error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() {
		pprof.StopCPUProfile()
		file.Close()
	}, nil
}

func writeScreenshot(path string, s *scene.Scene) error {
	screen := gfx.NewScreen(s.Size.X, s.Size.Y)
	contender.NewEngine(s, screen, contender.OneCore).PrepareIndices(scene.Frame)(0)
	return writePNG(path, screen.Paletted(s.Palette))
}

func writePNG(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
