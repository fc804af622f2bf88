package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/lint"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
)

type mapCommand struct {
	Render mapRenderCommand `cmd:"" help:"Draw a map as an indexed picture."`
	Export mapExportCommand `cmd:"" help:"Write a map as a .tmx file for Tiled, and beside it its tileset."`
	Import mapImportCommand `cmd:"" help:"Make a map's .npm, .opt and .spn files from a .tmx file."`
}

// readPlaces reads the outposts and spawn points that lie beside a .npm file.
func readPlaces(npm files.Source, level *terrain.Level) (err error) {
	if level.Outposts, err = files.Decode(npm.Sibling(npm.Stem()+".opt"), terrain.DecodeOutposts); err != nil {
		return err
	}
	level.Spawns, err = files.Decode(npm.Sibling(npm.Stem()+".spn"), terrain.DecodeSpawns)
	return err
}

// readTerrain reads a .npm file, and gets its tileset from the game's data.
func (s *session) readTerrain(npm files.Source) (*terrain.Level, error) {
	m, err := files.Decode(npm, terrain.DecodeMap)
	if err != nil {
		return nil, err
	}
	set, err := s.tileset(m)
	if err != nil {
		return nil, err
	}
	return &terrain.Level{Map: m, Tileset: set}, m.CheckTiles(set)
}

func (s *session) tileset(m *terrain.Map) (*terrain.Tileset, error) {
	set, err := s.gameData()
	if err != nil {
		return nil, err
	}
	return set.Tileset(m.TilesetFile)
}

type mapExportCommand struct {
	Input  string `arg:"" help:"A .npm file with its .opt and .spn beside it, or a folder or zip of them."`
	Output string `short:"o" required:"" placeholder:"FILE" help:"The .tmx file to write, or a folder for many."`

	sheets sync.Map // for each sheet's path, a func() error that writes it once
}

func (c *mapExportCommand) Run(s *session) error {
	route := conversion{in: c.Input, out: c.Output, from: []string{".npm"}, to: []string{".tmx"}}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		level, err := s.readTerrain(j.source)
		if err != nil {
			return nil, err
		}
		if err := readPlaces(j.source, level); err != nil {
			return nil, err
		}
		for _, surplus := range lint.UncountedPlaces(j.source, level) {
			j.warnf("%s", surplus)
		}
		name := files.Stem(level.Map.TilesetFile)
		tmx := files.Output{Path: j.out, Write: func(w io.Writer) error { return tmx.EncodeMap(w, level, name+".tsx") }}
		if err := s.writer.Write(s.ctx, tmx); err != nil { // first, so that a refusal leaves no tileset behind
			return nil, err
		}
		sheetPath := filepath.Join(filepath.Dir(j.out), name+".png")
		once, _ := c.sheets.LoadOrStore(sheetPath, sync.OnceValue(func() error { return s.supplyTileset(j, level.Tileset, sheetPath) }))
		return nil, once.(func() error)()
	})
}

// supplyTileset writes the sheet and .tsx file that all maps of a folder share, unless they are there.
// Even --force leaves them, since they may have been repainted.
func (s *session) supplyTileset(j *job, set *terrain.Tileset, sheetPath string) error {
	outputs, err := s.tilesetOutputs(set, sheetPath, sheetColumns)
	if err != nil {
		return err
	}
	var missing []files.Output
	for _, output := range outputs {
		existing, err := os.ReadFile(output.Path)
		if err != nil {
			missing = append(missing, output)
		} else if fresh := new(bytes.Buffer); output.Write(fresh) != nil || !bytes.Equal(fresh.Bytes(), existing) {
			j.warnf("%s is kept, although it differs from the game's tileset", output.Path)
		}
	}
	return s.writer.Write(s.ctx, missing...)
}

type mapImportCommand struct {
	Input  string `arg:"" help:"A .tmx file, or a folder or zip of them."`
	Output string `short:"o" required:"" placeholder:"FILE" help:"The .npm file to write, or a folder for many."`
}

func (c *mapImportCommand) Run(s *session) error {
	route := conversion{in: c.Input, out: c.Output, from: []string{".tmx"}, to: []string{".npm"}}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		level, err := s.readTMX(j)
		if err != nil {
			return nil, err
		}
		level.Map.PaintThumbnail(level.Tileset)
		return []files.Output{
			files.Encoding(j.out, terrain.EncodeMap, level.Map),
			files.Encoding(files.WithExt(j.out, ".opt"), terrain.EncodeOutposts, level.Outposts),
			files.Encoding(files.WithExt(j.out, ".spn"), terrain.EncodeSpawns, level.Spawns),
		}, nil
	})
}

func (s *session) readTMX(j *job) (*terrain.Level, error) {
	parts, warnings, err := tmx.ReadMap(j.source)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		j.warnf("%s", warning)
	}
	set, err := s.tileset(parts.Map)
	if err != nil {
		return nil, fmt.Errorf("its tileset: %w", err)
	}
	return terrain.NewLevel(files.Stem(j.out), parts.Map, set, parts.Outposts, parts.Spawns)
}
