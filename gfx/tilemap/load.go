package tilemap

import (
	"fmt"
	"image"
	"io/fs"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/picture"
	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/palette"
)

// The limits of a map, besides those of a layer.
const (
	maxMapPixels = 1 << 27 // of its pictures, and again of each tile that is cut from them
	maxFrames    = 256     // of a tile's animation
	maxOverhang  = 64      // how many cells wide and high the tiles of a layer may be, offsets included
)

// Load reads a map of the Tiled editor (.tmx) with package [tiled], and its pictures as [sheet.LoadPicture] does.
// If colors is nil, the palette is that of the first tileset's picture, which must then be indexed.
//
// A map whose Parallax Origin is set scrolls as Tiled shows it. Without one, all layers line up when the camera is at (0, 0).
// Image layers wrap if they repeat. Tiled has no such switch for tile layers, so set their WrapX and WrapY afterwards.
// A layer's opacity and tint are ignored.
//
// The layers may hold 8,388,608 cells in all, and the pictures and the tiles in use 134,217,728 pixels. A tile may be animated
// in 256 frames, and be 64 cells wide and high. The error for a bad map is an [fs.PathError], which names the file and the cause.
func Load(fsys fs.FS, name string, colors *palette.Palette) (*Map, error) {
	source, err := tiled.LoadLayout(fsys, name) // which, unlike LoadMap, lets a layer be painted from a collection
	if err != nil {
		return nil, err
	}
	l := loader{
		fsys: fsys, source: source, colors: colors,
		pictures: map[tiled.Picture]*gfx.Surface{}, sprites: map[tileID]*gfx.Sprite{}, tiles: map[tileID]*Tile{},
	}
	m, err := l.load()
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	m.file = name
	return m, nil
}

// A loader makes each picture and tile of a map once, when it is first used.
type loader struct {
	fsys   fs.FS
	source *tiled.Map
	colors *palette.Palette

	pictures      map[tiled.Picture]*gfx.Surface
	sprites       map[tileID]*gfx.Sprite
	tiles         map[tileID]*Tile
	cells, pixels int // so far
}

type tileID struct {
	set    *tiled.Tileset
	number int
}

func (l *loader) load() (*Map, error) {
	cells, size := l.source.Bounds, l.source.TileSize
	m := &Map{
		Bounds:     image.Rect(cells.Min.X*size.X, cells.Min.Y*size.Y, cells.Max.X*size.X, cells.Max.Y*size.Y),
		Properties: l.source.Properties,
	}
	if sets := l.source.Tilesets; len(sets) > 0 && sets[0].Sheet.File != "" {
		if err := l.adoptPalette(sets[0].Sheet); err != nil {
			return nil, err
		}
	}
	for _, source := range l.source.Layers {
		if err := l.addLayer(m, source); err != nil {
			return nil, fmt.Errorf("layer %q: %w", source.Name, err)
		}
	}
	if m.Palette = l.colors; m.Palette == nil {
		m.Palette = new(palette.Palette)
	}
	return m, nil
}

func (l *loader) addLayer(m *Map, source *tiled.Layer) (err error) {
	var layer *Layer
	switch source.Kind {
	case tiled.TileLayer:
		layer, err = l.tileLayer(source, m.Bounds.Min)
	case tiled.ImageLayer:
		layer, err = l.imageLayer(source)
	default:
		return l.addObjects(m, source)
	}
	if err != nil {
		return err
	}
	layer.Name, layer.Properties, layer.Hidden = source.Name, source.Properties, !source.Visible
	layer.ParallaxX, layer.ParallaxY, layer.parallaxOrigin = source.ParallaxX, source.ParallaxY, l.source.ParallaxOrigin
	layer.Offset, layer.WrapX, layer.WrapY = layer.Offset.Add(source.Offset), source.RepeatX, source.RepeatY
	m.Layers = append(m.Layers, layer)
	return nil
}

func (l *loader) addObjects(m *Map, source *tiled.Layer) error {
	for _, object := range source.Objects {
		cell, err := l.cell(object.Cell)
		if err != nil {
			return fmt.Errorf("object %d: %w", object.ID, err)
		}
		m.Objects = append(m.Objects, Object{Object: object, Cell: cell, Layer: source.Name})
	}
	return nil
}

func (l *loader) imageLayer(source *tiled.Layer) (*Layer, error) {
	if source.Picture.File == "" {
		return new(Layer), nil
	}
	whole, err := l.picture(source.Picture)
	if err != nil {
		return nil, err
	}
	if err := l.spend(whole.Size()); err != nil {
		return nil, err
	}
	return FromPicture(whole), nil
}

