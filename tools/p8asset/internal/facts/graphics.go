package facts

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/definition"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
)

func sizeFacts(size image.Point) Facts { return Facts{{"width", size.X}, {"height", size.Y}} }

func motionFacts(frames int, fps float32, offset image.Point) Facts {
	if math.IsNaN(float64(fps)) || math.IsInf(float64(fps), 0) {
		fps = 0 // JSON has no such numbers
	}
	return Facts{{"frames", frames}, {"fps", fps}, {"offset_x", offset.X}, {"offset_y", offset.Y}}
}

// gamePaletteFact puts a question about the game's palette, if that can be found.
func (d Describer) gamePaletteFact(matches func(*palette.Palette) bool) Facts {
	if p, err := d.GamePalette(); err == nil {
		return Facts{{"game_palette", matches(p)}}
	}
	return nil
}

func describeSprite(source files.Source) (Facts, error) {
	sprite, err := files.Decode(source, pak.Decode)
	if err != nil {
		return nil, err
	}
	return append(sizeFacts(sprite.Size()), motionFacts(sprite.Frames(), sprite.FPS, sprite.Offset)...), nil
}

func describeDefinition(source files.Source) (Facts, error) {
	def, err := definition.Read(source)
	if err != nil {
		return nil, err
	}
	return append(motionFacts(def.Frames, float32(def.FPS), image.Point(def.Offset)), fact{"pictures", def.Pictures}), nil
}

func (d Describer) describePicture(source files.Source) (Facts, error) {
	a, err := d.ReadPicture(source)
	if err != nil {
		return nil, err
	}
	found := append(sizeFacts(a.Size()),
		Facts{{"frames", len(a.Frames)}, {"transparency", a.HasTransparency()}, {"indexed", a.Indexed()}}...)
	if indexed, ok := a.Frames[0].(*image.Paletted); ok {
		found = append(found, fact{"colors", len(indexed.Palette)})
		found = append(found, d.gamePaletteFact(func(p *palette.Palette) bool { return picture.HasPalette(indexed, p) })...)
	}
	return slices.Concat(found, formatFact(source), partFacts(a), warningFacts(a.Warnings)), nil
}

func formatFact(source files.Source) Facts {
	return Facts{{"format", strings.TrimPrefix(source.Format(), ".")}}
}

// partFacts lists what --tag and --layer can name. Frames count from 1, as Aseprite shows them.
func partFacts(a *picture.Animation) (found Facts) {
	var tags, layers []Facts
	for _, tag := range a.Tags {
		tags = append(tags, Facts{{"name", tag.Name}, {"from", tag.From + 1}, {"to", tag.To + 1}, {"direction", cmp.Or(tag.Direction, "forward")}})
	}
	for _, name := range a.Layers {
		layers = append(layers, Facts{{"name", name}})
	}
	if tags != nil {
		found = append(found, fact{"tags", tags})
	}
	if layers != nil {
		found = append(found, fact{"layers", layers})
	}
	return found
}

func (d Describer) describePalette(source files.Source) (Facts, error) {
	var warnings []string
	act, err := swatch.Read(source, func(warning string) { warnings = append(warnings, warning) })
	if err != nil {
		return nil, err
	}
	found := append(Facts{{"colors", len(swatch.Colors(act))}}, warningFacts(warnings)...)
	if act.HasTrailer && act.Transparent >= 0 {
		found = append(found, fact{"transparent", act.Transparent})
	}
	return slices.Concat(found, d.gamePaletteFact(func(p *palette.Palette) bool { return *p == act.Palette }), formatFact(source)), nil
}

func (d Describer) describeTable(source files.Source) (Facts, error) {
	tbl, err := files.Decode(source, palette.DecodeTBL)
	if err != nil {
		return nil, err
	}
	return d.gamePaletteFact(tbl.BelongsTo), nil
}

// describeFont has to assume the usual cell, since the file does not say.
func describeFont(source files.Source) (Facts, error) {
	file, err := files.Decode(source, io.ReadAll)
	if err != nil {
		return nil, err
	}
	found, cell := Facts{{"bytes", len(file)}}, image.Pt(8, 8)
	if _, err := font.Decode(bytes.NewReader(file), cell); err == nil {
		found = append(found, fact{"glyphs_if_8x8", len(file) / (cell.X * cell.Y)})
	}
	return found, nil
}

func describeTrueType(source files.Source) (Facts, error) {
	file, err := source.Read()
	if err != nil {
		return nil, err
	}
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("not a TrueType font, or a damaged one: %w", err)
	}
	name, _ := parsed.Name(nil, sfnt.NameIDFull) // a font need not have one
	return Facts{{"name", name}, {"glyphs", parsed.NumGlyphs()}}, nil
}
