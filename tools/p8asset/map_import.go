package main

import (
	"fmt"
	"image"
	"path/filepath"
	"sync"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
)

type mapImportCommand struct {
	Input    string `arg:"" help:"A .tmx, .tmj or .json file, or a folder or zip of them."`
	Output   string `short:"o" required:"" placeholder:"FILE" help:"The .npm file to write, or a folder for many."`
	NewTiles string `placeholder:"FILE" help:"A .tls file for the map's own tileset, with new tiles for those that are transparent, flipped or from elsewhere."`
	Fill     bool   `help:"Put grass where there is no tile."`

	pictures memo[image.Image] // by their paths
}

func (c *mapImportCommand) Run(s *session) error {
	if c.NewTiles != "" && (files.Ext(c.NewTiles) != ".tls" || files.IsCollection(c.Input)) {
		return usagef("--new-tiles takes a .tls file for one map, such as mymod/wads/Crossing.tls")
	}
	route := conversion{in: c.Input, out: c.Output, from: []string{".tmx", ".tmj", ".json"}, to: []string{".npm"}}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		level, hasNewTiles, err := c.read(s, j)
		if err != nil {
			return nil, err
		}
		level.Map.PaintThumbnail(level.Tileset)
		outputs := levelOutputs(j.out, level)
		if hasNewTiles {
			level.Map.TilesetFile = filepath.Base(c.NewTiles)
			outputs = append(outputs, files.Encoding(c.NewTiles, terrain.EncodeTileset, level.Tileset))
		}
		return outputs, nil
	})
}

func (c *mapImportCommand) read(s *session, j *job) (level *terrain.Level, hasNewTiles bool, err error) {
	draft, err := tmx.ReadMap(j.source)
	if err != nil {
		return nil, false, err
	}
	set, err := s.tileset(draft.Map)
	if err != nil {
		return nil, false, fmt.Errorf("its tileset: %w", err)
	}
	finished, err := draft.Finish(tmx.Supplies{
		Tileset: set, Palette: s.gamePalette, NewTiles: c.NewTiles != "", Fill: c.Fill,
		Kit: sync.OnceValues(func() (*sketch.Kit, error) { return s.kitFor(draft.Map.TilesetFile, set) }),
		Picture: func(source files.Source) (image.Image, error) {
			return c.pictures.get(source.String(), func() (image.Image, error) {
				a, err := picture.Read(source, s.gamePalette)
				if err != nil {
					return nil, err
				}
				return a.Frames[0], nil
			})
		},
	})
	if err != nil {
		return nil, false, err
	}
	for _, warning := range draft.Warnings {
		j.warnf("%s", warning)
	}
	level, err = terrain.NewLevel(files.Stem(j.out), draft.Map, finished, draft.Outposts, draft.Spawns)
	return level, len(finished.Tiles) > len(set.Tiles), err
}