func (l *loader) tileLayer(source *tiled.Layer, corner image.Point) (*Layer, error) {
	bounds, cellSize := l.source.Bounds, l.source.TileSize
	if err := checkSize(bounds.Size(), cellSize); err != nil {
		return nil, err
	}
	if l.cells += bounds.Dx() * bounds.Dy(); l.cells > maxCells {
		return nil, fmt.Errorf("the layers hold more than the limit of %d cells", maxCells)
	}
	layer := NewLayer(bounds.Dx(), bounds.Dy(), cellSize)
	layer.Offset = corner
	for row := range bounds.Dy() {
		for column := range bounds.Dx() {
			cell, err := l.cell(source.At(bounds.Min.X+column, bounds.Min.Y+row))
			if err != nil {
				return nil, fmt.Errorf("column %d, row %d: %w", bounds.Min.X+column, bounds.Min.Y+row, err)
			}
			layer.Set(column, row, cell)
		}
	}
	if reach := layer.reach.Size(); reach.X > maxOverhang*cellSize.X || reach.Y > maxOverhang*cellSize.Y {
		return nil, fmt.Errorf("its tiles reach over %d x %d pixels, more than the limit of %d cells", reach.X, reach.Y, maxOverhang)
	}
	return layer, nil
}

func (l *loader) cell(source tiled.Cell) (cell Cell, err error) {
	if source.Tileset == nil {
		return Cell{}, nil
	}
	if source.FlipX {
		cell.Flip |= gfx.FlipX
	}
	if source.FlipY {
		cell.Flip |= gfx.FlipY
	}
	if source.FlipDiagonal {
		cell.Flip |= gfx.FlipDiagonal
	}
	id := tileID{source.Tileset, source.Tile}
	if cell.Tile = l.tiles[id]; cell.Tile == nil {
		cell.Tile, err = l.tile(id)
		l.tiles[id] = cell.Tile
	}
	return cell, err
}

func (l *loader) tile(id tileID) (*Tile, error) {
	sprite, err := l.sprite(id)
	if err != nil {
		return nil, err
	}
	facts := id.set.Tiles[id.number]
	if len(facts.Animation) > maxFrames {
		return nil, fmt.Errorf("tile %d of %q has %d frames, more than the limit of %d", id.number, id.set.Name, len(facts.Animation), maxFrames)
	}
	tile := &Tile{Sprite: sprite, Offset: id.set.Offset, Class: facts.Class, Properties: facts.Properties}
	for _, frame := range facts.Animation {
		if sprite, err = l.sprite(tileID{id.set, frame.Tile}); err != nil {
			return nil, fmt.Errorf("the animation of tile %d: %w", id.number, err)
		}
		tile.Animation.Frames = append(tile.Animation.Frames, sheet.Frame{Sprite: sprite, Duration: frame.Duration})
	}
	return tile, nil
}

func (l *loader) sprite(id tileID) (*gfx.Sprite, error) {
	if sprite := l.sprites[id]; sprite != nil {
		return sprite, nil
	}
	if id.set.Err != nil {
		return nil, id.set.Err
	}
	file, onSheet := id.set.Sheet, id.set.Sheet.File != ""
	if !onSheet {
		if file = id.set.Tiles[id.number].Picture; file.File == "" {
			return nil, fmt.Errorf("the tileset %q has no picture for tile %d", id.set.Name, id.number)
		}
	}
	part, err := l.picture(file)
	if err != nil {
		return nil, err
	}
	if onSheet {
		area, grid := id.set.Rect(id.number, part.Size()), id.set.Grid(part.Size())
		if area.Empty() {
			return nil, fmt.Errorf("tile %d is not on %s, which has %d x %d tiles", id.number, file.File, grid.X, grid.Y)
		}
		part = part.Sub(area)
	}
	if err := l.spend(part.Size()); err != nil {
		return nil, err
	}
	l.sprites[id] = part.Sprite()
	return l.sprites[id], nil
}

func (l *loader) picture(file tiled.Picture) (*gfx.Surface, error) {
	if whole := l.pictures[file]; whole != nil {
		return whole, nil
	}
	if err := l.adoptPalette(file); err != nil {
		return nil, err
	}
	whole, err := picture.Load(l.fsys, file.File, l.colors, file.Key)
	if err != nil {
		return nil, err
	}
	l.pictures[file] = whole
	return whole, l.spend(whole.Size())
}

// adoptPalette takes a picture's colours for the map, unless it has some.
func (l *loader) adoptPalette(file tiled.Picture) (err error) {
	if l.colors == nil {
		l.colors, err = picture.Palette(l.fsys, file.File)
	}
	return err
}

func (l *loader) spend(size image.Point) error {
	if l.pixels += size.X * size.Y; l.pixels > maxMapPixels {
		return fmt.Errorf("the pictures and tiles hold more than the limit of %d pixels", maxMapPixels)
	}
	return nil
}
