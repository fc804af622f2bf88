// Package plan draws the maps that are written down in the folder plans, one to a file. docs/builtin.md describes their lines.
package plan

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

//go:embed plans/*/*.txt
var files embed.FS

// Add draws and stores the map of every plan.
func Add(b *bundle.Bundle, kit *sketch.Kit, set *terrain.Tileset) error {
	return fs.WalkDir(files, "plans", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := files.ReadFile(file)
		if err != nil {
			return err
		}
		level, target, err := Draw(string(text), kit, set)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		b.AddLevel(target, level)
		return nil
	})
}

// Draw returns the level that a plan describes, and its path in the data, without extension.
func Draw(text string, kit *sketch.Kit, set *terrain.Tileset) (level *terrain.Level, target string, err error) {
	p := &plan{symmetry: still(), rim: 5, rimOf: "firs", rough: 3, areas: map[string][]paint.Shape{}}
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 0 {
			if err := p.read(words[0], words[1:]); err != nil {
				return nil, "", fmt.Errorf("line %d: %s: %w", i+1, words[0], err)
			}
		}
	}
	if dir := path.Dir(p.target); dir != "maps" && dir != "missions" || !fs.ValidPath(p.target) {
		return nil, "", errors.New(`want a line such as "path maps/Twin Bridges" or "path missions/convoy"`)
	}
	p.Name = path.Base(p.target)
	if last := len(p.Spawns) - 1; path.Dir(p.target) == "maps" && last > 0 { // a game hands them out from the second on
		p.Spawns = append(p.Spawns[last:], p.Spawns[:last]...)
	}
	p.shade()
	level, err = p.Draw(kit, set)
	return level, p.target, err
}

// plan is a sketch in the making. Its shapes and points count in tiles from the map's middle, where symmetries turn.
type plan struct {
	sketch.Sketch
	target   string
	symmetry paint.Symmetry // for the lines that follow
	rough    float64        // for the lines that follow
	rim      float64
	rimOf    string
	areas    map[string][]paint.Shape
}

func still() paint.Symmetry { return paint.Symmetry{{1, 0, 0, 1}} }

// corner returns the corner between tiles that is nearest to a point.
func (p *plan) corner(at paint.Point) terrain.Tile {
	return terrain.Tile{X: int(math.Round(at.X + float64(p.Width)/2)), Y: int(math.Round(at.Y + float64(p.Height)/2))}
}

func (p *plan) corners(points []paint.Point) (corners []terrain.Tile) {
	for _, at := range points {
		corners = append(corners, p.corner(at))
	}
	return corners
}

// shade hands the areas to the sketch.
func (p *plan) shade() {
	halfWidth, halfHeight := float64(p.Width)/2, float64(p.Height)/2
	if p.rim > 0 {
		rim := func(x, y float64) float64 { return min(halfWidth-math.Abs(x), halfHeight-math.Abs(y)) - p.rim }
		p.areas[p.rimOf] = append(p.areas[p.rimOf], p.symmetry.Roughen(rim, paint.Noise(p.Seed), 4))
	}
	shape := func(name string, holes ...paint.Shape) sketch.Shape {
		if len(p.areas[name]) == 0 {
			return nil
		}
		area := paint.Union(p.areas[name]...).Without(paint.Union(holes...))
		return func(at terrain.Tile) int {
			return int(math.Round(terrain.TileSize * area(float64(at.X)-halfWidth, float64(at.Y)-halfHeight)))
		}
	}
	p.Water, p.Clearings = shape("water", p.areas["land"]...), shape("clearing")
	p.Mountains, p.Crags, p.Firs, p.Oaks = shape("mountains"), shape("crags"), shape("firs"), shape("oaks")
	p.Paving, p.Dirt = shape("paving"), shape("dirt")
}
