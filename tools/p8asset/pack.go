package main

import (
	"errors"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/tools/p8asset/internal/definition"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

type packCommand struct {
	Inputs []string `arg:"" name:"input" help:"A .def file, numbered frames, a sheet, an animation, or a folder or zip."`
	Output string   `short:"o" required:"" placeholder:"FILE" help:"The .pak file to write, or a folder for many."`

	frameFlags
	FPS    *definition.FrameRate `name:"fps" placeholder:"N" help:"Set the frames a second."`
	Offset *definition.Offset    `placeholder:"X,Y" help:"Set the drawing offset."`
	resizeFlags
	colorFlags

	Rotate       uint16            `placeholder:"N" help:"Turn one picture into N headings, counter-clockwise from east. Units have 36."`
	Facing       string            `enum:"east,north,west,south" default:"east" help:"Where the picture to rotate points: ${enum}."`
	Clockwise    bool              `help:"Rotate clockwise from north instead, as the 360 frames of shells and missiles do."`
	Shadow       bool              `help:"Also write the shadow: TankHSSD.pak beside TankHNSD.pak, or else NameS.pak beside Name.pak."`
	ShadowOffset definition.Offset `default:"-6,2" placeholder:"X,Y" help:"Where the shadow falls (${default})."`
}

func (c *packCommand) Validate() error {
	if c.Rotate == 0 && (c.Clockwise || c.Facing != "east") {
		return errors.New("--facing and --clockwise need --rotate")
	}
	return c.frameFlags.Validate()
}

func (c *packCommand) Run(s *session) error {
	first := c.Inputs[0]
	route := conversion{in: first, out: c.Output, from: []string{".def"}, to: []string{".pak"}}
	if len(c.Inputs) == 1 && files.IsCollection(first) && files.Ext(c.Output) != ".pak" {
		return s.convert(route, func(j *job) ([]files.Output, error) { return c.pack(s, j, []files.Source{j.source}) })
	}
	out, err := route.outputFor(files.OnDisk(first))
	if err != nil {
		return err
	}
	var sources []files.Source
	for _, input := range c.Inputs {
		if !files.IsCollection(input) {
			sources = append(sources, files.OnDisk(input))
			continue
		}
		listing, err := listSome(input, slices.Concat(stillExtensions(), []string{".def"}, picture.ImportExtensions()))
		if err != nil {
			return err
		}
		defer listing.Close()
		sources = append(sources, framesAmong(listing.Sources)...)
	}
	if sources, err = framesOrDefinition(sources); err != nil {
		return err
	}
	if sources[0].Ext() == ".def" && len(c.Inputs) > 1 {
		return usagef("%s names its own pictures, so it must be the only input", sources[0])
	}
	s.input = first
	return s.doOne(&job{source: sources[0], out: out}, func(j *job) ([]files.Output, error) { return c.pack(s, j, sources) })
}

func (c *packCommand) pack(s *session, j *job, sources []files.Source) ([]files.Output, error) {
	a, err := c.read(s, j, sources...)
	if err == nil {
		err = c.resize(a, c.transparentColor(s, a))
	}
	if err != nil {
		return nil, err
	}
	if c.FPS != nil {
		a.FPS = float32(*c.FPS)
	}
	if c.Offset != nil {
		a.Offset = image.Point(*c.Offset)
	}
	body, err := s.mapColors(j, a, c.mapping())
	if err == nil && c.Rotate > 0 {
		body, err = c.turn(body)
	}
	if err != nil {
		return nil, err
	}
	if !c.Shadow {
		return []files.Output{spriteOutput(j.out, body)}, nil
	}
	shadow, err := picture.Shadow(body, image.Point(c.ShadowOffset))
	if err != nil {
		return nil, err
	}
	return []files.Output{spriteOutput(j.out, body), spriteOutput(shadowName(j.out), shadow)}, nil
}

func (c *packCommand) turn(still *gfx.Surface) (*gfx.Surface, error) {
	if still.Frames() != 1 {
		return nil, errors.New("--rotate takes a single picture")
	}
	compass := map[string]float64{"north": 0, "east": 90, "south": 180, "west": 270}
	start, step := compass["east"], -360/float64(c.Rotate)
	if c.Clockwise {
		start, step = compass["north"], math.Abs(step)
	}
	return picture.Turn(still, int(c.Rotate), start-compass[c.Facing], step)
}

func spriteOutput(path string, frames *gfx.Surface) files.Output {
	return files.Output{Path: path, Write: pak.Pack(frames).Encode}
}

// shadowName follows NetPanzer's two ways of naming a shadow.
func shadowName(body string) string {
	stem := files.WithExt(body, "")
	if unit, ok := strings.CutSuffix(stem, "NSD"); ok {
		return unit + "SSD.pak"
	}
	return stem + "S.pak"
}
