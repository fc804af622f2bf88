package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/land"
	"github.com/panzer8/panzer8/tools/artgen/internal/plan"
)

// planCommand draws with the embedded tileset, which is much quicker than painting it.
type planCommand struct {
	Plan    string `arg:"" type:"existingfile" help:"A file such as those in tools/artgen/internal/plan/plans."`
	Folder  string `arg:"" help:"Gets a picture of the map, and its files as panzer8 --data takes them."`
	Tile    int    `default:"8" enum:"2,4,8,16,32" help:"How many pixels wide a tile is in the picture."`
	Blocked bool   `help:"Mark the tiles that block the way."`
}

func (c *planCommand) Run() error {
	text, err := os.ReadFile(c.Plan)
	if err != nil {
		return err
	}
	set, err := data.Open(data.Options{Prefer: data.Builtin, Bare: true})
	if err != nil {
		return err
	}
	defer set.Close()
	kit, kitErr := set.Kit(land.TilesetFile)
	tileset, tilesetErr := set.Tileset(land.TilesetFile)
	colors, paletteErr := set.Palette()
	if err := errors.Join(kitErr, tilesetErr, paletteErr); err != nil {
		return err
	}
	level, target, err := plan.Draw(string(text), kit, tileset)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Plan, err)
	}
	b := bundle.New()
	b.AddLevel(target, level)
	files, err := b.Files()
	var picture bytes.Buffer
	err = errors.Join(err, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, c.picture(level, colors)))
	files[level.Name+".png"] = picture.Bytes()
	err = errors.Join(err, os.MkdirAll(filepath.Join(c.Folder, filepath.Dir(target)), 0o755))
	for path, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(c.Folder, path), content, 0o644))
	}
	return err
}

// picture shows the level with the coordinates of every sixteenth corner, and its spawn points.
func (c *planCommand) picture(level *terrain.Level, colors *palette.Palette) image.Image {
	surface, named, shrink := gfx.NewSurface(level.Map.Width*c.Tile, level.Map.Height*c.Tile), colors.Named(), terrain.TileSize/c.Tile
	for y := range surface.Height() {
		for x := range surface.Row(y) {
			art := level.Tileset.Tiles[level.Map.At(terrain.Tile{X: x / c.Tile, Y: y / c.Tile})]
			surface.Row(y)[x] = art.Pixels[(y%c.Tile*terrain.TileSize+x%c.Tile)*shrink]
			if c.Blocked && art.Class.Blocked() && (x+y)%2 == 0 {
				surface.Row(y)[x] = named.Red
			}
		}
	}
	letters := font.Builtin()
	mark := func(at terrain.Tile, label string, color palette.Index) {
		corner := image.Point(at).Mul(c.Tile)
		surface.OutlineRect(image.Rectangle{corner, corner}.Inset(-2), color)
		letters.DrawShadowed(surface, corner.Add(image.Pt(4, 3)), label, color, named.Black)
	}
	for y := 0; y < level.Map.Height; y += 16 {
		for x := 0; x < level.Map.Width; x += 16 {
			mark(terrain.Tile{X: x, Y: y}, fmt.Sprintf("%d,%d", x, y), named.White)
		}
	}
	for i, spawn := range level.Spawns {
		mark(spawn, fmt.Sprint("Spawn ", i+1), named.Yellow)
	}
	return surface.Paletted(colors)
}
