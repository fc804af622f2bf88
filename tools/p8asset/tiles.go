package main

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"slices"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
)

type tilesCommand struct {
	Export tilesExportCommand `cmd:"" help:"Write a tileset as a sheet, and beside it a .tsx file for Tiled with the movement classes and terrains."`
	Import tilesImportCommand `cmd:"" help:"Make a tileset from a sheet and its .tsx file."`
}

// sheetColumns keeps the sheet of the largest tileset within the 16,384 pixels a side that editors manage.
const sheetColumns = 128

type tilesExportCommand struct {
	Input   string `arg:"" help:"A .tls file, or a folder or zip of them."`
	Output  string `short:"o" required:"" placeholder:"FILE" help:"The sheet to write, or a folder for many."`
	Columns uint16 `placeholder:"N" help:"Tiles in a row of the sheet (128)."`
}

func (c *tilesExportCommand) Run(s *session) error {
	route := conversion{in: c.Input, out: c.Output, from: []string{".tls"}, to: stillExtensions()}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		set, err := files.Decode(j.source, terrain.DecodeTileset)
		if err != nil {
			return nil, err
		}
		kit, err := s.kitFor(j.source.Name(), set)
		if err != nil {
			return nil, err
		}
		return s.tilesetOutputs(set, kit, j.out, cmp.Or(int(c.Columns), sheetColumns))
	})
}

// tilesetOutputs returns a tileset's sheet and .tsx file.
func (s *session) tilesetOutputs(set *terrain.Tileset, kit *sketch.Kit, sheetPath string, columns int) ([]files.Output, error) {
	tsx, surface, err := tmx.FromTileset(set, files.Stem(sheetPath), filepath.Base(sheetPath), columns)
	if err != nil {
		return nil, err
	}
	colors, err := s.gamePalette()
	if err != nil {
		return nil, err
	}
	tsx.AddTerrains(kit, set, colors)
	sheet := picture.FromSurface(surface, colors, false)
	return []files.Output{sheet.Output(sheetPath), {Path: files.WithExt(sheetPath, ".tsx"), Write: tsx.Encode}}, nil
}

type tilesImportCommand struct {
	Input   string `arg:"" help:"A .tsx, .tsj or .json file, or a folder or zip of them; or a sheet."`
	Output  string `short:"o" required:"" placeholder:"FILE" help:"The .tls file to write, or a folder for many."`
	Indices bool   `xor:"method" help:"Keep an indexed sheet's bytes instead of matching its colours."`
	Dither  bool   `xor:"method" help:"Dither colours that the palette lacks."`
}

func (c *tilesImportCommand) Run(s *session) error {
	from := []string{".tsx", ".tsj", ".json"}
	if !files.IsCollection(c.Input) {
		from = append(from, stillExtensions()...)
	}
	route := conversion{in: c.Input, out: c.Output, from: from, to: []string{".tls"}}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		set, err := c.read(s, j)
		return []files.Output{files.Encoding(j.out, terrain.EncodeTileset, set)}, err
	})
}

func (c *tilesImportCommand) read(s *session, j *job) (*terrain.Tileset, error) {
	tsx, sheetFile, err := findTSXAndSheet(j)
	if err != nil {
		return nil, err
	}
	a, err := s.readPicture(j, sheetFile)
	if err != nil {
		return nil, err
	}
	if len(a.Frames) > 1 {
		return nil, errors.New("the sheet is animated")
	}
	corners, err := tmx.Corners(tsx, a.Size())
	if err != nil {
		return nil, err
	}
	if err := a.CutAt(tsx.TileSize, corners); err != nil {
		return nil, err
	}
	if a.HasTransparency() {
		if first := slices.IndexFunc(a.Frames, isPartlyTransparent); first >= 0 {
			j.warnf("transparent pixels become black, first in tile %d; `map import --new-tiles` blends such tiles instead", first)
		}
	}
	tiles, err := s.mapColors(j, a, picture.Mapping{Opaque: true, Indices: c.Indices, Dither: c.Dither})
	if err != nil {
		return nil, err
	}
	p, err := s.gamePalette()
	if err != nil {
		return nil, err
	}
	return tmx.ToTileset(tsx, tiles, p)
}

// isPartlyTransparent is false for a wholly transparent tile, which is a spare cell of the sheet.
func isPartlyTransparent(tile image.Image) bool {
	holes, size := 0, tile.Bounds().Size()
	for i := range size.X * size.Y {
		if picture.IsTransparent(tile.At(i%size.X, i/size.X)) {
			holes++
		}
	}
	return holes > 0 && holes < size.X*size.Y
}

// findTSXAndSheet starts from whichever of the two the user named.
func findTSXAndSheet(j *job) (*tiled.Tileset, files.Source, error) {
	if format := j.source.Format(); format == ".json" || !picture.IsPicture(format) {
		tsx, err := tmx.ReadTileset(j.source)
		if err != nil {
			return nil, j.source, err
		}
		return tsx, j.source.Sibling(tsx.Sheet.File), nil
	}
	for _, extension := range []string{".tsx", ".tsj"} {
		if tsxFile := j.source.Sibling(j.source.Stem() + extension); tsxFile.Exists() {
			tsx, err := tmx.ReadTileset(tsxFile)
			return tsx, j.source, err
		}
	}
	j.warnf("there is no %s.tsx beside it, so every tile is grass", j.source.Stem())
	return tmx.PlainTileset(), j.source, nil
}
