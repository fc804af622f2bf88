package main

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strconv"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// mapView is a map as an image.PalettedImage that holds only one strip of rows, because the largest has 655 million pixels.
// It is quick when read from the top down.
type mapView struct {
	level       *terrain.Level
	palette     *palette.Palette
	named       *palette.Named
	font        *font.Font
	scale       float64
	markBlocked bool

	size     image.Point
	worldX   []int // of each column
	strip    *gfx.Surface
	stripTop int
	row      []palette.Index
	rowY     int
}

func newMapView(level *terrain.Level, p *palette.Palette, scale float64, markBlocked bool) (*mapView, error) {
	const stripHeight = 64
	v := &mapView{level: level, palette: p, named: p.Named(), font: font.Builtin(), scale: scale, markBlocked: markBlocked, rowY: -1}
	v.size = v.toPicture(image.Pt(level.Map.Width, level.Map.Height).Mul(terrain.TileSize))
	if v.size.X > gfx.MaxSide {
		return nil, fmt.Errorf("the picture would be %d pixels wide, and the limit is %d; give a smaller --scale", v.size.X, gfx.MaxSide)
	}
	for x := range v.size.X {
		v.worldX = append(v.worldX, v.toWorld(x))
	}
	v.strip = gfx.NewSurface(v.size.X, stripHeight)
	v.drawStrip(0)
	return v, nil
}

func (v *mapView) toPicture(world image.Point) image.Point {
	return image.Pt(int(math.Floor(float64(world.X)*v.scale)), int(math.Floor(float64(world.Y)*v.scale)))
}

// toWorld returns the world coordinate under the centre of a pixel.
func (v *mapView) toWorld(coordinate int) int { return int((float64(coordinate) + 0.5) / v.scale) }

func (v *mapView) Bounds() image.Rectangle { return image.Rectangle{Max: v.size} }
func (v *mapView) ColorModel() color.Model { return v.palette.Colors() }
func (v *mapView) At(x, y int) color.Color { return v.palette[v.ColorIndexAt(x, y)] }

func (v *mapView) ColorIndexAt(x, y int) palette.Index {
	if y != v.rowY {
		v.seek(y)
	}
	return v.row[x]
}

func (v *mapView) seek(y int) {
	if y < v.stripTop || y >= v.stripTop+v.strip.Height() {
		v.drawStrip(y)
	}
	v.row, v.rowY = v.strip.Row(y-v.stripTop), y
}

func (v *mapView) drawStrip(top int) {
	v.stripTop = top
	for y := top; y < min(top+v.strip.Height(), v.size.Y); y++ {
		v.drawRow(v.strip.Row(y-top), y)
	}
	for _, outpost := range v.level.Outposts {
		v.frame(outpost.Pad(), v.named.Yellow, "")
		v.frame(outpost.Compound(), v.named.Yellow, outpost.Name)
	}
	for i, spawn := range v.level.Spawns {
		centre := image.Point(spawn.Centre())
		v.frame(image.Rectangle{centre, centre}.Inset(-3*terrain.TileSize/2), v.named.White, "Spawn "+strconv.Itoa(i+1))
	}
}

func (v *mapView) drawRow(row []palette.Index, y int) {
	m, worldY := v.level.Map, v.toWorld(y)
	numbers, inTile := m.Tiles[worldY/terrain.TileSize*m.Width:], worldY%terrain.TileSize*terrain.TileSize
	for x, worldX := range v.worldX {
		art := &v.level.Tileset.Tiles[numbers[uint(worldX)/terrain.TileSize]]
		if v.markBlocked && art.Class.Blocked() && (x+y)%2 == 0 {
			row[x] = v.named.Red
		} else {
			row[x] = art.Pixels[inTile+worldX&(terrain.TileSize-1)]
		}
	}
}

// frame outlines an area of the world, and labels it where the scale leaves room.
func (v *mapView) frame(world image.Rectangle, c palette.Index, label string) {
	const leastScaleForText = 1.0 / 8
	area := image.Rectangle{v.toPicture(world.Min), v.toPicture(world.Max)}.Sub(image.Pt(0, v.stripTop))
	v.strip.OutlineRect(area.Inset(-1), v.named.Black)
	v.strip.OutlineRect(area, c)
	if v.scale >= leastScaleForText {
		v.font.DrawShadowed(v.strip, image.Pt(area.Min.X, area.Max.Y+3), label, c, v.named.Black)
	}
}

func (v *mapView) output(path string) (files.Output, error) {
	if files.Ext(path) == ".png" {
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		return files.Output{Path: path, Write: func(w io.Writer) error { return encoder.Encode(w, v) }}, nil
	}
	if err := picture.CheckSize(v.size, 1); err != nil {
		return files.Output{}, fmt.Errorf("too large for any format but PNG: %w", err)
	}
	whole := image.NewPaletted(v.Bounds(), v.palette.Colors())
	for y := range v.size.Y {
		v.seek(y)
		copy(whole.Pix[y*whole.Stride:], v.row)
	}
	return picture.Still(whole).Output(path), nil
}
