package userdir

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing/fstest"
)

// Mirror makes files in memory last, as a browser's storage does. Each change is made whole or not at all.
type Mirror interface {
	// Replace removes the file old, which may be the same or missing, and stores content at path.
	Replace(old, path string, content []byte) error
	Append(path string, offset int, content []byte) error
	Remove(path string) error
}

// InMemory returns a Dir that begins with what a mirror holds, and tells that of every change. Both may be nil.
func InMemory(stored map[string][]byte, mirror Mirror) Dir {
	return In(newMemory(stored, mirror), "storage")
}

// Holding returns a file that exists only in memory, such as one that was dropped on the window.
func Holding(name string, content []byte) File {
	name = filepath.Base(strings.ToValidUTF8(name, "_"))
	return File{newMemory(map[string][]byte{name: content}, nil), name}
}

// memory is a Storage without a disk. A file's content is only ever added to, so those who read it need no lock.
type memory struct {
	mutex  sync.Mutex // never held while the mirror works, or a recording would keep a closing page from saving its game
	files  fstest.MapFS
	mirror Mirror
}

func newMemory(stored map[string][]byte, mirror Mirror) *memory {
	if mirror == nil {
		mirror = noMirror{}
	}
	m := &memory{files: fstest.MapFS{}, mirror: mirror}
	for path, content := range stored {
		m.files[path] = &fstest.MapFile{Data: content}
	}
	return m
}

func (m *memory) Open(path string) (fs.File, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.files.Open(filepath.ToSlash(path))
}

func (m *memory) Exists(path string) bool {
	_, err := m.Open(path)
	return err == nil
}

func (m *memory) List(folder string) (names []string, err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	entries, _ := m.files.ReadDir(filepath.ToSlash(folder)) // a missing folder is an empty one
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}

func (m *memory) Create(path string, _ fs.FileMode) (Draft, error) {
	return &memoryDraft{memory: m, path: filepath.ToSlash(path)}, nil
}

func (*memory) OpenLog(path string) (io.WriteCloser, error) {
	return nil, &fs.PathError{Op: "open", Path: path, Err: errors.ErrUnsupported}
}

func (m *memory) Rename(from, to string) error {
	from, to = filepath.ToSlash(from), filepath.ToSlash(to)
	file := m.find(from)
	if file == nil {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	return m.replace(from, to, file)
}

func (m *memory) find(path string) *fstest.MapFile {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.files[path]
}

func (m *memory) replace(old, path string, file *fstest.MapFile) error {
	if err := m.mirror.Replace(old, path, file.Data); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, old)
	m.files[path] = file
	return nil
}

func (m *memory) Remove(path string) error {
	path = filepath.ToSlash(path)
	err := fs.ErrNotExist
	if m.find(path) != nil {
		err = m.mirror.Remove(path)
	}
	if err != nil {
		return &fs.PathError{Op: "remove", Path: path, Err: err}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, path)
	return nil
}

type memoryDraft struct {
	memory    *memory
	path      string
	content   []byte
	published *fstest.MapFile // since Commit
}

func (d *memoryDraft) Write(p []byte) (int, error) {
	m := d.memory
	// As on a disk, what is added to a file that was removed or replaced meanwhile goes nowhere.
	if d.published != nil && m.find(d.path) == d.published {
		if err := m.mirror.Append(d.path, len(d.content), p); err != nil {
			return 0, &fs.PathError{Op: "write", Path: d.path, Err: err}
		}
	}
	d.content = append(d.content, p...)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if d.published != nil && m.files[d.path] == d.published {
		d.published = &fstest.MapFile{Data: d.content}
		m.files[d.path] = d.published
	}
	return len(p), nil
}

func (d *memoryDraft) Commit() error {
	d.published = &fstest.MapFile{Data: d.content}
	return d.memory.replace(d.path, d.path, d.published)
}

func (*memoryDraft) Close() error { return nil }

// noMirror lets files end with the program.
type noMirror struct{}

func (noMirror) Replace(string, string, []byte) error { return nil }
func (noMirror) Append(string, int, []byte) error     { return nil }
func (noMirror) Remove(string) error                  { return nil }
