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
)

// Folders returns the folders at the top of NetPanzer's layout.
func Folders() []string {
	return []string{"cache", "maps", "pics", "powerups", "scripts", "sound", "units", "wads"}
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
	archive, err := zip.OpenReader(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	s.zips = append(s.zips, archive)
	l := layer{archive, path}
	if wrapper, ok := l.wrapperFolder(); ok {
		l.source = filepath.Join(path, wrapper)
		l.files, err = fs.Sub(archive, wrapper)
	}
	s.layers = append(s.layers, l)
	return err
}

// wrapperFolder finds the one folder that holds the data when a mod's folder was zipped instead of its content.
func (l layer) wrapperFolder() (string, bool) {
	entries, _ := fs.ReadDir(l.files, ".")
	var folders []string
	for _, entry := range entries {
		if entry.IsDir() && !isHidden(entry.Name()) {
			folders = append(folders, entry.Name())
		}
	}
	if len(folders) != 1 || slices.Contains(Folders(), strings.ToLower(folders[0])) {
		return "", false
	}
	return folders[0], true
}

// isComplete reports whether the layer can be a base: whether it has a palette and a tileset.
func (l layer) isComplete() bool {
	if _, _, ok := l.find(gamePaletteFile); !ok {
		return false
	}
	const tileset = "*.[tT][lL][sS]"
	direct, _ := fs.Glob(l.files, "*/"+tileset)
	styled, _ := fs.Glob(l.files, "wads/*/*/"+tileset)
	return len(direct)+len(styled) > 0
}

// find returns the layer's own spelling of a name. Letter case counts only where two names differ in nothing else,
// because mods made on Windows do not keep to it.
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
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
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
