package userdir

import "path/filepath"

// Folder is the place of a folder in a [Dir], which need not exist. All that is in the zero Folder is zero too.
type Folder struct {
	storage Storage
	path    string
}

// IsZero reports whether f is the zero Folder.
func (f Folder) IsZero() bool { return f.storage == nil }

// String returns the path, for messages.
func (f Folder) String() string { return f.path }

// Sub returns a folder in f.
func (f Folder) Sub(name string) Folder { return Folder(f.File(name)) }

// File returns a file in f.
func (f Folder) File(name string) File {
	if f.IsZero() {
		return File{}
	}
	return File{f.storage, filepath.Join(f.path, name)}
}

// Files returns the files that are directly in f.
func (f Folder) Files() ([]File, error) {
	if f.IsZero() {
		return nil, ErrNoFolder
	}
	names, err := f.storage.List(f.path)
	files := make([]File, len(names))
	for i, name := range names {
		files[i] = f.File(name)
	}
	return files, err
}
