// Package saves is the user's saved games as the menus see them: their folder, their names and their thumbnails.
// Package save has the format.
package saves

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Shelf is the folder of a user's saved games.
type Shelf struct{ Folder userdir.Folder }

// Entry is a file on a shelf.
type Entry struct {
	File userdir.File
	save.Header
	Err error // why it has no header
}

// Name returns the file's name without folder and extension.
func (e *Entry) Name() string { return strings.TrimSuffix(e.File.Name(), filepath.Ext(e.File.Name())) }

// Quick returns the file of the quick-save key.
func (s Shelf) Quick() userdir.File { return s.Folder.File("Quick save" + save.Extension) }

// Automatic returns the file that is written without being asked for.
func (s Shelf) Automatic() userdir.File { return s.Folder.File("Autosave" + save.Extension) }

// Named returns the file for a name that the user has typed.
func (s Shelf) Named(name string) (userdir.File, error) { return s.Folder.Typed(name, save.Extension) }

// List describes the saved games, the newest first.
func (s Shelf) List() (entries []Entry, err error) {
	files, err := s.Folder.Files()
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), save.Extension) {
			header, err := save.Describe(file)
			entries = append(entries, Entry{File: file, Header: header, Err: err})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Date.Compare(a.Date), strings.Compare(a.Name(), b.Name())) })
	return entries, err
}

// Latest returns the newest game whose data is at hand, if there is one.
func (s Shelf) Latest(atHand func(data.Base) bool) (latest Entry, found bool) {
	entries, _ := s.List() // the list of saved games tells of a folder that cannot be read
	for _, entry := range entries {
		if entry.Err == nil && atHand(entry.Data) {
			return entry, true
		}
	}
	return Entry{}, false
}
