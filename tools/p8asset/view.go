package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/gfx/window"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/viewer"
)

type viewCommand struct {
	File string `arg:"" help:"A picture, sprite, palette, table, tileset, map, font or unit profile."`
	frameFlags
	colorFlags
	cellFlag
}

func (c *viewCommand) Run(s *session) error {
	v, err := c.open(s)
	if err != nil {
		return err
	}
	return s.onMainThread(func() error {
		w, err := window.Open(window.Options{
			Title: files.OnDisk(c.File).Name() + " - p8asset", Size: image.Pt(1024, 640), MinSize: image.Pt(320, 200),
		})
		if errors.Is(err, window.ErrNoDisplay) {
			return fmt.Errorf("cannot open a window: %w", err)
		}
		if err != nil {
			return err
		}
		defer w.Close()
		return loop.RunIn(s.ctx, w, v, loop.Options{Rate: viewer.Rate})
	})
}

func (c *viewCommand) open(s *session) (*viewer.Viewer, error) {
	s.input = c.File
	j := &job{source: files.OnDisk(c.File)}
	subject, inGameColors, err := c.subject(s, j)
	if err != nil {
		return nil, files.Blame(c.File, err)
	}
	s.printWarnings(j)
	found, err := c.describer(s).Describe(j.source)
	return viewer.New(subject, oneLine(found.Line()), inGameColors), err
}
