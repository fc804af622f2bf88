package userdir

import (
	"bufio"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	readableByAll fs.FileMode = 0o644
	private       fs.FileMode = 0o600
)

// File is the place of a file, which need not exist. The zero File is no place: work on it fails with [ErrNoFolder].
type File struct {
	storage Storage
	path    string
}

// Named returns a file on disk that the user has named, as with a flag. Writing it makes no folders.
func Named(path string) File { return File{disk{}, path} }

// SameFile reports whether two paths that the user has named lead to one file.
func SameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// IsZero reports whether f is the zero File.
func (f File) IsZero() bool { return f.storage == nil }

// String returns the path, for messages.
func (f File) String() string { return f.path }

// Name returns the file's name without its folder.
func (f File) Name() string { return filepath.Base(f.path) }

// Exists reports whether the place is taken.
func (f File) Exists() bool { return !f.IsZero() && f.storage.Exists(f.path) }

// Open opens the file for reading.
func (f File) Open() (fs.File, error) {
	if f.IsZero() {
		return nil, ErrNoFolder
	}
	return f.storage.Open(f.path)
}

// Write replaces the file with what fill writes. After any error the old file is as it was.
func (f File) Write(fill func(io.Writer) error) error {
	draft, err := f.begin(readableByAll, fill)
	if err != nil {
		return err
	}
	return draft.Close()
}

// WritePrivate is Write for text that may hold passwords or addresses. Only the user can read a file that it makes.
func (f File) WritePrivate(text []byte) error {
	draft, err := f.begin(private, writing(text))
	if err != nil {
		return err
	}
	return draft.Close()
}

// Begin replaces the file with one that holds a header, and returns it for appending. So the file is never empty.
func (f File) Begin(header []byte) (io.WriteCloser, error) {
	return f.begin(readableByAll, writing(header))
}

// begin fills a draft and commits it.
func (f File) begin(perm fs.FileMode, fill func(io.Writer) error) (Draft, error) {
	if f.IsZero() {
		return nil, ErrNoFolder
	}
	draft, err := f.storage.Create(f.path, perm)
	if err != nil {
		return nil, err
	}
	buffer := bufio.NewWriter(draft)
	if err = fill(buffer); err == nil {
		err = buffer.Flush()
	}
	if err == nil {
		err = draft.Commit()
	}
	if err != nil {
		_ = draft.Close() // the first error is the one to tell
		return nil, err
	}
	return draft, nil
}

func writing(content []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(content)
		return err
	}
}

// MoveTo gives the file another place in the same storage.
func (f File) MoveTo(target File) error {
	if f.IsZero() {
		return ErrNoFolder
	}
	return f.storage.Rename(f.path, target.path)
}

// Remove deletes the file.
func (f File) Remove() error {
	if f.IsZero() {
		return ErrNoFolder
	}
	return f.storage.Remove(f.path)
}
