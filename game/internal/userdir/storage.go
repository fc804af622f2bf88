package userdir

import (
	"io"
	"io/fs"
)

// Storage holds files: it is the disk, or whatever stands in for one. A missing file is [fs.ErrNotExist].
// Several goroutines may use it at once.
type Storage interface {
	Open(path string) (fs.File, error)
	// Exists reports whether anything has the path, readable or not.
	Exists(path string) bool
	// List returns the names of the files in a folder, without those of folders. A missing folder is an empty one.
	List(folder string) ([]string, error)
	// Create starts a file. Perm is for a new one; a file that is replaced keeps its permissions.
	Create(path string, perm fs.FileMode) (Draft, error)
	// OpenLog opens a file for appending, and keeps it from growing without end.
	OpenLog(path string) (io.WriteCloser, error)
	Rename(from, to string) error
	Remove(path string) error
}

// Draft is a file being written. Commit puts it in the place of the old one, and later writes append to it.
// Close throws away a draft that was not committed.
type Draft interface {
	io.WriteCloser
	Commit() error
}
