//go:build !js

package web

import (
	"bytes"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/browser/bundle"
)

const artFolder = "serverdata/"

// art is the bundles of the data that a server runs on, as it was at the start. They are packed beside the game.
type art struct {
	packed chan struct{} // the rest is good once this is closed
	files  map[string][]byte
	err    error
}

// packArt returns nil for the built-in data without mods.
func packArt(set *data.Set, log *slog.Logger) (*art, error) {
	if set.Base() == data.Builtin && len(set.Sources()) == 1 {
		return nil, nil
	}
	for _, source := range set.Sources() {
		if link := linkedFolder(source); link != "" {
			return nil, fmt.Errorf("%s is a link to a folder, and no link is followed for browsers: put the folder itself there", link)
		}
	}
	a := &art{packed: make(chan struct{})}
	go func() {
		defer close(a.packed)
		if a.files, a.err = bundle.Pack(data.OpenFS(set.Base(), plainFiles{set, log})); a.err != nil {
			log.Error("browsers cannot be given the game's data", "error", a.err)
		}
	}()
	return a, nil
}

// linkedFolder returns the first link to a folder among the art of a source, or the empty string. It cannot just be left out,
// since a set mixes what lies behind it with the same folder of other sources.
func linkedFolder(source string) (link string) {
	_ = fs.WalkDir(os.DirFS(source), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(strings.ToLower(name), "/")
		switch {
		case err != nil: // a zip or the built-in set, or a folder that packing cannot read either
			return fs.SkipDir
		case name != "." && (top == "scripts" || !slices.Contains(data.Folders(), top)):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && !entry.Type().IsRegular():
			if info, err := os.Stat(filepath.Join(source, name)); err == nil && info.IsDir() {
				link = filepath.Join(source, name)
				return fs.SkipAll
			}
		}
		return nil
	})
	return link
}

// plainFiles lists no links. One that is named like a picture may lead to the config file.
type plainFiles struct {
	fs.FS
	log *slog.Logger
}

func (p plainFiles) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(p.FS, folder)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		isLink := !entry.IsDir() && !entry.Type().IsRegular()
		if isLink && folder != "." {
			p.log.Warn("browsers are not given a file that is a link", "file", path.Join(folder, entry.Name()))
		}
		return isLink
	}), err
}

func (a *art) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case <-a.packed:
	case <-r.Context().Done():
		return
	}
	name := r.PathValue("name")
	switch content, known := a.files[name]; {
	case a.err != nil:
		http.Error(w, "the server cannot read its data; its log says why", http.StatusInternalServerError)
	case !known:
		http.NotFound(w, r)
	default:
		label(w, name)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
