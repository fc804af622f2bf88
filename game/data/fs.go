package data

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/panzer8/panzer8/game/filename"
)

// MaxFileSize is the size in bytes of the largest file that a Set opens. It keeps a zip from expanding without limit.
const MaxFileSize = 80 << 20

const maxNameLength = 1024

// Open opens the topmost file of the given name, in any letter case. A folder lists the files of all layers.
func (s *Set) Open(name string) (fs.File, error) {
	file, err := s.open(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return file, nil
}

func (s *Set) open(name string) (fs.File, error) {
	if !fs.ValidPath(name) || len(name) > maxNameLength {
		return nil, fs.ErrInvalid
	}
	l, spelling, info := s.find(name)
	switch {
	case info == nil:
		return nil, fs.ErrNotExist
	case info.IsDir():
		entries, err := s.merge(name)
		return &folder{info, entries}, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a plain file")
	case info.Size() > MaxFileSize || info.Size() < 0:
		return nil, fmt.Errorf("larger than %d MiB, the limit for a data file", MaxFileSize>>20)
	}
	return l.files.Open(spelling)
}

// find returns the topmost layer that has the name, or a nil FileInfo.
func (s *Set) find(name string) (layer, string, fs.FileInfo) {
	for _, l := range s.layers {
		if spelling, info, ok := l.find(name); ok {
			return l, spelling, info
		}
	}
	return layer{}, "", nil
}

// locate returns where a file really is, for a message.
func (s *Set) locate(name string) string {
	if l, spelling, info := s.find(name); info != nil {
		return filepath.Join(l.source, spelling)
	}
	return name
}

// merge lists a folder of all layers, sorted by name.
func (s *Set) merge(dir string) ([]fs.DirEntry, error) {
	var merged []fs.DirEntry
	listed := make(map[string]bool)
	for _, l := range s.layers {
		spelling, info, ok := l.find(dir)
		if !ok || !info.IsDir() {
			continue
		}
		entries, err := fs.ReadDir(l.files, spelling)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if folded := filename.Fold(entry.Name()); !listed[folded] {
				listed[folded] = true
				merged = append(merged, entry)
			}
		}
	}
	slices.SortFunc(merged, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return merged, nil
}

// List returns the paths of the files in dir that have an extension such as ".pak", sorted. A missing folder has none.
func (s *Set) List(dir, extension string) []string {
	entries, _ := fs.ReadDir(s, dir)
	var paths []string
	for _, entry := range entries {
		if isVisibleFile(entry, extension) {
			paths = append(paths, path.Join(dir, norm.NFC.String(entry.Name())))
		}
	}
	return paths
}

// names is like List, but gives names without folder or extension, sorted regardless of letter case.
func (s *Set) names(dir, extension string) []string {
	names := s.List(dir, extension)
	for i, file := range names {
		names[i] = path.Base(file[:len(file)-len(extension)])
	}
	sortNames(names)
	return names
}

// folder is an open folder of a Set.
type folder struct {
	info   fs.FileInfo
	unread []fs.DirEntry
}

func (f *folder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (*folder) Read([]byte) (int, error)     { return 0, errors.New("is a folder") }
func (*folder) Close() error                 { return nil }

func (f *folder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n:n]
	f.unread = f.unread[n:]
	return entries, nil
}
