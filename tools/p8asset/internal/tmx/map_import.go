package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

const maxOutposts, maxStamps, maxRoadPoints = 1024, 1 << 16, 4096

// Draft is a map as Tiled saved it, before it has met the game's tileset.
type Draft struct {
	Map      *terrain.Map // without tiles until Finish
	Outposts []terrain.Outpost
	Spawns   []terrain.Tile
	// Warnings name what is left out or guessed.
	Warnings []string

	source     files.Source
	from       *tiled.Map
	bounds     image.Rectangle // of the game's map, in Tiled's cells
	ground     []*tiled.Layer  // the visible tile layers, from the top down
	tileset    *tiled.Tileset  // the one that stands for the game's
	compounds  []compoundRule  // for each outpost
	stamps     []sketch.Placement
	roads      [][]terrain.Tile
	roadPoints int // as drawn
}

// ReadMap reads a map in any of Tiled's own formats. Its errors name the file.
func ReadMap(source files.Source) (*Draft, error) {
	m, err := files.Load(source, tiled.LoadLayout) // the tiles themselves come from the game's data
	if err != nil {
		return nil, err
	}
	d := &Draft{source: source, from: m}
	if err := d.read(); err != nil {
		return nil, files.Blame(source.String(), err)
	}
	return d, nil
}

func (d *Draft) warnf(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}

func (d *Draft) read() error {
	if err := checkTileSize(d.from.TileSize); err != nil {
		return err
	}
	for _, layer := range d.from.Layers {
		if err := d.sortLayer(layer); err != nil {
			return err
		}
	}
	slices.Reverse(d.ground)
	size, properties := d.bounds.Size(), d.from.Properties
	if max(size.X, size.Y) > terrain.MaxMapSide {
		return fmt.Errorf("the map is %d x %d tiles; each side must be 1 to %d", size.X, size.Y, terrain.MaxMapSide)
	}
	if err := d.readContent(); err != nil {
		return err
	}
	d.Map = &terrain.Map{
		Comment: text(properties, "comment"), Title: text(properties, "title"), Description: text(properties, "description"),
		TilesetFile: cmp.Or(text(properties, "tileset"), nameOf(d.tileset)+".tls"), Width: size.X, Height: size.Y,
	}
	return nil
}

func (d *Draft) sortLayer(layer *tiled.Layer) error {
	switch {
	case layer.Kind == tiled.ObjectLayer:
	case layer.Kind == tiled.ImageLayer:
		d.warnf("the image layer %q is left out", layer.Name)
	case !layer.Visible:
		d.warnf("the hidden layer %q is left out", layer.Name)
	case layer.Offset != image.Point{}:
		return fmt.Errorf("layer %q has an offset, which the game cannot draw; move its tiles instead", layer.Name)
	default:
		if layer.Tinted {
			d.warnf("the opacity and tint of layer %q are left out", layer.Name)
		}
		d.ground, d.bounds = append(d.ground, layer), d.bounds.Union(layer.Area())
	}
	return nil
}

// readContent finds the objects and stamps in the order in which Tiled draws them, and the game's tileset.
func (d *Draft) readContent() error {
	for _, layer := range d.from.Layers {
		for _, o := range layer.Objects {
			if err := d.readObject(o, layer); err != nil {
				return fmt.Errorf("object %d in layer %q %w", o.ID, layer.Name, err)
			}
		}
		if layer.Kind == tiled.TileLayer && layer.Visible {
			if err := d.readTiles(layer); err != nil {
				return err
			}
		}
	}
	if len(d.Outposts) > maxOutposts || len(d.stamps) > maxStamps || d.roadPoints > maxRoadPoints {
		return fmt.Errorf("past the limit of %d outposts, %d stamps and %d points of roads", maxOutposts, maxStamps, maxRoadPoints)
	}
	if d.tileset == nil {
		return errors.New("no visible layer has a tile; the game needs one everywhere")
	}
	return nil
}

// readTiles takes the first tileset that is painted from for the game's, unless another has the name that the map asks for.
func (d *Draft) readTiles(layer *tiled.Layer) error {
	wanted, area := files.Stem(text(d.from.Properties, "tileset")), layer.Area()
	var last *tiled.Tileset
	for i := range area.Dx() * area.Dy() {
		x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
		switch cell := layer.At(x, y); {
		case cell.Tileset == nil || cell.Tileset == last:
		case holdsStamps(cell.Tileset):
			if err := d.readPaintedStamp(cell, image.Pt(x, y)); err != nil {
				return fmt.Errorf("the stamp at %d, %d %w", x, y, err)
			}
		default:
			if last = cell.Tileset; d.tileset == nil || !strings.EqualFold(nameOf(d.tileset), wanted) && strings.EqualFold(nameOf(last), wanted) {
				d.tileset = last
			}
		}
	}
	return nil
}

func nameOf(t *tiled.Tileset) string {
	if t.File == "" {
		return t.Name
	}
	return files.Stem(t.File)
}

// place returns the tile of the game's map that holds one of Tiled's pixels.
func (d *Draft) place(pixel image.Point) terrain.Tile {
	return terrain.Pixel(pixel).Tile().Sub(terrain.Tile(d.bounds.Min))
}

// inTiled returns a place of the game's map as Tiled's status bar shows it.
func (d *Draft) inTiled(at terrain.Tile) string {
	return fmt.Sprintf("%d, %d", at.X+d.bounds.Min.X, at.Y+d.bounds.Min.Y)
}
