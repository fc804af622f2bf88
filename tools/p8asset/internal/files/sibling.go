package files

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/panzer8/panzer8/game/filename"
)

// tree is a file system whose folders are listed at most once in search of another spelling.
type tree struct {
	fs.FS
	listings sync.Map // for each folder, a map from folded names to real ones
}

// spelling returns a path as the file system spells it, or else unchanged.
func (t *tree) spelling(name string) string {
	if _, err := fs.Stat(t.FS, name); err == nil || path.Dir(name) == name {
		return name
	}
	dir := t.spelling(path.Dir(name))
	if spelled, ok := t.listing(dir)[filename.Fold(path.Base(name))]; ok {
		return path.Join(dir, spelled)
	}
	return name
}

func (t *tree) listing(dir string) map[string]string {
	if known, ok := t.listings.Load(dir); ok {
		return known.(map[string]string)
	}
	entries, _ := fs.ReadDir(t.FS, dir)
	names := make(map[string]string, len(entries))
	for _, entry := range slices.Backward(entries) {
		names[filename.Fold(entry.Name())] = entry.Name()
	}
	t.listings.Store(dir, names)
	return names
}

// Sibling returns the file at a path relative to s, however an editor or a system spelled it.
func (s Source) Sibling(name string) Source {
	if name = strings.ReplaceAll(name, `\`, "/"); !filepath.IsAbs(name) {
		name = path.Join(path.Dir(s.path), name)
	}
	s.path = s.tree.spelling(name)
	return s
}

// Load reads a file with a loader that may open the file's siblings too. Its errors name the file at fault.
func Load[T any](s Source, load func(fs.FS, string) (T, error)) (T, error) {
	value, err := load(siblings{s}, s.Name())
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		return value, Blame(s.Sibling(named.Path).String(), named.Err)
	}
	return value, Blame(s.String(), err)
}

// siblings is the files as seen from one of them. Unlike other file systems, it lets a path climb out of its folder.
type siblings struct{ of Source }

func (s siblings) Open(name string) (fs.File, error) {
	source := s.of.Sibling(name)
	content, err := source.Read()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return readFile{bytes.NewReader(content), source}, nil
}

// readFile is a file whose content has passed the checks of Source.Read.
type readFile struct {
	*bytes.Reader
	source Source
}

func (f readFile) Stat() (fs.FileInfo, error) { return fs.Stat(f.source.tree.FS, f.source.path) }
func (readFile) Close() error                 { return nil }
