package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/lint"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
)

type mapCommand struct {
	New    mapNewCommand    `cmd:"" help:"Generate a map, or start a blank one."`
	Render mapRenderCommand `cmd:"" help:"Draw a map as an indexed picture."`
	Export mapExportCommand `cmd:"" help:"Write a map as a .tmx file for Tiled, and beside it its tileset and stamps."`
	Import mapImportCommand `cmd:"" help:"Make a map's .npm, .opt and .spn files from one of Tiled's."`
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

	supplied memo[struct{}] // by the path of a sheet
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
		kit, err := s.kitFor(level.Map.TilesetFile, level.Tileset)
		if err != nil {
			return nil, err
		}
		name := files.Stem(level.Map.TilesetFile)
		tmx := files.Output{Path: j.out, Write: func(w io.Writer) error { return tmx.EncodeMap(w, level, name, kit) }}
		if err := s.writer.Write(s.ctx, tmx); err != nil { // first, so that a refusal leaves no tileset behind
			return nil, err
		}
		sheetPath := filepath.Join(filepath.Dir(j.out), name+".png")
		_, err = c.supplied.get(sheetPath, func() (struct{}, error) { return struct{}{}, s.supplyTileset(j, level.Tileset, kit, sheetPath) })
		return nil, err
	})
}

// supplyTileset writes the sheet, the .tsx file and the stamps that all maps of a folder share, unless they are there.
// Even --force leaves them, since they may have been repainted, and other maps name the stamps by number.
func (s *session) supplyTileset(j *job, set *terrain.Tileset, kit *sketch.Kit, sheetPath string) error {
	outputs, err := s.tilesetOutputs(set, kit, sheetPath, sheetColumns)
	if err != nil {
		return err
	}
	colors, err := s.gamePalette()
	if err != nil {
		return err
	}
	if misfit := s.kitMisfit(kit.Tileset, set); misfit != nil {
		j.warnf("%s does not go with its kit, so terrains and stamps are guessed from the maps: %v", kit.Tileset, misfit)
	}
	var missing []files.Output
	for _, output := range outputs {
		existing, err := os.ReadFile(output.Path)
		if err != nil {
			missing = append(missing, output)
		} else if fresh := new(bytes.Buffer); output.Write(fresh) != nil || !bytes.Equal(fresh.Bytes(), existing) {
			j.warnf("%s is kept, although it differs from the game's tileset; move it away to get a new one", output.Path)
		}
	}
	stamps := tmx.StampFiles(filepath.Dir(sheetPath), files.Stem(sheetPath), kit, set, colors)
	missing = append(missing, slices.DeleteFunc(stamps, func(o files.Output) bool { return files.OnDisk(o.Path).Exists() })...)
	return s.writer.Write(s.ctx, missing...)
}
