package main

import (
	"bytes"
	"path/filepath"

	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/tools/p8asset/internal/definition"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

type unpackCommand struct {
	Input  string `arg:"" help:"A .pak file, or a folder or zip of them."`
	Output string `short:"o" required:"" placeholder:"DIR" help:"The folder to write to; --png and --sheet choose the form."`
	PNG    bool   `name:"png" help:"Write PNG, with index 0 transparent, instead of BMP."`
	Sheet  bool   `help:"Write one sheet of all frames instead of a picture for each."`
}

func (c *unpackCommand) Run(s *session) error {
	route := conversion{in: c.Input, out: c.Output, from: []string{".pak"}}
	return s.convert(route, func(j *job) ([]files.Output, error) {
		sprite, err := files.Decode(j.source, pak.Decode)
		if err != nil {
			return nil, err
		}
		p, err := s.gamePalette()
		if err != nil {
			return nil, err
		}
		if hasOpaqueZero(sprite) {
			j.warnf("some opaque pixels have index 0, and will be transparent when packed again")
		}
		return c.outputs(picture.FromSprite(sprite, p), j.out, j.source.Stem()), nil
	})
}

func (c *unpackCommand) outputs(a *picture.Animation, dir, name string) []files.Output {
	ext := ".bmp"
	if c.PNG {
		ext = ".png"
	}
	def := definition.File{
		Frames: len(a.Frames), FPS: definition.FrameRate(a.FPS), Offset: definition.Offset(a.Offset),
		Pictures: name + "_" + definition.NumberMark + ext,
	}
	var outputs []files.Output
	if c.Sheet {
		def.Pictures, def.FrameSize = name+ext, definition.Size(a.Size())
		outputs = append(outputs, a.Output(filepath.Join(dir, def.Pictures)))
	} else {
		for i, frame := range a.Frames {
			outputs = append(outputs, picture.Still(frame).Output(filepath.Join(dir, def.FrameFile(i))))
		}
	}
	return append(outputs, files.Holding(filepath.Join(dir, name+".def"), def.Encode()))
}

// hasOpaqueZero reports whether a sprite has more holes once it is unpacked. None of NetPanzer's has.
func hasOpaqueZero(sprite *pak.PackedSurface) bool {
	pixels, mask, zero := sprite.Unpack(), sprite.Mask(), []byte{0}
	for i := range sprite.Frames() {
		pixelFrame, maskFrame := pixels.Frame(i), mask.Frame(i)
		for y := range pixels.Height() {
			if bytes.Count(pixelFrame.Row(y), zero) != bytes.Count(maskFrame.Row(y), zero) {
				return true
			}
		}
	}
	return false
}
