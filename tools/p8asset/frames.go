package main

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/tools/p8asset/internal/definition"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// framesOrDefinition returns the one .def among the sources, or else all of them sorted by number.
func framesOrDefinition(sources []files.Source) ([]files.Source, error) {
	definitions := slices.DeleteFunc(slices.Clone(sources), func(s files.Source) bool { return s.Ext() != ".def" })
	switch len(definitions) {
	case 0:
		return sortedByNumber(sources), nil
	case 1:
		return definitions, nil
	}
	return nil, usagef("%s and %s cannot make one PAK; pack their folder to a folder", definitions[0], definitions[1])
}

// sortedByNumber puts Name_2 before Name_10.
func sortedByNumber(sources []files.Source) []files.Source {
	digits := regexp.MustCompile(`[0-9]+`)
	key := func(s files.Source) string {
		return digits.ReplaceAllStringFunc(strings.ToLower(s.String()), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(sources, func(a, b files.Source) int { return strings.Compare(key(a), key(b)) })
	return sources
}

// readPicture reads a picture for a job, and passes on its warnings.
func (s *session) readPicture(j *job, source files.Source) (*picture.Animation, error) {
	return s.readPart(j, source, picture.Part{})
}

func (s *session) readPart(j *job, source files.Source, part picture.Part) (*picture.Animation, error) {
	a, err := part.Read(source, s.gamePalette)
	if err != nil {
		return nil, err
	}
	for _, warning := range a.Warnings {
		j.warnings = append(j.warnings, source.String()+": "+warning)
	}
	return a, nil
}

// readFrames joins pictures of equal size into one animation.
func (s *session) readFrames(j *job, sources []files.Source, part picture.Part) (*picture.Animation, error) {
	all, err := s.readPart(j, sources[0], part)
	if err != nil {
		return nil, err
	}
	for _, source := range sources[1:] {
		next, err := s.readPart(j, source, part)
		if err != nil {
			return nil, err
		}
		if got, want := next.Size(), all.Size(); got != want {
			return nil, files.Blame(source.String(), fmt.Errorf("%d x %d pixels, but %s has %d x %d; all frames must be the same size",
				got.X, got.Y, sources[0].Name(), want.X, want.Y))
		}
		all.Frames = append(all.Frames, next.Frames...)
		if err := picture.CheckSize(all.Size(), len(all.Frames)); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// readDefined reads the animation that a job's .def file describes.
func (s *session) readDefined(j *job) (*picture.Animation, error) {
	source := j.source
	def, err := definition.Read(source)
	if err != nil {
		return nil, err
	}
	sources := []files.Source{source.Sibling(def.FrameFile(0))}
	for i := 1; i < def.Frames && !def.IsSheet() && sources[i-1].Exists(); i++ {
		sources = append(sources, source.Sibling(def.FrameFile(i)))
	}
	if next := source.Sibling(def.FrameFile(def.Frames)); strings.Contains(def.Pictures, definition.NumberMark) && next.Exists() {
		j.warnf("%s is left out, since frames is %d", next.Name(), def.Frames)
	}
	a, err := s.readFrames(j, sources, picture.Part{})
	if err != nil {
		return nil, err
	}
	a.FPS, a.Offset = float32(def.FPS), image.Point(def.Offset)
	if def.IsSheet() {
		err = files.Blame(sources[0].String(), a.Cut(image.Point(def.FrameSize), def.Frames))
	} else if len(a.Frames) != def.Frames {
		err = fmt.Errorf("frames is %d, but the pictures hold %d", def.Frames, len(a.Frames))
	}
	return a, err
}
