package userdir

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
)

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

// Typed returns the file in f for a name that the user has typed, with or without its extension.
func (f Folder) Typed(name, extension string) (File, error) {
	name = strings.TrimSuffix(strings.TrimSpace(name), extension)
	if name == "" || strings.ContainsFunc(name, UnfitForNames) {
		return File{}, fmt.Errorf("a name needs a character, and none of %s", reservedInNames)
	}
	if !filepath.IsLocal(name + extension) {
		return File{}, fmt.Errorf("%s is the name of a device on Windows: choose another", name)
	}
	return f.File(name + extension), nil
}

const reservedInNames = `/\:*?"<>|`

// UnfitForNames reports whether some system forbids a character in the name of a file.
func UnfitForNames(r rune) bool {
	return unicode.IsControl(r) || strings.ContainsRune(reservedInNames, r)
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
