package files

import (
	"errors"
	"io/fs"
)

// fault is an error that names the file at fault.
type fault struct {
	file string
	err  error
}

func (f *fault) Error() string { return f.file + ": " + f.err.Error() }
func (f *fault) Unwrap() error { return f.err }

// Blame puts a file's name before an error, unless the error is nil or has been given one already.
func Blame(file string, err error) error {
	if _, named := errors.AsType[*fault](err); named || err == nil {
		return err
	}
	return &fault{file, err}
}

// cause strips the operation and the path from an error of the file system.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
