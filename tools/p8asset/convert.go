package main

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
)

type convertCommand struct {
	Input  string `arg:"" help:"A picture (PAK, BMP, PNG, GIF, PCX, TGA, JPEG, Aseprite's file or JSON), a palette (ACT, PAL, GPL, ACO, HEX, Paint.NET's), or a folder or zip of them."`
	Output string `short:"o" required:"" placeholder:"FILE" help:"The file to write, in the format of its extension, or a folder for many."`
	To     string `enum:"png,bmp,gif,pak,act,pal,gpl" default:"png" help:"The format to write into a folder; a palette format converts palettes instead of pictures: ${enum}."`
	Remap  bool   `help:"Map an indexed picture to the game's palette too."`
	RIFF   bool   `name:"riff" help:"Write .pal as Microsoft's RIFF instead of JASC text."`
	frameFlags
	resizeFlags
	colorFlags
}

func (c *convertCommand) Run(s *session) error {
	pictures := slices.Concat(picture.Extensions(), picture.ImportExtensions())
	palettes := slices.Concat(swatch.Extensions(), swatch.ImportExtensions())
	from := slices.Concat(pictures, palettes)
	if files.IsCollection(c.Input) {
		if from = pictures; swatch.IsPalette("." + c.To) {
			from = palettes
		}
	} else if swatch.IsPalette(files.OnDisk(c.Input).Format()) && files.Ext(c.Output) == ".pak" {
		return usagef("a palette cannot become a PAK")
	}
	route := conversion{in: c.Input, out: c.Output, from: from, to: withFirst(c.To, append(picture.Extensions(), swatch.Extensions()...))}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		convert := c.convertPicture
		if swatch.IsPalette(j.source.Format()) || swatch.IsPalette(files.Ext(j.out)) {
			convert = c.convertPalette
		}
		output, err := convert(s, j)
		return []files.Output{output}, err
	})
}

func (c *convertCommand) convertPalette(_ *session, j *job) (files.Output, error) {
	act, err := swatch.Read(j.source, func(warning string) { j.warnf("%s", warning) })
	if err != nil {
		return files.Output{}, err
	}
	return swatch.Output(j.out, act, c.RIFF), nil
}

func (c *convertCommand) convertPicture(s *session, j *job) (files.Output, error) {
	a, err := c.read(s, j, j.source)
	if err == nil {
		err = c.resize(a, c.transparentColor(s, a))
	}
	if err != nil {
		return files.Output{}, err
	}
	toPAK := files.Ext(j.out) == ".pak" // which has no palette to keep
	if !toPAK && a.Offset != (image.Point{}) {
		j.warnf("only a PAK can hold the offset %d, %d; unpack keeps it in a .def file", a.Offset.X, a.Offset.Y)
	}
	if a.Indexed() && !toPAK && !c.Remap && !c.Indices && c.Key == nil {
		if index := a.TransparentIndex(); index > 0 && files.Ext(j.out) == ".bmp" {
			j.warnf("a BMP cannot say that index %d is transparent; --remap moves it to index 0", index)
		}
		return a.Output(j.out), nil
	}
	mapped, err := s.mapColors(j, a, c.mapping())
	if err != nil {
		return files.Output{}, err
	}
	if toPAK {
		return spriteOutput(j.out, mapped), nil
	}
	if a, err = s.inGameColors(mapped, a.HasTransparency() || c.Key != nil); err != nil {
		return files.Output{}, err
	}
	return a.Output(j.out), nil
}
