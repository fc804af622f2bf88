package viewer

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Subject is what a Viewer shows. It is asked pixel by pixel, so that a map need never be one picture.
type Subject struct {
	Size   image.Point
	Frames int
	FPS    float32 // 0 leaves the pace to the viewer
	Colors palette.Palette
	// At returns a pixel, and whether there is one.
	At    func(frame int, p image.Point) (index palette.Index, opaque bool)
	Marks []Mark
	// Describe, if set, says what lies at a point, such as a tile's number.
	Describe func(p image.Point) string

	spare []palette.Index // entries that no pixel uses
}

// Mark is a labelled outline.
type Mark struct {
	Area  image.Rectangle
	Label string
}

// FromSurface returns the frames of a surface as a subject. Its Key is transparent or not.
func FromSurface(s *gfx.Surface, colors *palette.Palette, transparent bool) *Subject {
	frames := make([]*gfx.Surface, s.Frames())
	var used [palette.Size]bool
	for i := range frames {
		frames[i] = s.Frame(i)
		for y := range s.Height() {
			for _, index := range frames[i].Row(y) {
				used[index] = !transparent || index != s.Key
			}
		}
	}
	subject := &Subject{Size: s.Size(), Frames: len(frames), FPS: s.FPS, Colors: *colors}
	subject.At = func(frame int, p image.Point) (palette.Index, bool) {
		index := frames[frame].At(p.X, p.Y)
		return index, !transparent || index != s.Key
	}
	for index, isUsed := range used {
		if !isUsed {
			subject.spare = append(subject.spare, palette.Index(index))
		}
	}
	return subject
}

// OwnColors is how many colours a viewer would like a picture to leave it, for what it draws around and behind.
const OwnColors = 3

// fit returns the subject's palette with the wanted colours in its spare entries, or else their nearest.
func (s *Subject) fit(wanted [OwnColors]palette.RGB) (colors palette.Palette, indices [OwnColors]palette.Index) {
	colors = s.Colors
	for i, c := range wanted {
		if i < len(s.spare) {
			colors[s.spare[i]] = c
		}
		indices[i] = colors.Nearest(c)
	}
	return colors, indices
}
