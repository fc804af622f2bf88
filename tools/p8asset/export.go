package main

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

type exportCommand struct {
	Paths  []string `arg:"" optional:"" name:"path" help:"What to copy, such as units or 'maps/Wall.*'; by default, all."`
	Output string   `short:"o" required:"" placeholder:"DIR" help:"The folder to write to."`
}

func (c *exportCommand) Run(s *session) error {
	set, err := s.gameData()
	if err != nil {
		return err
	}
	roots, err := c.roots(set)
	if err != nil {
		return err
	}
	names, err := files.Walk(set, roots...)
	if err != nil {
		return err
	}
	outputs := make([]files.Output, len(names))
	for i, name := range names {
		outputs[i] = files.Output{Path: filepath.Join(c.Output, name), Write: func(w io.Writer) error {
			content, err := fs.ReadFile(set, name)
			if err == nil {
				_, err = w.Write(content)
			}
			return err
		}}
	}
	return s.writer.Write(s.ctx, outputs...)
}

// roots returns the files and folders to copy. By default they leave out the settings and logs in ~/.netpanzer.
func (c *exportCommand) roots(set *data.Set) (roots []string, err error) {
	if len(c.Paths) == 0 {
		return slices.DeleteFunc(data.Folders(), func(dir string) bool {
			_, err := fs.Stat(set, dir)
			return err != nil
		}), nil
	}
	for _, pattern := range c.Paths {
		matches, err := fs.Glob(set, path.Clean(filepath.ToSlash(pattern)))
		if err != nil {
			return nil, usagef("%s: %w", pattern, err)
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("%s: the game's data has no such file", pattern)
		}
		roots = append(roots, matches...)
	}
	return roots, nil
}
