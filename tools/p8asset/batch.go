package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// conversion says what a command reads and writes.
type conversion struct {
	in, out string
	from    []string // the extensions of its inputs
	to      []string // those of its main output, the first being used for folders; none if the output is a folder
}

// converter reads a job's input, and returns the files to write for it.
type converter func(*job) ([]files.Output, error)

// job is the conversion of one file.
type job struct {
	source   files.Source
	out      string
	warnings []string
	err      error
}

func (j *job) warnf(format string, args ...any) {
	j.warnings = append(j.warnings, j.source.String()+": "+fmt.Sprintf(format, args...))
}

// convert converts one file, or all files of a folder or zip.
func (s *session) convert(c conversion, convert converter) error {
	s.input = c.in
	if files.IsCollection(c.in) {
		return s.convertCollection(c, convert)
	}
	source := files.OnDisk(c.in)
	if !source.Exists() {
		return files.Blame(c.in, os.ErrNotExist)
	}
	out, err := c.outputFor(source)
	if err != nil {
		return err
	}
	if !slices.Contains(c.from, source.Ext()) && !slices.Contains(c.from, source.Format()) {
		return fmt.Errorf("%s: this command reads %s files", c.in, orList(c.from))
	}
	return s.doOne(&job{source: source, out: out}, convert)
}

func (s *session) doOne(j *job, convert converter) error {
	s.do(j, convert)
	s.printWarnings(j)
	return j.err
}

func (s *session) do(j *job, convert converter) {
	outputs, err := convert(j)
	if err == nil {
		err = s.writer.Write(s.ctx, outputs...)
	}
	j.err = files.Blame(j.source.String(), err)
}

func (s *session) printWarnings(j *job) {
	if j.err == nil {
		for _, warning := range j.warnings {
			s.warn(warning)
		}
	}
}

func (s *session) convertCollection(c conversion, convert converter) error {
	if err := checkFolderName(c.out); err != nil {
		return err
	}
	listing, err := listSome(c.in, c.from)
	if err != nil {
		return err
	}
	defer listing.Close()
	listing.Sources = s.withoutOriginals(listing.Sources)
	jobs := make([]*job, len(listing.Sources))
	for i, source := range listing.Sources {
		jobs[i] = &job{source: source, out: c.inFolder(source)}
	}
	s.doAll(jobs, convert)
	if err := context.Cause(s.ctx); err != nil {
		return err
	}
	for _, j := range jobs {
		s.printWarnings(j)
	}
	failed := slices.DeleteFunc(jobs, func(j *job) bool { return j.err == nil })
	for _, j := range failed {
		report(s.stderr, j.err)
	}
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d files failed", len(failed), len(listing.Sources))
	}
	return nil
}

// listSome is files.List without the bystanders, and finding nothing is an error.
func listSome(root string, extensions []string) (*files.Listing, error) {
	listing, err := files.List(root, extensions...)
	if err != nil {
		return nil, err
	}
	if listing.Sources = slices.DeleteFunc(listing.Sources, func(s files.Source) bool { return isBystander(s, extensions) }); len(listing.Sources) == 0 {
		listing.Close()
		return nil, fmt.Errorf("%s: holds no %s file", root, orList(extensions))
	}
	return listing, nil
}

func (s *session) doAll(jobs []*job, convert converter) {
	bar := s.progressBar(len(jobs))
	queue := make(chan *job)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for j := range queue {
				s.do(j, convert)
				_ = bar.Add(1) // a bar that cannot be drawn spoils no file
			}
		})
	}
	for _, j := range jobs {
		if s.ctx.Err() == nil {
			queue <- j
		}
	}
	close(queue)
	workers.Wait()
}

// progressBar returns a bar that shows only on a terminal.
func (s *session) progressBar(total int) *progressbar.ProgressBar {
	file, ok := s.stderr.(*os.File)
	return progressbar.NewOptions(total,
		progressbar.OptionSetVisibility(ok && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetWriter(s.stderr),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
	)
}

func orList(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
