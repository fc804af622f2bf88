package manifest

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

// Fetch returns the content of a bundle, uncompressed. It may take its time.
type Fetch func(name string) ([]byte, error)

// FS returns the files of an index. They can be listed at once, though not through an opened folder.
// The first to open one waits for its bundle. Several goroutines may use the result.
func (index Index) FS(fetch Fetch) fs.FS {
	files := tree{".": {name: "."}}
	for _, bundle := range index.Bundles {
		holder := &lazyBundle{name: bundle.Name, fetch: fetch}
		for _, file := range bundle.Files {
			files.add(file.Path, &entry{bundle: holder, offset: holder.size, size: file.Size})
			holder.size += file.Size
		}
	}
	for _, folder := range files {
		slices.SortFunc(folder.children, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	}
	return files
}

// lazyBundle is fetched when it is first needed. A failure is not kept, so that the user can try again.
type lazyBundle struct {
	name  string
	size  int
	fetch Fetch

	mutex   sync.Mutex
	content []byte
}

func (b *lazyBundle) load() ([]byte, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.content != nil {
		return b.content, nil
	}
	content, err := b.fetch(b.name)
	if err != nil {
		return nil, err
	}
	if len(content) != b.size {
		return nil, fmt.Errorf("the bundle %s has %d bytes where its index says %d", b.name, len(content), b.size)
	}
	b.content = content
	return content, nil
}

// tree holds every file and folder by its path.
type tree map[string]*entry

func (t tree) add(name string, e *entry) {
	e.name, t[name] = path.Base(name), e
	parent := path.Dir(name)
	if t[parent] == nil {
		t.add(parent, &entry{})
	}
	t[parent].children = append(t[parent].children, fs.FileInfoToDirEntry(e))
}

func (t tree) find(operation, name string) (*entry, error) {
	if e := t[name]; e != nil {
		return e, nil
	}
	return nil, &fs.PathError{Op: operation, Path: name, Err: fs.ErrNotExist}
}

func (t tree) Stat(name string) (fs.FileInfo, error) {
	e, err := t.find("stat", name)
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (t tree) ReadDir(name string) ([]fs.DirEntry, error) {
	e, err := t.find("readdir", name)
	if err != nil {
		return nil, err
	}
	return slices.Clone(e.children), nil
}

func (t tree) Open(name string) (fs.File, error) {
	e, err := t.find("open", name)
	if err != nil {
		return nil, err
	}
	var content []byte
	if !e.IsDir() {
		if content, err = e.bundle.load(); err != nil {
			return nil, err
		}
	}
	return openFile{bytes.NewReader(content[e.offset:][:e.size]), e}, nil
}

// entry is a file, or without a bundle a folder.
type entry struct {
	name         string
	bundle       *lazyBundle
	offset, size int
	children     []fs.DirEntry
}

func (e *entry) Name() string     { return e.name }
func (e *entry) Size() int64      { return int64(e.size) }
func (e *entry) IsDir() bool      { return e.bundle == nil }
func (*entry) ModTime() time.Time { return time.Time{} }
func (*entry) Sys() any           { return nil }

func (e *entry) Mode() fs.FileMode {
	if e.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

type openFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (openFile) Close() error                 { return nil }
