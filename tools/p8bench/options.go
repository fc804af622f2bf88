package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

const (
	maxTanks         = 100_000
	minSide, maxSide = 16, 4096
	minTime, maxTime = time.Millisecond, time.Hour
	defaultTime      = 10 * time.Second
)

type options struct {
	Tanks tankCount  `default:"100" placeholder:"N" help:"How many tanks to draw, 1 to 100000 (default 100)."`
	Size  screenSize `default:"1024x768" placeholder:"WxH" help:"The screen's size, 16 to 4096 a side (default 1024x768)."`
	Seed  seed       `default:"1" placeholder:"N" help:"What scatters the tanks and effects (default 1)."`
	Time  totalTime  `placeholder:"TOTAL" help:"How long to measure in all, 1ms to 1h (default 10s; with --show, until closed)."`
	Path  path       `placeholder:"NAME" help:"The engine's loops: portable, avx2, avx512 or vbmi (default: the last that the processor has)."`

	Parts []scene.Part `enum:"terrain,bodies,tanks,live,effects,expand,frame,parallax" placeholder:"PART" xor:"mode" help:"Time only these of ${enum}."`
	Data  []string     `sep:"none" placeholder:"PATH" help:"A folder or zip of game data, or 'builtin', 'netpanzer' or 'netpanzer-0.9'. May be repeated."`
	JSON  bool         `name:"json" xor:"output" help:"Print JSON instead of a table."`

	Sweep      bool   `xor:"mode" help:"Time 10 to 10000 tanks, and draw a chart."`
	Chart      string `default:"p8bench-sweep.png" placeholder:"FILE" help:"Where --sweep puts its chart (default ${default})."`
	Show       bool   `xor:"mode,output" help:"Run the scene in a window. Escape closes it."`
	Screenshot string `placeholder:"FILE" help:"Also save the scene's first frame as a PNG."`
	CPUProfile string `name:"cpuprofile" placeholder:"FILE" help:"Write a profile for 'go tool pprof'."`
}

var errHelpShown = errors.New("help shown")

func parseOptions(args []string, stdout io.Writer) (*options, error) {
	parsed, helpShown := new(options), false
	_, err := kong.Must(parsed,
		kong.Name("p8bench"),
		kong.Description("Times panzer8's blitter on a scene of tanks, beside other ways of drawing the same scene."),
		kong.Writers(stdout, stdout),
		kong.Exit(func(int) { helpShown = true }),
		kong.WithHyphenPrefixedParameters(true), // so that "--tanks -5" is answered with the range
	).Parse(args)
	if helpShown {
		return nil, errHelpShown
	}
	parsed.Path = cmp.Or(parsed.Path, bestPath())
	return parsed, err
}

func (o *options) budget() time.Duration { return cmp.Or(time.Duration(o.Time), defaultTime) }

func (o *options) parts() []scene.Part {
	return slices.DeleteFunc(scene.Parts(), func(part scene.Part) bool { return len(o.Parts) > 0 && !slices.Contains(o.Parts, part) })
}

type tankCount int

func (n *tankCount) UnmarshalText(text []byte) error {
	count, err := strconv.Atoi(string(text))
	if err != nil || count < 1 || count > maxTanks {
		return fmt.Errorf("%q is not a whole number from 1 to %d", text, maxTanks)
	}
	*n = tankCount(count)
	return nil
}

type seed uint32

func (s *seed) UnmarshalText(text []byte) error {
	value, err := strconv.ParseUint(string(text), 10, 32)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, ^seed(0))
	}
	*s = seed(value)
	return nil
}

type screenSize image.Point

func (s *screenSize) UnmarshalText(text []byte) error {
	across, down, _ := strings.Cut(strings.ToLower(string(text)), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if widthErr != nil || heightErr != nil || min(width, height) < minSide || max(width, height) > maxSide {
		return fmt.Errorf("%q is not a size like 1024x768 with each side from %d to %d", text, minSide, maxSide)
	}
	*s = screenSize{width, height}
	return nil
}

type totalTime time.Duration

func (t *totalTime) UnmarshalText(text []byte) error {
	total, err := time.ParseDuration(string(text))
	if err != nil {
		total, err = time.ParseDuration(string(text) + "s") // a bare number is seconds
	}
	if err != nil || total < minTime || total > maxTime {
		return fmt.Errorf("%q is not a time like 10s from 1ms to 1h", text)
	}
	*t = totalTime(total)
	return nil
}
