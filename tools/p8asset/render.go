package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/filename"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

type mapRenderCommand struct {
	Input  string   `arg:"" help:"A .npm file, or a folder or zip of them."`
	Output string   `short:"o" required:"" placeholder:"FILE" help:"The picture to write, or a folder for many."`
	Scale  scale    `default:"1" placeholder:"FACTOR" help:"Such as 0.25, or 1/32 for a pixel a tile."`
	Style  string   `placeholder:"NAME" help:"The map style, such as Desert or IcyWinter."`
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
	if level, err = c.restyle(s, level); err != nil {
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

// restyle refuses a style that is missing, where the game would fall back on the default one.
func (c *mapRenderCommand) restyle(s *session, level *terrain.Level) (*terrain.Level, error) {
	if c.Style == "" {
		return level, nil
	}
	set, err := s.gameData()
	if err != nil {
		return nil, err
	}
	styled, style, err := set.MapStyle(level, c.Style)
	if err == nil && filename.Fold(style.Name) != filename.Fold(c.Style) {
		err = fmt.Errorf("the data has no style %q with this map's tiles; its map styles are: %s", c.Style, strings.Join(set.MapStyles(), ", "))
	}
	return styled, err
}
