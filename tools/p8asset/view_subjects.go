package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/quantize"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
	"github.com/panzer8/panzer8/tools/p8asset/internal/viewer"
)

// subject reads a file for the viewer. For a picture in colours of its own, it also returns the way to the game's.
func (c *viewCommand) subject(s *session, j *job) (subject *viewer.Subject, inGameColors func() (*viewer.Subject, error), err error) {
	switch format := j.source.Format(); {
	case picture.IsPicture(format) || format == ".def":
		return c.pictureSubject(s, j)
	case swatch.IsPalette(format):
		subject, err = paletteSubject(j)
	case format == ".raw" || format == ".fnt":
		subject, err = c.fontSubject(j.source)
	default:
		subject, err = gameSubject(s, j)
	}
	return subject, nil, err
}

// gameSubject reads the files that have no colours but the game's.
func gameSubject(s *session, j *job) (*viewer.Subject, error) {
	read, known := map[string]func(*session, *job, *palette.Palette) (*viewer.Subject, error){
		".tls": tilesetSubject, ".npm": mapSubject, ".tmx": tiledMapSubject, ".tmj": tiledMapSubject,
		".tbl": tableSubject, ".upf": unitSubject,
	}[j.source.Format()]
	if !known {
		_, err := j.source.Read()
		if err == nil {
			err = errors.New("nothing to show: expected a picture, a palette, or a .def, .tbl, .tls, .npm, .tmx, .tmj, .raw, .fnt or .upf file")
		}
		return nil, err
	}
	p, err := s.gamePalette()
	if err != nil {
		return nil, err
	}
	return read(s, j, p)
}

func (c *viewCommand) pictureSubject(s *session, j *job) (*viewer.Subject, func() (*viewer.Subject, error), error) {
	a, err := c.read(s, j, j.source)
	if err != nil {
		return nil, nil, err
	}
	inGameColors := func() (*viewer.Subject, error) {
		mapped, err := s.mapColors(j, a, c.mapping())
		if err != nil {
			return nil, files.Blame(c.File, err)
		}
		p, err := s.gamePalette()
		return viewer.FromSurface(mapped, p, true), err
	}
	if j.source.Format() == ".pak" {
		subject, err := inGameColors()
		return subject, nil, err
	}
	if indexed, colors, ok := a.Indices(); ok && c.Key == nil {
		return viewer.FromSurface(indexed, colors, a.HasTransparency()), inGameColors, nil
	}
	// The window has 256 colours too.
	var census quantize.Census
	own := picture.Mapping{Palette: new(palette.Palette), Key: (*palette.RGB)(c.Key)}
	own.Wanted(a, census.Add)
	copy(own.Palette[:], bestPalette(&census, palette.Size-viewer.OwnColors, map[palette.Index]palette.RGB{palette.Transparent: {}}))
	mapped, _, err := own.Apply(a)
	if err != nil {
		return nil, nil, err
	}
	return viewer.FromSurface(mapped, own.Palette, a.HasTransparency() || c.Key != nil), inGameColors, nil
}

func paletteSubject(j *job) (*viewer.Subject, error) {
	const columns = 16
	act, err := swatch.Read(j.source, func(warning string) { j.warnf("%s", warning) })
	if err != nil {
		return nil, err
	}
	count := len(swatch.Colors(act))
	grid := gfx.NewSurface(min(count, columns), (count+columns-1)/columns)
	for i := range count {
		grid.Set(i%columns, i/columns, palette.Index(i))
	}
	subject := viewer.FromSurface(grid, &act.Palette, false)
	subject.At = func(_ int, p image.Point) (palette.Index, bool) { return grid.At(p.X, p.Y), p.Y*columns+p.X < count }
	return subject, nil
}

func (c *viewCommand) fontSubject(source files.Source) (*viewer.Subject, error) {
	face, glyphs, err := readFont(source, image.Point(c.Cell))
	if err != nil {
		return nil, err
	}
	subject := viewer.FromSurface(glyphSheet(face, glyphs), &palette.Palette{ink: {R: 0xFF, G: 0xFF, B: 0xFF}}, false)
	subject.Describe = func(p image.Point) string { return fmt.Sprint("character ", p.Y/c.Cell.Y*glyphColumns+p.X/c.Cell.X) }
	return subject, nil
}

func tableSubject(_ *session, j *job, p *palette.Palette) (*viewer.Subject, error) {
	tbl, err := files.Decode(j.source, palette.DecodeTBL)
	if err != nil {
		return nil, err
	}
	return viewer.FromSurface(tableGrid(tbl.Table), p, false), nil
}

