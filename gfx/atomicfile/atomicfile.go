// Package atomicfile writes a file whole or not at all. A full disk, a crash or a kill leaves the old file as it was.
//
// What is written goes to a draft beside the file, which takes the file's name when it is complete. On Linux a draft has
// no name until then, so a kill during the writing leaves nothing behind.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what fill writes. See [Create] for perm.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	draft, err := Create(path, perm)
	if err != nil {
		return err
	}
	defer draft.Close()
	buffer := bufio.NewWriter(draft)
	if err := fill(buffer); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	return draft.Commit()
}

// Draft is a file that nobody sees until Commit. Always Close it.
type Draft struct {
	file      *os.File
	path      string
	hidden    string // the name that the draft has, or gets just before Commit renames it
	nameless  bool
	replaces  bool
	committed bool
}

// Create starts a draft for path, whose folder must exist. A file that is replaced keeps its permissions, and a new one
// gets perm, less the umask. A symbolic link is followed. A device or a pipe cannot be replaced, and is written to directly.
func Create(path string, perm fs.FileMode) (*Draft, error) {
	old, err := os.Stat(path)
	replaces := err == nil
	if replaces && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		return &Draft{file: file, path: path, committed: true}, nil
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	d := &Draft{path: path, replaces: replaces, hidden: filepath.Join(filepath.Dir(path), ".draft-"+rand.Text())}
	if d.file, d.nameless = openNameless(filepath.Dir(path), perm); !d.nameless {
		if d.file, err = os.OpenFile(d.hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm); err != nil {
			return nil, d.blame(err)
		}
	}
	if replaces {
		_ = d.file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return d, nil
}

// Write adds to the draft. After Commit it appends to the file, as a recording that grows does.
func (d *Draft) Write(p []byte) (int, error) {
	n, err := d.file.Write(p)
	return n, d.blame(err)
}

// Commit puts the draft in the file's place. A second call does nothing.
func (d *Draft) Commit() error {
	if d.committed {
		return nil
	}
	var err error
	if d.replaces { // a power cut must not cost the old file; waiting for each of thousands of new ones would take too long
		err = d.file.Sync()
	}
	if err == nil {
		err = d.publish()
	}
	d.committed = err == nil
	return d.blame(err)
}

// Close ends the writing, and throws away a draft that was not committed.
func (d *Draft) Close() error {
	err := d.file.Close()
	if !d.committed {
		_ = os.Remove(d.hidden) // a nameless draft is gone already
	}
	return d.blame(err)
}

// blame makes an error name the file that the caller knows, and not its draft.
func (d *Draft) blame(err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: d.path, Err: err}
}
