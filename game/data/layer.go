package data

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/filename"
)

// Folders returns the folders at the top of NetPanzer's layout, and our own for missions.
func Folders() []string {
	return []string{"cache", "maps", "missions", "pics", "powerups", "scripts", "sound", "units", "wads"}
}

// layer is one folder or zip of the search path.
type layer struct {
	files  fs.FS
	source string // what messages call it
}

func folderLayer(dir string) layer { return layer{os.DirFS(dir), dir} }

func (s *Set) addPath(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return notFound(path + ": no such folder or zip")
	case err != nil:
		return err
	case info.IsDir():
		return s.addFolder(path)
	}
	return s.addZip(path)
}

// addGiven adds a path that the user named. One that would have no effect is refused, since nothing else would tell them.
func (s *Set) addGiven(path string, anyLayout bool) error {
	first := len(s.layers)
	if err := s.addPath(path); err != nil || anyLayout {
		return err
	}
	if added := s.layers[first:]; !slices.ContainsFunc(added, layer.hasLayout) && len(added[0].visibleEntries()) > 0 {
		return withoutLayout(path)
	}
	return nil
}

func withoutLayout(path string) error {
	return fmt.Errorf("%s: holds none of the folders that the game looks in: %s", path, strings.Join(Folders(), ", "))
}

// addFolder adds a folder and the zips in it. As in NetPanzer, a zip that is later in the alphabet wins over an earlier one.
func (s *Set) addFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	s.layers = append(s.layers, folderLayer(dir))
	for _, entry := range slices.Backward(entries) {
		if isVisibleFile(entry, ".zip") {
			if err := s.addZip(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Set) addZip(path string) error {
	archive, err := filename.OpenZip(path)
	if err != nil {
		return zipFault(path, err)
	}
	s.zips = append(s.zips, archive)
	s.layers = append(s.layers, layer{archive, path}.unwrapped())
	return nil
}

func zipFault(path string, err error) error {
	if errors.Is(err, zip.ErrFormat) {
		return fmt.Errorf("%s: not a zip file, or one that is cut short", path)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// unwrapped descends to the data when a mod's folder was zipped instead of its content.
func (l layer) unwrapped() layer {
	const maxWrappers = 4
	for range maxWrappers {
		folders := slices.DeleteFunc(l.visibleEntries(), func(entry fs.DirEntry) bool { return !entry.IsDir() })
		if len(folders) != 1 || l.hasLayout() {
			break
		}
		inner, err := fs.Sub(l.files, folders[0].Name())
		if err != nil {
			break
		}
		l = layer{inner, filepath.Join(l.source, folders[0].Name())}
	}
	return l
}

func (l layer) visibleEntries() []fs.DirEntry {
	entries, _ := fs.ReadDir(l.files, ".")
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isHidden(entry.Name()) })
}

// hasLayout reports whether one of Folders, or a ModFile, lies at the top of the layer.
func (l layer) hasLayout() bool {
	return slices.ContainsFunc(l.visibleEntries(), func(entry fs.DirEntry) bool {
		return slices.Contains(append(Folders(), ModFile), strings.ToLower(entry.Name()))
	})
}

// find returns the layer's own spelling of a name. What filename.Fold drops counts only where two names differ in nothing else.
func (l layer) find(name string) (string, fs.FileInfo, bool) {
	if info, err := fs.Stat(l.files, name); err == nil {
		return name, info, true
	}
	if name == "." {
		return "", nil, false
	}
	dir, info, ok := l.find(path.Dir(name))
	if !ok || !info.IsDir() {
		return "", nil, false
	}
	entries, _ := fs.ReadDir(l.files, dir)
	folded := filename.Fold(path.Base(name))
	for _, entry := range entries {
		if filename.Fold(entry.Name()) == folded {
			found := path.Join(dir, entry.Name())
			info, err := fs.Stat(l.files, found)
			return found, info, err == nil
		}
	}
	return "", nil, false
}

// isHidden reports whether a name is one that editors and archivers leave behind.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isVisibleFile(entry fs.DirEntry, extension string) bool {
	return !entry.IsDir() && !isHidden(entry.Name()) && strings.EqualFold(path.Ext(entry.Name()), extension)
}
