package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/definition"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// A font file has no header: it is the rows of one strip of glyphs, a byte to a pixel, with 0 for blank.
type fontCommand struct {
	Export  fontExportCommand  `cmd:"" help:"Write a font as a sheet, 16 glyphs to a row."`
	Import  fontImportCommand  `cmd:"" help:"Make a font file from a sheet of glyphs that starts with character 0."`
	Preview fontPreviewCommand `cmd:"" help:"Draw a text in a font."`
}

const (
	builtinFont              = "builtin"
	glyphColumns, glyphCount = 16, 256
	ink                      = 1
)

func fontExtensions() []string { return []string{".raw", ".fnt"} }

type cellFlag struct {
	Cell definition.Size `default:"8x8" placeholder:"WxH" help:"The size of a glyph (${default})."`
}

// fontInput is what export and preview have in common.
type fontInput struct {
	Input  string `arg:"" help:"A font file (.raw or .fnt), a folder or zip of them, or \"builtin\" for the game's font."`
	Output string `short:"o" required:"" placeholder:"FILE" help:"The picture to write, or a folder for many."`
	cellFlag
}

// draw writes, white on black, the picture that paint makes of a font with a number of glyphs.
func (c *fontInput) draw(s *session, paint func(face *font.Font, glyphs int) (*gfx.Surface, error)) error {
	convert := func(j *job) ([]files.Output, error) {
		face, glyphs, err := c.read(j.source)
		if err != nil {
			return nil, err
		}
		surface, err := paint(face, glyphs)
		if err != nil {
			return nil, err
		}
		drawn := surface.Paletted(&palette.Palette{})
		drawn.Palette = color.Palette{color.Black, color.White}
		return []files.Output{picture.Still(drawn).Output(j.out)}, nil
	}
	if c.Input != builtinFont {
		return s.convert(conversion{in: c.Input, out: c.Output, from: fontExtensions(), to: stillExtensions()}, convert)
	}
	if err := checkOutputName(c.Output, stillExtensions()); err != nil {
		return err
	}
	return s.doOne(&job{source: files.OnDisk(builtinFont), out: c.Output}, convert)
}

func (c *fontInput) read(source files.Source) (face *font.Font, glyphs int, err error) {
	if c.Input == builtinFont {
		return font.Builtin(), glyphCount, nil
	}
	return readFont(source, image.Point(c.Cell))
}

func readFont(source files.Source, cell image.Point) (face *font.Font, glyphs int, err error) {
	file, err := files.Decode(source, io.ReadAll)
	if err != nil {
		return nil, 0, err
	}
	face, err = font.Decode(bytes.NewReader(file), cell)
	return face, len(file) / (cell.X * cell.Y), err
}

type fontExportCommand struct{ fontInput }

func (c *fontExportCommand) Run(s *session) error {
	return c.draw(s, func(face *font.Font, glyphs int) (*gfx.Surface, error) { return glyphSheet(face, glyphs), nil })
}

func glyphSheet(face *font.Font, glyphs int) *gfx.Surface {
	cell := face.Cell()
	sheet := gfx.NewSurface(glyphColumns*cell.X, (glyphs+glyphColumns-1)/glyphColumns*cell.Y)
	for i := range glyphs {
		// As a cell, even the newline character shows its glyph.
		cells := font.Cells{{{Char: rune(i), Color: ink}}}
		place := image.Rectangle{Max: cell}.Add(image.Pt(i%glyphColumns*cell.X, i/glyphColumns*cell.Y))
		face.DrawCells(sheet.Sub(place), image.Point{}, &cells, cell.Y)
	}
	return sheet
}

type fontPreviewCommand struct {
	fontInput
	Text string `default:"Pack my box with five dozen liquor jugs!\n0123456789 ÄÖÜ äöü ß" help:"The text to draw."`
	Zoom uint8  `default:"2" placeholder:"N" help:"Enlarge the picture N times (${default})."`
}

func (c *fontPreviewCommand) Run(s *session) error {
	if c.Zoom == 0 {
		return usagef("--zoom must be at least 1")
	}
	return c.draw(s, func(face *font.Font, _ int) (*gfx.Surface, error) {
		margin := face.Cell().Div(2)
		area := face.Measure(c.Text).Add(face.Cell())
		zoomed := area.Mul(int(c.Zoom))
		if err := picture.CheckSize(zoomed, 1); err != nil {
			return nil, err
		}
		page := gfx.NewSurface(area.X, area.Y)
		face.Draw(page, margin, c.Text, ink)
		return page.Scaled(zoomed.X, zoomed.Y), nil
	})
}

type fontImportCommand struct {
	Input  string `arg:"" help:"A sheet, or a folder or zip of them. The colour of the space is blank."`
	Output string `short:"o" required:"" placeholder:"FILE" help:"The font file (.raw or .fnt) to write, or a folder for many."`
	cellFlag
}

func (c *fontImportCommand) Run(s *session) error {
	route := conversion{in: c.Input, out: c.Output, from: stillExtensions(), to: fontExtensions()}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		glyphs, err := s.readPicture(j, j.source)
		if err != nil {
			return nil, err
		}
		if err := glyphs.Cut(image.Point(c.Cell), 0); err != nil {
			return nil, err
		}
		file, err := encodeFont(glyphs)
		return []files.Output{files.Holding(j.out, file)}, err
	})
}

func encodeFont(glyphs *picture.Animation) ([]byte, error) {
	cell := glyphs.Size()
	if count := len(glyphs.Frames); count <= ' ' || count > glyphCount {
		return nil, fmt.Errorf("the sheet has %d cells of %d x %d, and a font %d to %d; is --cell right?",
			count, cell.X, cell.Y, ' '+1, glyphCount)
	}
	paper := glyphs.Frames[' '].At(0, 0)
	var file []byte
	for y := range cell.Y {
		for _, glyph := range glyphs.Frames {
			for x := range cell.X {
				file = append(file, inkAt(glyph.At(x, y), paper))
			}
		}
	}
	if !bytes.Contains(file, []byte{ink}) {
		return nil, errors.New("the sheet is blank")
	}
	_, err := font.Decode(bytes.NewReader(file), cell)
	return file, err
}

func inkAt(pixel, paper color.Color) byte {
	if picture.IsTransparent(pixel) || !picture.IsTransparent(paper) && palette.ToRGB(pixel) == palette.ToRGB(paper) {
		return 0
	}
	return ink
}
