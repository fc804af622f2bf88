package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/tiled"
)

// An object is one of these by its class or, if it has none, by the name of its layer, which is the plural.
const outpostKind, spawnKind, roadKind = "outpost", "spawn", "road"

func (d *Draft) readObject(o tiled.Object, layer *tiled.Layer) error {
	if t := o.Cell.Tileset; t != nil && holdsStamps(t) {
		if t.Err == nil && (o.Rotation != 0 || o.Bounds.Size() != t.Tiles[o.Cell.Tile].Size) {
			return errors.New("is a stamp that was rotated or resized, which the game cannot draw")
		}
		return d.readStamp(o)
	}
	switch kindOf(o, layer) {
	case outpostKind:
		d.addOutpost(o, d.place(o.Centre), d.ruleFor(o))
	case spawnKind:
		d.Spawns = append(d.Spawns, d.place(o.Centre))
	case roadKind:
		d.readRoad(o, layer)
		return nil
	default:
		d.warnf("object %d in layer %q is neither an outpost nor a spawn, a road or a stamp, and is left out", o.ID, layer.Name)
		return nil
	}
	if t := o.Cell.Tileset; t != nil && t.Err != nil {
		d.warnf("object %d is taken to stand on its bottom left corner, since its tileset cannot be read: %v", o.ID, t.Err)
	}
	return nil
}

func kindOf(o tiled.Object, layer *tiled.Layer) string {
	singular := func(class string) string { return strings.TrimSuffix(plainClass(class), "s") }
	if t := o.Cell.Tileset; t != nil && o.Class == "" {
		// An object inherits its tile's class, but that of a game's tile says how tanks move on it.
		if inherited := singular(t.Tiles[o.Cell.Tile].Class); inherited == outpostKind || inherited == spawnKind {
			return inherited
		}
	}
	return cmp.Or(singular(o.Class), singular(layer.Name))
}

func (d *Draft) addOutpost(o tiled.Object, at terrain.Tile, rule compoundRule) {
	name := cmp.Or(text(o.Properties, "name"), strings.TrimSpace(o.Name), fmt.Sprint("Outpost ", len(d.Outposts)+1))
	d.Outposts, d.compounds = append(d.Outposts, terrain.Outpost{Name: name, Location: at}), append(d.compounds, rule)
}

func (d *Draft) ruleFor(o tiled.Object) compoundRule {
	if wanted, err := strconv.ParseBool(cmp.Or(o.Properties[compoundProperty], d.from.Properties[compoundsProperty])); err == nil {
		if wanted {
			return whereMissing
		}
		return never
	}
	// An export that says nothing of compounds is from before they were stamped, and must come back as it was.
	_, hasComment := d.from.Properties["comment"]
	_, hasEscapedComment := d.from.Properties["comment"+escapedSuffix]
	if (hasComment || hasEscapedComment) && text(d.from.Properties, "tileset") != "" {
		return onlyWarn
	}
	return whereMissing
}

// readPaintedStamp reads a stamp in a tile layer, where it shares the bottom left corner of its cell.
func (d *Draft) readPaintedStamp(cell tiled.Cell, at image.Point) error {
	size := cell.Tileset.Tiles[cell.Tile].Size
	corner := image.Pt(at.X*terrain.TileSize, (at.Y+1)*terrain.TileSize-size.Y)
	return d.readStamp(tiled.Object{Cell: cell, Bounds: image.Rectangle{corner, corner.Add(size)}, Centre: corner.Add(size.Div(2))})
}

// readStamp moves a stamp to the nearest whole tiles.
func (d *Draft) readStamp(o tiled.Object) error {
	if err := o.Cell.Tileset.Err; err != nil {
		return fmt.Errorf("is from a set of stamps that cannot be read: %w", err)
	}
	tile := o.Cell.Tileset.Tiles[o.Cell.Tile]
	if tile.Class == spawnKind {
		d.Spawns = append(d.Spawns, d.place(o.Centre))
		return nil
	}
	var anchor terrain.Tile
	if _, err := fmt.Sscanf(tile.Properties[anchorProperty], anchorFormat, &anchor.X, &anchor.Y); err != nil {
		return fmt.Errorf("is none of the stamps that were exported to %s", o.Cell.Tileset.File)
	}
	if isFlipped(o.Cell) {
		return errors.New("is flipped or rotated, which the game cannot draw")
	}
	at := d.place(o.Bounds.Min.Add(image.Pt(terrain.TileSize/2, terrain.TileSize/2))).Add(anchor)
	if tile.Class == outpostKind {
		d.addOutpost(o, at, always)
	} else {
		d.stamps = append(d.stamps, sketch.Placement{Stamp: tile.Properties[stampProperty], At: at})
	}
	return nil
}

func isFlipped(cell tiled.Cell) bool { return cell.FlipX || cell.FlipY || cell.FlipDiagonal }

// readRoad moves a line onto the grid that roads keep to. A stretch at any other angle than theirs becomes a diagonal between
// two straight parts.
func (d *Draft) readRoad(o tiled.Object, layer *tiled.Layer) {
	const step = 4 // tiles from one piece of road to the next
	if len(o.Points) < 2 {
		d.warnf("object %d in layer %q is left out, since a road must be a line", o.ID, layer.Name)
		return
	}
	points := o.Points
	if o.Closed {
		points = append(points, points[0])
	}
	var road []terrain.Tile
	for _, point := range points {
		at := d.place(point.Add(image.Pt(step, step).Mul(terrain.TileSize / 2)))
		at = terrain.Tile{X: at.X &^ (step - 1), Y: at.Y &^ (step - 1)}
		if len(road) > 0 {
			road = append(road, bends(road[len(road)-1], at, step)...)
		}
		road = append(road, at)
	}
	d.roads, d.roadPoints = append(d.roads, road), d.roadPoints+len(o.Points)
}

// bends returns where the diagonal part of the way between two corners starts and ends.
func bends(from, to terrain.Tile, step int) []terrain.Tile {
	run, sign := to.Sub(from), from.Toward(to).Offset()
	diagonal := min(run.X*sign.X, run.Y*sign.Y)
	slant := terrain.Tile{X: diagonal * sign.X, Y: diagonal * sign.Y}
	straight := run.Sub(slant)
	start := from.Add(terrain.Tile{X: straight.X / step / 2 * step, Y: straight.Y / step / 2 * step})
	return []terrain.Tile{start, start.Add(slant)}
}
