package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/picture"
	"github.com/panzer8/panzer8/palette"
)

const (
	maxJSONSize = 32 << 20
	maxTagSteps = 1 << 20 // in all tags together
)

// LoadAseprite reads the JSON file that Aseprite's Export Sprite Sheet writes, as a hash or an array, and the picture that it
// names, as [LoadPicture] does. Trimmed frames get their full size back. The file may hold 32 MiB, and its tags a million frames.
func LoadAseprite(fsys fs.FS, name string, colors *palette.Palette) (*Sheet, error) {
	text, err := picture.ReadFile(fsys, name, maxJSONSize)
	if err != nil {
		return nil, err
	}
	file, err := parseAseprite(text)
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	whole, err := LoadPicture(fsys, picturePath(fsys, name, file.Meta.Image), colors)
	if err != nil {
		return nil, picture.Blame(name, err)
	}
	s, err := file.cut(whole)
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

func (f *asepriteFile) cut(whole *gfx.Surface) (*Sheet, error) {
	s, pixels := new(Sheet), 0
	var timeline []Frame
	for i, frame := range f.Frames {
		sprite, err := frame.cut(whole)
		if err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
		if pixels += sprite.Size().X * sprite.Size().Y; pixels > picture.MaxPixels {
			return nil, fmt.Errorf("the frames hold more than the limit of %d pixels", picture.MaxPixels)
		}
		const usualDuration = 100
		s.sprites = append(s.sprites, sprite)
		timeline = append(timeline, Frame{sprite, time.Duration(cmp.Or(frame.Duration, usualDuration)) * time.Millisecond})
	}
	s.tags = map[string]Animation{"": {Frames: timeline}}
	room := maxTagSteps
	for _, tag := range slices.Backward(f.Meta.FrameTags) { // so that the first of two with one name wins, as in Aseprite
		a, err := tag.animation(timeline, room)
		if err != nil {
			return nil, fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		s.tags[tag.Name], room = a, room-len(a.Frames)
	}
	return s, nil
}

func (f *asepriteFrame) cut(whole *gfx.Surface) (*gfx.Sprite, error) {
	area, kept := f.Frame.rectangle(), cmp.Or(f.SpriteSourceSize, asepriteBox{W: f.Frame.W, H: f.Frame.H}).rectangle()
	size := cmp.Or(f.SourceSize, f.Frame).rectangle().Size()
	if f.Rotated {
		return nil, errors.New("it is rotated on the sheet; export it upright")
	}
	if !area.In(whole.Bounds()) {
		return nil, fmt.Errorf("%v is outside the picture of %d x %d", area, whole.Width(), whole.Height())
	}
	if err := picture.CheckSize(size); err != nil {
		return nil, err
	}
	full := gfx.NewSurface(size.X, size.Y)
	full.Key = whole.Key
	full.Fill(full.Key)
	innerPadding := area.Size().Sub(kept.Size()).Div(2)
	full.Blit(whole.Sub(area), kept.Min.Sub(innerPadding))
	return full.Sprite(), nil
}

// animation returns what a tag plays, if that is at most room frames.
func (t *asepriteTag) animation(timeline []Frame, room int) (Animation, error) {
	if t.From < 0 || t.From > t.To || t.To >= len(timeline) {
		return Animation{}, fmt.Errorf("it runs from frame %d to %d, and the sheet has 0 to %d", t.From, t.To, len(timeline)-1)
	}
	repeat, err := t.repeat()
	if err != nil {
		return Animation{}, err
	}
	last := t.To - t.From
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
			steps, repeat = min(repeat, room/last+1)*last+1, 1
		}
	default:
		return Animation{}, fmt.Errorf("the direction %q is none of forward, reverse, pingpong and pingpong_reverse", t.Direction)
	}
	if steps > room {
		return Animation{}, fmt.Errorf("the tags play more than the limit of %d frames", maxTagSteps)
	}
	a := Animation{Frames: make([]Frame, steps), Repeat: repeat}
	for i := range a.Frames {
		along := (start + i) % max(2*last, 1)
		a.Frames[i] = timeline[t.From+min(along, 2*last-along)]
	}
	return a, nil
}
