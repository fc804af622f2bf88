// Package files finds a command's input on disk or in a zip, and writes its output whole or not at all.
package files

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/filename"
)

// MaxZipContent is the most bytes that the files of a zip may add up to.
const MaxZipContent = 1 << 30

// Source is an input file.
type Source struct {
	tree    *tree
	path    string // in tree
	archive string // the zip that tree is, if any
	// Folder is where the file lies below the folder or zip that was listed.
	Folder string
}

// disk is the whole file system. Unlike os.DirFS it takes any path that a user can type.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// OnDisk returns the file at a path.
func OnDisk(name string) Source { return In(disk{}, filepath.ToSlash(name)) }

// In returns a file of a file system.
func In(fsys fs.FS, name string) Source { return Source{tree: &tree{FS: fsys}, path: name} }

// Ext returns a path's extension in lower case, with its dot.
func Ext(name string) string { return strings.ToLower(filepath.Ext(name)) }

// Stem returns a path's last element without its extension.
func Stem(name string) string { return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)) }

// WithExt returns a path with another extension.
func WithExt(name, ext string) string { return strings.TrimSuffix(name, filepath.Ext(name)) + ext }

// String returns what messages call the file.
func (s Source) String() string { return filepath.Join(s.archive, s.path) }

// Name returns the file's name without its folder.
func (s Source) Name() string { return path.Base(s.path) }

// Ext returns the file's extension in lower case, with its dot.
func (s Source) Ext() string { return Ext(s.path) }

// Stem returns the file's name without folder or extension.
func (s Source) Stem() string { return Stem(s.path) }

// Exists reports whether there is such a file.
func (s Source) Exists() bool {
	_, err := fs.Stat(s.tree.FS, s.path)
	return err == nil
}

// Read returns the file's content, which is not empty, mislabelled or longer than data.MaxFileSize.
// Its errors do not name the file.
func (s Source) Read() ([]byte, error) {
	content, _, err := s.ReadAny()
	if actual := sniff(content); actual != "" && actual != s.Ext() {
		return nil, fmt.Errorf("the content is that of a %s file, not %s", actual, s.Ext())
	}
	return content, err
}

// ReadAny is Read for a caller that goes by the content. It also returns the file's Format.
func (s Source) ReadAny() (content []byte, format string, err error) {
	if err := s.checkReadable(); err != nil {
		return nil, "", err
	}
	content, err = fs.ReadFile(s.tree.FS, s.path)
	return content, identify(content, s.Ext()), cause(err)
}

// Format returns the usual extension of the format that the content has. Where that says nothing, it is the file's own.
func (s Source) Format() string { return identify(s.start(), s.Ext()) }

// start returns the first bytes, or none if the file cannot be read. Whoever reads all of it will say why.
func (s Source) start() []byte {
	if s.checkReadable() != nil {
		return nil
	}
	file, err := s.tree.Open(s.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, tellingSize))
	return start
}

func (s Source) checkReadable() error {
	info, err := fs.Stat(s.tree.FS, s.path)
	switch {
	case err != nil:
		return cause(err)
	case !info.Mode().IsRegular():
		return errors.New("not a plain file")
	case info.Size() == 0:
		return errors.New("the file is empty")
	case info.Size() > data.MaxFileSize:
		return fmt.Errorf("the file has %d bytes; the limit is %d MiB", info.Size(), data.MaxFileSize>>20)
	}
	return nil
}

// Decode reads a file with a decoder. Its errors name the file.
func Decode[T any](s Source, decode func(io.Reader) (T, error)) (value T, err error) {
	content, err := s.Read()
	if err == nil {
		value, err = decode(bytes.NewReader(content))
	}
	return value, Blame(s.String(), err)
}

// Listing is the files of a folder or zip.
type Listing struct {
	Sources []Source
	zip     *zip.ReadCloser
}

// IsCollection reports whether a path is a folder or a zip.
func IsCollection(name string) bool {
	info, err := os.Stat(name)
	return err == nil && (info.IsDir() || Ext(name) == ".zip")
}

// List finds the files of the given extensions in a folder or zip and all its subfolders. The caller must close the result.
func List(root string, extensions ...string) (*Listing, error) {
	listing, top := &Listing{}, OnDisk(filepath.Clean(root))
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		if listing.zip, err = openZip(root); err != nil {
			return nil, Blame(root, err)
		}
		top = Source{tree: &tree{FS: listing.zip}, path: ".", archive: root}
	}
	err := walkVisible(top.tree.FS, top.path, func(name string, _ fs.DirEntry) (err error) {
		if !slices.Contains(extensions, Ext(name)) {
			return nil
		}
		source := top
		source.path = name
		source.Folder, err = filepath.Rel(top.path, path.Dir(name))
		listing.Sources = append(listing.Sources, source)
		return err
	})
	if err != nil {
		listing.Close()
		return nil, Blame(root, cause(err))
	}
	return listing, nil
}

// Close closes the zip, after which its files cannot be read.
func (l *Listing) Close() {
	if l.zip != nil {
		_ = l.zip.Close() // it was only read
	}
}

// openZip refuses a zip that tries to leave its folder or is too large. The zip package sees to it that stated sizes are true.
func openZip(name string) (*zip.ReadCloser, error) {
	archive, err := filename.OpenZip(name)
	if err != nil {
		return nil, cause(err)
	}
	var total uint64
	for _, file := range archive.File {
		total += min(file.UncompressedSize64, MaxZipContent+1)
		if !filepath.IsLocal(file.Name) {
			err = fmt.Errorf("the entry %q points outside the zip", file.Name)
		} else if total > MaxZipContent {
			err = fmt.Errorf("the zip expands to more than %d MiB, which is the limit", MaxZipContent>>20)
		}
		if err != nil {
			return nil, errors.Join(err, archive.Close())
		}
	}
	return archive, nil
}
