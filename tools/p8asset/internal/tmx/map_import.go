package tmx

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// ReadMap reads a TMX file into a level's Map, Outposts and Spawns. The map has no thumbnail yet.
// Visible tile layers are flattened. It also returns a warning for each thing that it leaves out.
func ReadMap(source files.Source) (level *terrain.Level, warnings []string, err error) {
	m, err := files.Load(source, tiled.LoadLayout) // the tiles themselves come from the game's data
	if err != nil {
		return nil, nil, err
	}
	r := mapReader{from: m}
	if err := r.read(); err != nil {
		return nil, nil, files.Blame(source.String(), err)
	}
	return &r.level, r.warnings, nil
}

type mapReader struct {
	from     *tiled.Map
	level    terrain.Level
	ground   []*tiled.Layer // the visible tile layers, from the top down
	tileset  *tiled.Tileset // the one that they are painted from
	warnings []string
}

func (r *mapReader) warnf(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

func (r *mapReader) read() error {
	size, properties := r.from.Bounds.Size(), r.from.Properties
	if max(size.X, size.Y) > terrain.MaxMapSide {
		return fmt.Errorf("the map is %d x %d tiles; each side must be 1 to %d", size.X, size.Y, terrain.MaxMapSide)
	}
	if err := checkTileSize(r.from.TileSize); err != nil {
		return err
	}
	for _, layer := range r.from.Layers {
		if err := r.readLayer(layer); err != nil {
			return err
		}
	}
	numbers := make([]terrain.TileNumber, size.X*size.Y)
	for i := range numbers {
		x, y := i%size.X, i/size.X
		cell := r.topCell(x, y)
		r.tileset = cmp.Or(r.tileset, cell.Tileset)
		if fault := r.faultOf(cell); fault != "" {
			return fmt.Errorf("the tile at %d, %d %s", x, y, fault)
		}
		numbers[i] = terrain.TileNumber(cell.Tile)
	}
	r.level.Map = &terrain.Map{
		Comment: text(properties, "comment"), Title: text(properties, "title"), Description: text(properties, "description"),
		TilesetFile: cmp.Or(text(properties, "tileset"), nameOf(r.tileset)+".tls"), Width: size.X, Height: size.Y, Tiles: numbers,
	}
	return nil
}

func (r *mapReader) readLayer(layer *tiled.Layer) error {
	switch {
	case layer.Kind == tiled.ObjectLayer:
		for _, o := range layer.Objects {
			r.readObject(o, layer)
		}
	case layer.Kind == tiled.ImageLayer:
		r.warnf("the image layer %q is left out", layer.Name)
	case !layer.Visible:
		r.warnf("the hidden layer %q is left out", layer.Name)
	case layer.Offset != image.Point{}:
		return fmt.Errorf("layer %q has an offset, which the game cannot draw; move its tiles instead", layer.Name)
	default:
		r.ground = append([]*tiled.Layer{layer}, r.ground...)
	}
	return nil
}

func (r *mapReader) topCell(x, y int) tiled.Cell {
	for _, layer := range r.ground {
		if cell := layer.At(x, y); cell.Tileset != nil {
			return cell
		}
	}
	return tiled.Cell{}
}

// faultOf says why the game cannot show a cell, or returns "".
func (r *mapReader) faultOf(cell tiled.Cell) string {
	switch {
	case cell.Tileset == nil:
		return "is empty; the game needs a tile everywhere"
	case cell.Tileset != r.tileset:
		return fmt.Sprintf("is from the tileset %q, and others from %q; the game takes exactly one", nameOf(cell.Tileset), nameOf(r.tileset))
	case cell.FlipX || cell.FlipY || cell.FlipDiagonal:
		return "is flipped or rotated, which the game cannot draw"
	case cell.Tile >= terrain.MaxTiles:
		return "is not in the tileset"
	}
	return ""
}

func nameOf(t *tiled.Tileset) string {
	if t.File == "" {
		return t.Name
	}
	return files.Stem(t.File)
}

func (r *mapReader) readObject(o tiled.Object, layer *tiled.Layer) {
	place := terrain.Pixel(o.Centre).Tile()
	switch strings.TrimSuffix(cmp.Or(plainClass(o.Class), plainClass(layer.Name)), "s") {
	case outpostKind:
		name := cmp.Or(text(o.Properties, "name"), strings.TrimSpace(o.Name), fmt.Sprint("Outpost ", len(r.level.Outposts)+1))
		r.level.Outposts = append(r.level.Outposts, terrain.Outpost{Name: name, Location: place})
	case spawnKind:
		r.level.Spawns = append(r.level.Spawns, place)
	default:
		r.warnf("object %d in layer %q is neither an outpost nor a spawn, and is left out", o.ID, layer.Name)
		return
	}
	if t := o.Cell.Tileset; t != nil && t.Err != nil {
		r.warnf("object %d is taken to stand on its bottom left corner, since its tileset cannot be read: %v", o.ID, t.Err)
	}
}
