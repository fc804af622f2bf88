package sheet

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/picture"
	"github.com/panzer8/panzer8/palette"
)

// LoadAseprite reads the JSON file that Aseprite's Export Sprite Sheet writes, as a hash or an array, and the picture that it
// names, as [LoadPicture] does. Trimmed frames get their full size back. The file may hold 32 MiB, and its tags a million frames.
func LoadAseprite(fsys fs.FS, name string, colors *palette.Palette) (*Sheet, error) {
	layout, err := LoadLayout(fsys, name)
	if err != nil {
		return nil, err
	}
	whole, err := LoadPicture(fsys, layout.Picture, colors)
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	s, err := layout.cut(whole)
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	s.file = name
	return s, nil
}

// Tag returns the animation that has a name in Aseprite, with its durations, direction and repeats.
// The name "" gives all frames. For an unknown name, the error lists those that there are.
func (s *Sheet) Tag(name string) (Animation, error) {
	a, found := s.tags[name]
	if !found {
		return a, fmt.Errorf("%s has no tag %q, only %q", cmp.Or(s.file, "the sheet"), name, slices.Sorted(maps.Keys(s.tags)))
	}
	a.Frames = slices.Clone(a.Frames)
	return a, nil
}

func (l *Layout) cut(whole *gfx.Surface) (*Sheet, error) {
	s := new(Sheet)
	var timeline []Frame
	for i, cell := range l.Cells {
		if !cell.Area.In(whole.Bounds()) {
			return nil, fmt.Errorf("frame %d: %v is outside the picture of %d x %d", i, cell.Area, whole.Width(), whole.Height())
		}
		full := gfx.NewSurface(cell.Size.X, cell.Size.Y)
		full.Key = whole.Key
		full.Fill(full.Key)
		full.Blit(whole.Sub(cell.Area), cell.At)
		s.sprites = append(s.sprites, full.Sprite())
		timeline = append(timeline, Frame{s.sprites[i], cell.Duration})
	}
	s.tags = map[string]Animation{"": {Frames: timeline}}
	room := maxTagSteps
	for _, tag := range slices.Backward(l.Tags) { // so that the first of two with one name wins, as in Aseprite
		numbers, repeat, err := tag.Play(len(timeline))
		if room -= len(numbers); room < 0 {
			err = errTooManySteps
		}
		if err != nil {
			return nil, fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		a := Animation{Frames: make([]Frame, len(numbers)), Repeat: repeat}
		for i, number := range numbers {
			a.Frames[i] = timeline[number]
		}
		s.tags[tag.Name] = a
	}
	return s, nil
}
