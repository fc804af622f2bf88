package main

import (
	"fmt"

	"github.com/panzer8/panzer8/tools/p8asset/internal/facts"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

type infoCommand struct {
	Files []string `arg:"" name:"file" help:"Files, folders or zips."`
	JSON  bool     `name:"json" help:"Print a JSON array with an object for each file."`
	frameFlags
}

// describer returns one that reads pictures as the flags say.
func (f *frameFlags) describer(s *session) facts.Describer {
	return facts.Describer{
		GamePalette: s.gamePalette,
		ReadPicture: func(source files.Source) (*picture.Animation, error) { return f.read(s, &job{source: source}, source) },
	}
}

func (c *infoCommand) Run(s *session) error {
	describer := c.describer(s)
	var failures []error
	objects := []map[string]any{}
	describe := func(source files.Source) {
		found, err := describer.Describe(source)
		switch {
		case err != nil:
			failures = append(failures, err)
		case c.JSON:
			object := found.Object()
			object["file"] = source.String()
			objects = append(objects, object)
		default:
			fmt.Fprintf(s.stdout, "%s\n%s", oneLine(source.String()), found)
		}
	}
	for _, name := range c.Files {
		if err := eachSource(name, facts.Extensions(), describe); err != nil {
			failures = append(failures, err)
		}
	}
	if c.JSON {
		if err := s.printJSON(objects); err != nil {
			return err
		}
	}
	for _, err := range failures {
		report(s.stderr, err)
	}
	if len(failures) > 0 {
		return errReported
	}
	return nil
}

// eachSource visits a file, or those files of a folder or zip that have one of the extensions.
func eachSource(name string, extensions []string, visit func(files.Source)) error {
	if !files.IsCollection(name) {
		visit(files.OnDisk(name))
		return nil
	}
	listing, err := listSome(name, extensions)
	if err != nil {
		return err
	}
	defer listing.Close()
	for _, source := range listing.Sources {
		visit(source)
	}
	return nil
}
