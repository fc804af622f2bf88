package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/definition"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// frameFlags say which frames a file holds.
type frameFlags struct {
	FrameSize definition.Size `placeholder:"WxH" help:"Cut a sheet into frames of this size."`
	Margin    uint16          `placeholder:"N" help:"The pixels around the sheet's frames."`
	Spacing   uint16          `placeholder:"N" help:"The pixels between the sheet's frames."`
	Frames    uint16          `placeholder:"N" help:"Take only the first N cells of the sheet."`
	Tag       string          `placeholder:"NAME" help:"Take the frames that this tag of Aseprite's plays."`
	Layer     string          `placeholder:"NAME" help:"Take only this layer or group of Aseprite's own file."`
}

// Validate is called by kong, for each command that has these flags.
func (f *frameFlags) Validate() error {
	switch {
	case f.isSheet():
	case f.Frames != 0:
		return errors.New("--frames needs --frame-size")
	case f.Margin != 0 || f.Spacing != 0:
		return errors.New("--margin and --spacing need --frame-size")
	}
	return nil
}

func (f *frameFlags) isSheet() bool { return f.FrameSize != definition.Size{} }

// read returns the frames of one or more pictures, or of a .def file.
func (f *frameFlags) read(s *session, j *job, sources ...files.Source) (*picture.Animation, error) {
	if sources[0].Ext() == ".def" {
		if *f != (frameFlags{}) {
			return nil, usagef("--frame-size is for a picture, as are --tag and --layer; a .def file gives its own frame_size")
		}
		return s.readDefined(j)
	}
	a, err := s.readFrames(j, sources, picture.Part{Tag: f.Tag, Layer: f.Layer})
	if err != nil || !f.isSheet() {
		return a, err
	}
	return a, a.CutGrid(picture.Grid{Cell: image.Point(f.FrameSize), Margin: int(f.Margin), Spacing: int(f.Spacing)}, int(f.Frames))
}

// resizeFlags scale the frames before their colours are mapped.
type resizeFlags struct {
	Resize *newSize `placeholder:"SIZE" help:"Scale each frame: 48x48, 48x or x48 to keep its shape, 50% or 1/2."`
	Filter string   `enum:"auto,sharp,smooth" default:"auto" help:"How to scale: ${enum}. Auto keeps pixel art sharp."`
}

// resize keeps the colour that stands for transparent out of the others. It asks for it only if it has to mix colours.
func (f resizeFlags) resize(a *picture.Animation, key func() (*palette.RGB, error)) error {
	if f.Resize == nil {
		return nil
	}
	size := f.Resize.of(a.Size())
	if size == a.Size() {
		return nil
	}
	if f.Filter == "sharp" || f.Filter == "auto" && a.IsPixelArt() {
		return a.ResizeSharply(size)
	}
	hole, err := key()
	if err != nil {
		return err
	}
	return a.ResizeSmoothly(size, hole)
}

// newSize is a factor, or a size of which one side may be 0.
type newSize struct {
	factor float64
	size   image.Point
}

func (n *newSize) UnmarshalText(text []byte) error {
	spelling := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(string(text))), "×", "x")
	if width, height, isSize := strings.Cut(spelling, "x"); isSize {
		x, errX := strconv.ParseUint(cmp.Or(width, "0"), 10, 15)
		y, errY := strconv.ParseUint(cmp.Or(height, "0"), 10, 15)
		if n.size = image.Pt(int(x), int(y)); errX == nil && errY == nil && x+y > 0 {
			return nil
		}
	} else {
		number, isPercent := strings.CutSuffix(spelling, "%")
		// A bare 48 might be a width, a factor or a percentage.
		if ratio, ok := new(big.Rat).SetString(number); ok && (isPercent || strings.ContainsAny(number, "./")) {
			if n.factor, _ = ratio.Float64(); isPercent {
				n.factor /= 100
			}
			if n.factor > 0 && n.factor <= bmp.MaxSide {
				return nil
			}
		}
	}
	return fmt.Errorf("expected a size such as 48x48, 48x or x48, or a factor such as 200%% or 1/2, found %.40q", text)
}

func (n *newSize) of(old image.Point) image.Point {
	factor := n.factor
	switch {
	case n.size.X > 0 && n.size.Y > 0:
		return n.size
	case n.size.X > 0:
		factor = float64(n.size.X) / float64(old.X)
	case n.size.Y > 0:
		factor = float64(n.size.Y) / float64(old.Y)
	}
	scaled := func(side int) int { return max(int(math.Round(float64(side)*factor)), 1) }
	return image.Pt(scaled(old.X), scaled(old.Y))
}
