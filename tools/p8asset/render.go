package main

import (
	"slices"

	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

type mapRenderCommand struct {
	Input  string   `arg:"" help:"A .npm file, or a folder or zip of them."`
	Output string   `short:"o" required:"" placeholder:"FILE" help:"The picture to write, or a folder for many."`
	Scale  scale    `default:"1" placeholder:"FACTOR" help:"Such as 0.25, or 1/32 for a pixel a tile."`
	Mark   []string `enum:"outposts,spawns,blocked,all" placeholder:"WHAT" help:"What to mark: ${enum}."`
}

func (c *mapRenderCommand) marks(what string) bool {
	return slices.Contains(c.Mark, what) || slices.Contains(c.Mark, "all")
}

func (c *mapRenderCommand) Run(s *session) error {
	route := conversion{in: c.Input, out: c.Output, from: []string{".npm"}, to: stillExtensions()}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		view, err := c.view(s, j.source)
		if err != nil {
			return nil, err
		}
		output, err := view.output(j.out)
		return []files.Output{output}, err
	})
}

func (c *mapRenderCommand) view(s *session, npm files.Source) (*mapView, error) {
	level, err := s.readTerrain(npm)
	if err != nil {
		return nil, err
	}
	if c.marks("outposts") || c.marks("spawns") {
		if err := readPlaces(npm, level); err != nil {
			return nil, err
		}
	}
	if !c.marks("outposts") {
		level.Outposts = nil
	}
	if !c.marks("spawns") {
		level.Spawns = nil
	}
	p, err := s.gamePalette()
	if err != nil {
		return nil, err
	}
	return newMapView(level, p, float64(c.Scale), c.marks("blocked"))
}
