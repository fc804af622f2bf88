package modding

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"
)

// lookInterval is short enough to feel immediate. Asking is the one way that works with every editor and file system.
const lookInterval = 200 * time.Millisecond

// Watcher notices the files that are saved in some folders.
type Watcher struct {
	folders  []string
	lookedAt time.Time
	seen     map[place]stamp
	unsure   map[place]bool // changed at the last look
}

type place struct{ folder, name string }

type stamp struct {
	size     int64
	modified int64
}

// Watch starts to watch those of a data set's sources that are folders.
func Watch(sources []string) *Watcher {
	w := &Watcher{folders: sources}
	w.seen = w.look()
	return w
}

// Saved returns the files that were saved or removed, as paths in the data. It names a file once that has stopped changing,
// so as not to catch an editor halfway. It is cheap enough for every frame.
func (w *Watcher) Saved(now time.Time) []string {
	if now.Sub(w.lookedAt) < lookInterval {
		return nil
	}
	present, changed := w.look(), map[place]bool{}
	for _, files := range []map[place]stamp{present, w.seen} {
		for file := range files {
			if present[file] != w.seen[file] {
				changed[file] = true
			}
		}
	}
	settled := map[string]bool{}
	for file := range w.unsure {
		if !changed[file] {
			settled[file.name] = true
		}
	}
	w.lookedAt, w.seen, w.unsure = now, present, changed
	return slices.Sorted(maps.Keys(settled))
}

func (w *Watcher) look() map[place]stamp {
	files := map[place]stamp{}
	for _, folder := range w.folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			switch hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), "."); {
			case hidden && entry.IsDir():
				return fs.SkipDir
			case err == nil && !hidden && !entry.IsDir():
				if info, err := entry.Info(); err == nil {
					files[place{folder, name}] = stamp{info.Size(), info.ModTime().UnixNano()}
				}
			}
			return nil // what cannot be read counts as gone
		})
	}
	return files
}
