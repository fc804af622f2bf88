package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/panzer8/panzer8/game/data"
)

// Archive is the folder of a user's replays. Automatic recordings lie in a folder within it, the only place that is ever pruned.
type Archive string

// UserArchive returns the archive in the user's folder. It may not exist yet.
func UserArchive() (Archive, error) {
	dir, err := data.UserDir()
	if err != nil {
		return "", err
	}
	return Archive(filepath.Join(dir, "replays")), nil
}

func (a Archive) automaticDir() string { return filepath.Join(string(a), "auto") }

// Entry is a file of an archive.
type Entry struct {
	Path string
	Listing
	Err error // why it has no listing
}

// Name returns the file's name without folder and extension.
func (e *Entry) Name() string { return strings.TrimSuffix(filepath.Base(e.Path), Extension) }

// List describes the replays in the archive, the newest first.
func (a Archive) List() ([]Entry, error) {
	var entries []Entry
	for _, dir := range []string{string(a), a.automaticDir()} {
		paths, err := filesIn(dir)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			listing, err := Describe(path)
			if !errors.Is(err, ErrNotReplay) || strings.EqualFold(filepath.Ext(path), Extension) {
				entries = append(entries, Entry{Path: path, Listing: listing, Err: err})
			}
		}
	}
	slices.SortFunc(entries, newestFirst)
	return entries, nil
}

func newestFirst(a, b Entry) int {
	return cmp.Or(b.Date.Compare(a.Date), strings.Compare(b.Name(), a.Name()))
}

func filesIn(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// Expires reports whether an entry is an automatic recording, which newer ones will push out.
func (a Archive) Expires(entry Entry) bool {
	return entry.Automatic == filepath.Base(entry.Path) && filepath.Dir(entry.Path) == a.automaticDir()
}

// Rename gives a replay a name of the user's, under which it is kept for good. It returns the new path.
func (a Archive) Rename(path, name string) (string, error) {
	name = strings.TrimSuffix(strings.TrimSpace(name), Extension)
	if name == "" || strings.ContainsFunc(name, unfitForFiles) {
		return "", fmt.Errorf("a name needs a character, and none of %s", reservedInFiles)
	}
	target := filepath.Join(string(a), name+Extension)
	if _, err := os.Lstat(target); err == nil && target != path {
		return "", fmt.Errorf("there is a replay called %q already", name)
	}
	return target, os.Rename(path, target)
}

const reservedInFiles = `/\:*?"<>|`

func unfitForFiles(r rune) bool {
	return unicode.IsControl(r) || strings.ContainsRune(reservedInFiles, r)
}

// create makes the file of an automatic recording, and leaves the newest keep of them, this one included.
func (a Archive) create(header Header, keep int, log *slog.Logger) (*os.File, error) {
	if err := os.MkdirAll(a.automaticDir(), 0o755); err != nil {
		return nil, err
	}
	if err := a.prune(keep - 1); err != nil {
		log.Warn("old replays were not deleted", "error", err)
	}
	stem := header.Date.Local().Format("2006-01-02_15-04-05_") + strings.Join(strings.FieldsFunc(header.Map.Name, unfitForFiles), "")
	for n := 1; ; n++ {
		header.Automatic = numbered(stem+Extension, n)
		file, err := create(filepath.Join(a.automaticDir(), header.Automatic), os.O_EXCL, header)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

func (a Archive) prune(keep int) error {
	paths, err := filesIn(a.automaticDir())
	var automatic []Entry
	for _, path := range paths {
		header, err := ReadHeader(path)
		if entry := (Entry{Path: path, Listing: Listing{Header: header}}); err == nil && a.Expires(entry) {
			automatic = append(automatic, entry)
		}
	}
	slices.SortFunc(automatic, newestFirst)
	for _, entry := range automatic[min(keep, len(automatic)):] {
		err = errors.Join(err, os.Remove(entry.Path))
	}
	return err
}
