package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/panzer8/panzer8/gfx/internal/picture"
)

const (
	maxJSONSize = 32 << 20
	maxTagSteps = 1 << 20 // in all tags together
)

var errTooManySteps = fmt.Errorf("the tags play more than the limit of %d frames", maxTagSteps)

// Layout is what Aseprite's JSON file says, for a program that reads the picture itself. A game calls [LoadAseprite].
type Layout struct {
	Picture string // its path in the file system
	Cells   []Cell
	Tags    []Tag
}

// Cell is one frame of a [Layout].
type Cell struct {
	Area     image.Rectangle // on the picture
	At       image.Point     // where Area goes in the frame
	Size     image.Point     // of the frame before it was trimmed
	Duration time.Duration
}

// Tag is a named run of frames.
type Tag struct {
	Name      string
	From, To  int    // counted from 0; both are played
	Direction string // "forward" or "", "reverse", "pingpong" or "pingpong_reverse"
	Repeat    int    // 0 is for ever
}

// LoadLayout reads the JSON file of [LoadAseprite], with the same limits, and leaves the picture unread.
func LoadLayout(fsys fs.FS, name string) (*Layout, error) {
	text, err := picture.ReadFile(fsys, name, maxJSONSize)
	if err != nil {
		return nil, err
	}
	file, err := parseAseprite(text)
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	layout, err := file.layout()
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	layout.Picture = picturePath(fsys, name, file.Meta.Image)
	return layout, nil
}

// picturePath finds the picture that a JSON file names. Aseprite may write where it was on the artist's disk, or nothing.
func picturePath(fsys fs.FS, jsonPath, named string) string {
	if named == "" {
		return strings.TrimSuffix(jsonPath, path.Ext(jsonPath)) + ".png"
	}
	named = strings.ReplaceAll(named, `\`, "/")
	asNamed := path.Join(path.Dir(jsonPath), named)
	if _, err := fs.Stat(fsys, asNamed); err == nil {
		return asNamed
	}
	return path.Join(path.Dir(jsonPath), path.Base(named))
}

func (f *asepriteFile) layout() (*Layout, error) {
	layout, pixels := new(Layout), 0
	for i, frame := range f.Frames {
		cell, err := frame.cell()
		if err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
		if pixels += cell.Size.X * cell.Size.Y; pixels > picture.MaxPixels {
			return nil, fmt.Errorf("the frames hold more than the limit of %d pixels", picture.MaxPixels)
		}
		layout.Cells = append(layout.Cells, cell)
	}
	for _, tag := range f.Meta.FrameTags {
		repeat, err := tag.repeat()
		if err != nil {
			return nil, fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		layout.Tags = append(layout.Tags, Tag{tag.Name, tag.From, tag.To, tag.Direction, repeat})
	}
	return layout, nil
}

func (f *asepriteFrame) cell() (Cell, error) {
	const usualDuration = 100
	if f.Rotated {
		return Cell{}, errors.New("it is rotated on the sheet; export it upright")
	}
	area, kept := f.Frame.rectangle(), cmp.Or(f.SpriteSourceSize, asepriteBox{W: f.Frame.W, H: f.Frame.H}).rectangle()
	size, innerPadding := cmp.Or(f.SourceSize, f.Frame).rectangle().Size(), area.Size().Sub(kept.Size()).Div(2)
	duration := time.Duration(cmp.Or(f.Duration, usualDuration)) * time.Millisecond
	return Cell{area, kept.Min.Sub(innerPadding), size, duration}, picture.CheckSize(size)
}

// Play returns which of a number of frames the tag shows, in order, and how often they play, as in [Animation].
func (t Tag) Play(frames int) (numbers []int, repeat int, err error) {
	if t.From < 0 || t.From > t.To || t.To >= frames {
		return nil, 0, fmt.Errorf("it runs from frame %d to %d, and the sheet has 0 to %d", t.From, t.To, frames-1)
	}
	last, repeat := min(t.To-t.From, maxTagSteps), t.Repeat
	steps, start := last+1, 0 // along a path that bounces between the first frame and the last
	switch strings.ToLower(t.Direction) {
	case "", "forward":
	case "reverse":
		start = last
	case "pingpong_reverse":
		start = last
		fallthrough
	case "pingpong":
		steps = max(2*last, 1)
		if repeat > 0 && last > 0 { // Aseprite counts each way as one repeat
			steps, repeat = min(repeat, maxTagSteps/last+1)*last+1, 1
		}
	default:
		return nil, 0, fmt.Errorf("the direction %q is none of forward, reverse, pingpong and pingpong_reverse", t.Direction)
	}
	if steps > maxTagSteps {
		return nil, 0, errTooManySteps
	}
	numbers = make([]int, steps)
	for i := range numbers {
		along := (start + i) % max(2*last, 1)
		numbers[i] = t.From + min(along, 2*last-along)
	}
	return numbers, repeat, nil
}
