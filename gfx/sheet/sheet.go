// Package sheet loads pictures, sprite sheets and Aseprite's animations from an [fs.FS], such as an embed.FS.
//
// Pictures are PNG or BMP files of up to 16,777,216 pixels, and a sheet has up to 65,536 frames with that many pixels in all.
// The error for a bad file is an [fs.PathError], which names the file and the cause.
//
// The loaders take the game's palette as colors: see [LoadPicture]. What they return may be shared by goroutines.
package sheet

import (
	"fmt"
	"image"
	"io/fs"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/picture"
	"github.com/panzer8/panzer8/palette"
)

const maxFrames = 1 << 16

// LoadPalette returns the colours of an indexed picture. Indices past its last colour are black.
func LoadPalette(fsys fs.FS, name string) (*palette.Palette, error) {
	return picture.Palette(fsys, name)
}

// LoadPicture reads a picture. Its transparent pixels get the surface's Key: those that are less than half opaque, or in an
// indexed picture whose palette has no such entry, those of index 0.
//
// If colors is nil, the picture must be indexed, and keeps its indices. Otherwise a pixel keeps its index where both palettes
// agree on the colour, and all others get the nearest of colors. Should that use up all 256, the rarest makes way for the Key.
func LoadPicture(fsys fs.FS, name string, colors *palette.Palette) (*gfx.Surface, error) {
	return picture.Load(fsys, name, colors, nil)
}

// Grid says where the frames lie on a sheet, in pixels.
type Grid struct {
	Width, Height int // of a frame
	Margin        int // above and left of the first frame
	Spacing       int // between frames
}

// Sheet is a row of sprites, numbered from 0. The zero Sheet has none.
type Sheet struct {
	sprites []*gfx.Sprite
	file    string               // of an Aseprite sheet
	tags    map[string]Animation // likewise
}

// Load reads a picture as [LoadPicture] does, and cuts it as [Cut] does.
func Load(fsys fs.FS, name string, grid Grid, colors *palette.Palette) (*Sheet, error) {
	whole, err := LoadPicture(fsys, name, colors)
	if err != nil {
		return nil, err
	}
	s, err := Cut(whole, grid)
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	return s, nil
}

// Cut copies the frames out of a picture, in reading order. Pixels of its Key are holes.
// There may be blank room to the right and below, but a frame that is cut short is an error, since the grid is then likely wrong.
func Cut(whole *gfx.Surface, grid Grid) (*Sheet, error) {
	size, margin := image.Pt(grid.Width, grid.Height), image.Pt(grid.Margin, grid.Margin)
	if min(size.X, size.Y) < 1 || min(grid.Margin, grid.Spacing) < 0 || max(size.X, size.Y, grid.Margin, grid.Spacing) > gfx.MaxSide {
		return nil, fmt.Errorf("the grid %+v needs frames of 1 to %d a side, and a margin and spacing of 0 to %[2]d", grid, gfx.MaxSide)
	}
	step := size.Add(image.Pt(grid.Spacing, grid.Spacing))
	room := whole.Size().Sub(margin).Add(step).Sub(size)
	columns, rows := room.X/step.X, room.Y/step.Y
	// What lies past this is neither a frame nor the border of one.
	end := margin.Add(image.Pt(columns*step.X, rows*step.Y)).Add(margin)
	switch {
	case columns < 1 || rows < 1:
		return nil, fmt.Errorf("%d x %d pixels are too few for one frame of the grid %+v", whole.Width(), whole.Height(), grid)
	case columns*rows > maxFrames:
		return nil, fmt.Errorf("%d frames are more than the limit of %d", columns*rows, maxFrames)
	case hasInkPast(whole, image.Pt(end.X, 0)) || hasInkPast(whole, image.Pt(0, end.Y)):
		return nil, fmt.Errorf("%d x %d pixels do not divide into the grid %+v", whole.Width(), whole.Height(), grid)
	}
	s := &Sheet{sprites: make([]*gfx.Sprite, columns*rows)}
	for i := range s.sprites {
		corner := margin.Add(image.Pt(i%columns*step.X, i/columns*step.Y))
		s.sprites[i] = whole.Sub(image.Rectangle{Min: corner, Max: corner.Add(size)}).Sprite()
	}
	return s, nil
}

func hasInkPast(whole *gfx.Surface, corner image.Point) bool {
	return !whole.Sub(image.Rectangle{Min: corner, Max: whole.Size()}).Sprite().Spans().OpaqueBounds().Empty()
}

// Frames returns the number of frames.
func (s *Sheet) Frames() int { return len(s.sprites) }

// Frame returns one frame. Frame numbers wrap, in both directions.
func (s *Sheet) Frame(number int) *gfx.Sprite {
	count := len(s.sprites)
	if count == 0 {
		return nil
	}
	return s.sprites[(number%count+count)%count]
}

// Loop returns an endless animation that shows each of the numbered frames for the same time. No numbers means all frames.
func (s *Sheet) Loop(each time.Duration, numbers ...int) Animation {
	var a Animation
	for _, number := range numbers {
		a.Frames = append(a.Frames, Frame{s.Frame(number), each})
	}
	if len(numbers) == 0 {
		for _, sprite := range s.sprites {
			a.Frames = append(a.Frames, Frame{sprite, each})
		}
	}
	return a
}
