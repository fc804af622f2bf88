package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
)

// session is what the commands of one run share. The game's data is opened only if a command asks for it.
type session struct {
	settings
	ctx            context.Context
	stdout, stderr io.Writer
	writer         files.Writer

	gameData    func() (*data.Set, error)
	gamePalette func() (*palette.Palette, error)
	opened      *data.Set
	kits        memo[*sketch.Kit] // by the file names of tilesets
	mainThread  chan func()
	input       string // the file or folder that is being converted
}

func newSession(ctx context.Context, given settings, stdout, stderr io.Writer) *session {
	s := &session{settings: given, ctx: ctx, stdout: stdout, stderr: stderr, writer: files.Writer{Force: given.Force}}
	s.mainThread = make(chan func())
	s.gameData = sync.OnceValues(func() (set *data.Set, err error) {
		s.opened, err = data.Open(data.Options{Paths: s.Data})
		return s.opened, err
	})
	s.gamePalette = sync.OnceValues(s.loadPalette)
	return s
}

// runInterruptibly runs a command and closes the session. On Ctrl + C it abandons the command wherever it is, and waits
// only for its output to be taken back.
func (s *session) runInterruptibly(command func(*session) error) error {
	defer s.writer.Close()
	done := make(chan error, 1)
	go func() {
		err := command(s)
		s.close()
		done <- err
	}()
	for {
		select {
		case work := <-s.mainThread:
			work()
		case err := <-done:
			return err
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
	}
}

// onMainThread runs work on the goroutine of runInterruptibly, since a window can be used from no other.
func (s *session) onMainThread(work func() error) error {
	result := make(chan error, 1)
	s.mainThread <- func() { result <- work() }
	return <-result
}

func (s *session) close() {
	if s.opened != nil {
		_ = s.opened.Close() // it was only read
	}
}

func (s *session) loadPalette() (*palette.Palette, error) {
	if s.Palette != "" {
		act, err := swatch.Read(files.OnDisk(s.Palette), func(warning string) { s.warn(s.Palette + ": " + warning) })
		if err != nil {
			return nil, err
		}
		return &act.Palette, nil
	}
	set, err := s.gameData()
	if err != nil {
		return nil, err
	}
	p, err := set.Palette()
	if err == nil && len(s.Data) == 0 && s.input != "" {
		s.warnOfOtherPalette(p)
	}
	return p, err
}

// warnOfOtherPalette catches a forgotten --data, which would give wrong colours without any error.
func (s *session) warnOfOtherPalette(used *palette.Palette) {
	for dir, _ := filepath.Abs(s.input); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		own, err := files.Decode(files.OnDisk(filepath.Join(dir, "wads", "netp.act")), palette.DecodeACT)
		if err == nil && own.Palette != *used {
			s.warn(fmt.Sprintf("%s has a palette of its own, which is used only if you name that folder with --data", dir))
			return
		}
	}
}

func (s *session) warn(message string) {
	fmt.Fprintf(s.stderr, "p8asset: warning: %s\n", oneLine(message))
}

func (s *session) printJSON(value any) error {
	encoder := json.NewEncoder(s.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// oneLine keeps a message, and the names in it that came from files, from breaking lines or steering the terminal.
func oneLine(message string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, strings.ReplaceAll(message, "\n", "; "))
}
