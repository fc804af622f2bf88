package tmx

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// mixWoodsProperty of a map asks for [sketch.Kit.MixWoods].
const mixWoodsProperty = "mix woods"

// Supplies is what it takes to finish a draft. The functions are called only if the map needs them.
type Supplies struct {
	Tileset *terrain.Tileset
	Kit     func() (*sketch.Kit, error)
	Palette func() (*palette.Palette, error)
	Picture func(files.Source) (image.Image, error)

	NewTiles bool // make a tile for a place that none of the tileset's can show, rather than refuse it
	Fill     bool // put grass where there is no tile
}

// Finish gives the map its tiles: it flattens the layers, and lays the stamps, compounds and roads over them.
// It returns the tileset that they are numbered in, which is a longer copy if there are new tiles.
func (d *Draft) Finish(s Supplies) (*terrain.Tileset, error) {
	if err := d.Map.CheckOutposts(d.Outposts); err != nil {
		return nil, err
	}
	f := &flattener{Draft: d, Supplies: s, set: s.Tileset, looks: map[tiled.Cell]*look{}, warned: map[tiled.Cell]bool{}}
	d.Map.Tiles = make([]terrain.TileNumber, d.Map.Width*d.Map.Height)
	for i := range d.Map.Tiles {
		at := d.bounds.Min.Add(image.Pt(i%d.Map.Width, i/d.Map.Width))
		var err error
		if d.Map.Tiles[i], err = f.number(at); err != nil {
			return nil, fmt.Errorf("the tile at %d, %d %w", at.X, at.Y, err)
		}
	}
	if err := d.Map.CheckTiles(f.set); err != nil {
		return nil, err
	}
	mixWoods := d.from.Properties[mixWoodsProperty] == "true"
	if len(d.stamps)+len(d.roads) == 0 && !mixWoods && !slices.ContainsFunc(d.compounds, func(rule compoundRule) bool { return rule != never }) {
		return f.set, nil
	}
	kit, err := s.Kit()
	if err != nil {
		return nil, err
	}
	if mixWoods {
		kit.MixWoods(d.Map)
	}
	if len(d.roads) > 0 && !hasRoads(kit) {
		d.warnf("the lines of roads are left out, since %s has no kit with pieces for them; place stamps instead", d.Map.TilesetFile)
		d.roads = nil
	}
	if stamps := slices.Concat(d.stamps, d.missingCompounds(kit, f.set)); len(stamps)+len(d.roads) > 0 {
		err = kit.Retouch(d.Map, stamps, d.roads)
	}
	if origin := d.bounds.Min; err != nil && origin != (image.Point{}) {
		err = fmt.Errorf("%w (counting from the top left tile, which Tiled calls %d, %d)", err, origin.X, origin.Y)
	}
	return f.set, err
}

func hasRoads(kit *sketch.Kit) bool {
	return slices.ContainsFunc(kit.Stamps, func(s sketch.Stamp) bool { return s.Kind == roadKind })
}

// flattener makes one tile of all that the layers have at a place.
type flattener struct {
	*Draft
	Supplies
	set     *terrain.Tileset // Tileset, or its copy with the new tiles
	looks   map[tiled.Cell]*look
	warned  map[tiled.Cell]bool
	stack   []*look // at the place in hand, from the top down
	blender *blender
}

// number's errors go on from "the tile at x, y".
func (f *flattener) number(at image.Point) (terrain.TileNumber, error) {
	underStamp := f.gather(at)
	if len(f.stack) == 0 {
		if !f.Fill && !underStamp {
			return 0, errors.New("is empty; the game needs a tile everywhere, and --fill puts grass there")
		}
		return f.grass(at)
	}
	top := f.stack[0]
	fault := f.faultOf(top)
	switch {
	case fault == "" && top.cell.Tile >= terrain.MaxTiles:
		return 0, errors.New("is not in the tileset")
	case fault == "" && (top.cell.Tile < len(f.Tileset.Tiles) || !f.NewTiles || top.picture == nil):
		f.warnOfHoles(top, at)
		return terrain.TileNumber(top.cell.Tile), nil
	case !f.NewTiles:
		return 0, fmt.Errorf("%s; --new-tiles makes a tile of what Tiled shows there", fault)
	}
	return f.blend()
}

// gather fills the stack with the tiles that show at a place. It reports whether a stamp has taken the place of one.
func (f *flattener) gather(at image.Point) (underStamp bool) {
	f.stack = f.stack[:0]
	var blank *look
	for _, layer := range f.ground {
		cell := layer.At(at.X, at.Y)
		if cell.Tileset == nil {
			continue
		}
		switch l := f.look(cell); {
		case l.isStamp:
			underStamp = true
		case l.blank:
			blank = l
		default:
			if f.stack = append(f.stack, l); !l.seeThrough {
				return underStamp
			}
		}
	}
	if len(f.stack) == 0 && blank != nil && !f.Fill {
		f.stack = append(f.stack, blank)
	}
	return underStamp
}

// faultOf says why the top of the stack is not simply a tile of the game's, or returns "".
func (f *flattener) faultOf(top *look) string {
	switch {
	case top.cell.Tileset != f.tileset:
		return fmt.Sprintf("is from the tileset %q, and others from %q; the game takes exactly one", nameOf(top.cell.Tileset), nameOf(f.tileset))
	case isFlipped(top.cell):
		return "is flipped or rotated, which the game cannot draw"
	case len(f.stack) > 1:
		return "is partly transparent, and the game draws only one tile in a place"
	}
	return ""
}

// warnOfHoles speaks once for each tile that may show black in the game where it shows none in Tiled.
func (f *flattener) warnOfHoles(l *look, at image.Point) {
	if !l.seeThrough && l.err == nil || f.warned[l.cell] || l.cell.Tile >= len(f.Tileset.Tiles) {
		return
	}
	tiles := 0
	for _, layer := range f.ground {
		if layer.At(at.X, at.Y).Tileset != nil {
			tiles++
		}
	}
	const most = 5
	switch {
	case len(f.warned) >= most:
		return
	case l.seeThrough:
		f.warnf("the tile at %d, %d is partly transparent with none under it, so the game shows it as its own tileset has it", at.X, at.Y)
	case tiles > 1 && slices.Contains(f.Tileset.Tiles[l.cell.Tile].Pixels[:], 0):
		f.warnf("the tile at %d, %d is taken to be opaque, black parts and all, since %v", at.X, at.Y, l.err)
	default:
		return
	}
	f.warned[l.cell] = true
}

func (f *flattener) grass(at image.Point) (terrain.TileNumber, error) {
	kit, err := f.Kit()
	if err != nil {
		return 0, fmt.Errorf("is empty: %w", err)
	}
	for _, t := range kit.Terrains {
		if i := slices.IndexFunc(t.Patches, func(p sketch.Patch) bool { return p.Corners == [4]int{} }); i >= 0 {
			tiles := t.Patches[i].Tiles
			scattered := (uint32(at.X)*0x9E3779B1 ^ uint32(at.Y)*0x85EBCA77) * 0xC2B2AE3D >> 16
			return tiles[int(scattered)%len(tiles)], nil
		}
	}
	return 0, fmt.Errorf("is empty, and neither a kit nor an installed map shows the grass of %s", f.Map.TilesetFile)
}