func tilesetSubject(_ *session, j *job, p *palette.Palette) (*viewer.Subject, error) {
	set, err := files.Decode(j.source, terrain.DecodeTileset)
	if err != nil {
		return nil, err
	}
	columns := 1
	for columns*columns < len(set.Tiles) {
		columns *= 2
	}
	size := image.Pt(columns, max((len(set.Tiles)+columns-1)/columns, 1))
	return tileGrid(set, size, p, func(place int) int { return place }), nil
}

func mapSubject(s *session, j *job, p *palette.Palette) (*viewer.Subject, error) {
	level, err := s.readTerrain(j.source)
	if err != nil {
		return nil, err
	}
	if err := readPlaces(j.source, level); err != nil {
		j.warnings = append(j.warnings, err.Error())
	}
	return levelSubject(level, p), nil
}

func tiledMapSubject(s *session, j *job, p *palette.Palette) (*viewer.Subject, error) {
	level, _, err := (&mapImportCommand{NewTiles: "never written", Fill: true}).read(s, j)
	if err != nil {
		return nil, err
	}
	return levelSubject(level, p), nil
}

func levelSubject(level *terrain.Level, p *palette.Palette) *viewer.Subject {
	m := level.Map
	subject := tileGrid(level.Tileset, image.Pt(m.Width, m.Height), p, func(place int) int { return int(m.Tiles[place]) })
	for _, outpost := range level.Outposts {
		subject.Marks = append(subject.Marks, viewer.Mark{Area: outpost.Compound(), Label: outpost.Name})
	}
	for i, spawn := range level.Spawns {
		centre := image.Point(spawn.Centre())
		area := image.Rectangle{centre, centre}.Inset(-terrain.TileSize)
		subject.Marks = append(subject.Marks, viewer.Mark{Area: area, Label: "Spawn " + strconv.Itoa(i+1)})
	}
	return subject
}

// tileGrid returns a grid of tiles, whose places count in reading order. A number past the tileset's end is a hole.
func tileGrid(set *terrain.Tileset, size image.Point, colors *palette.Palette, number func(place int) int) *viewer.Subject {
	const side = terrain.TileSize
	numberAt := func(p image.Point) int { return number(p.Y/side*size.X + p.X/side) }
	return &viewer.Subject{
		Size: size.Mul(side), Frames: 1, Colors: *colors,
		At: func(_ int, p image.Point) (palette.Index, bool) {
			if n := numberAt(p); n < len(set.Tiles) {
				return set.Tiles[n].Pixels[p.Y%side*side+p.X%side], true
			}
			return 0, false
		},
		Describe: func(p image.Point) string {
			if n := numberAt(p); n < len(set.Tiles) {
				return fmt.Sprintf("tile %d, %s", n, tmx.ClassName(set.Tiles[n].Class))
			}
			return "no tile"
		},
	}
}

// unitSubject shows a unit's turret on its hull, turning through its headings.
func unitSubject(s *session, j *job, p *palette.Palette) (*viewer.Subject, error) {
	profile, err := files.Decode(j.source, func(r io.Reader) (unit.Profile, error) { return unit.DecodeProfile(r, j.source.Stem()) })
	if err != nil {
		return nil, err
	}
	set, err := s.gameData()
	if err != nil {
		return nil, err
	}
	sprites, err := profile.LoadSprites(set.Sprite)
	if err != nil {
		return nil, fmt.Errorf("%w; a mod's sprites are found if --data names it", err)
	}
	var parts []*gfx.Surface
	size, headings := image.Pt(1, 1), 1
	for _, sprite := range []*pak.PackedSurface{sprites.Hull, sprites.Turret} {
		if sprite != nil {
			parts = append(parts, sprite.Unpack())
			size, headings = image.Pt(max(size.X, sprite.Size().X), max(size.Y, sprite.Size().Y)), max(headings, sprite.Frames())
		}
	}
	if err := picture.CheckSize(size, headings); err != nil {
		return nil, err
	}
	tank := gfx.NewAnimation(size.X, size.Y, headings)
	for _, part := range parts {
		for i := range headings {
			tank.Frame(i).BlitKeyed(part.Frame(i%part.Frames()), size.Div(2).Sub(part.Size().Div(2)))
		}
	}
	return viewer.FromSurface(tank, p, true), nil
}
