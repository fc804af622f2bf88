package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Archive is the folder of a user's replays. Automatic recordings lie in a folder within it, the only place that is ever pruned.
type Archive struct{ Folder userdir.Folder }

func (a Archive) automatic() userdir.Folder { return a.Folder.Sub("auto") }

// Entry is a file of an archive.
type Entry struct {
	File userdir.File
	Listing
	Err error // why it has no listing
}

// Name returns the file's name without folder and extension.
func (e *Entry) Name() string { return strings.TrimSuffix(e.File.Name(), Extension) }

// List describes the replays in the archive, the newest first.
func (a Archive) List() ([]Entry, error) {
	var entries []Entry
	for _, folder := range []userdir.Folder{a.Folder, a.automatic()} {
		files, err := folder.Files()
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			listing, err := Describe(file)
			if !errors.Is(err, ErrNotReplay) || strings.EqualFold(filepath.Ext(file.Name()), Extension) {
				entries = append(entries, Entry{File: file, Listing: listing, Err: err})
			}
		}
	}
	slices.SortFunc(entries, newestFirst)
	return entries, nil
}

func newestFirst(a, b Entry) int {
	return cmp.Or(b.Date.Compare(a.Date), strings.Compare(b.Name(), a.Name()))
}

// Expires reports whether an entry is an automatic recording, which newer ones will push out.
func (a Archive) Expires(entry Entry) bool {
	return entry.Automatic == entry.File.Name() && entry.File == a.automatic().File(entry.Automatic)
}

// Rename gives a replay a name of the user's, under which it is kept for good. It returns the new place.
func (a Archive) Rename(file userdir.File, name string) (userdir.File, error) {
	target, err := a.Folder.Typed(name, Extension)
	if err != nil {
		return file, err
	}
	if target != file && target.Exists() && !userdir.SameFile(target.String(), file.String()) { // on Windows, in another case
		return file, fmt.Errorf("there is a replay called %q already", strings.TrimSuffix(target.Name(), Extension))
	}
	return target, file.MoveTo(target)
}

// create makes the file of an automatic recording. It deletes the oldest ones, so that keep are left, this one included.
func (a Archive) create(header Header, keep int, log *slog.Logger) (io.WriteCloser, error) {
	if err := a.prune(keep - 1); err != nil {
		log.Warn("old replays were not deleted", "error", err)
	}
	stem := header.Date.Local().Format("2006-01-02_15-04-05_") + strings.Join(strings.FieldsFunc(header.Map.Name, userdir.UnfitForNames), "")
	unlock, err := a.automatic().File("names").Lock() // or two programs that join one game could take one name
	if err != nil {
		return nil, err
	}
	defer unlock()
	for n := 1; ; n++ {
		header.Automatic = numbered(stem+Extension, n)
		if file := a.automatic().File(header.Automatic); !file.Exists() {
			return file.Begin(opening(header))
		}
	}
}

func (a Archive) prune(keep int) error {
	files, err := a.automatic().Files()
	var automatic []Entry
	for _, file := range files {
		header, err := ReadHeader(file)
		if entry := (Entry{File: file, Listing: Listing{Header: header}}); err == nil && a.Expires(entry) {
			automatic = append(automatic, entry)
		}
	}
	slices.SortFunc(automatic, newestFirst)
	for _, entry := range automatic[min(keep, len(automatic)):] {
		err = errors.Join(err, entry.File.Remove())
	}
	return err
}
