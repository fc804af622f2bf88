package files

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Walk returns the sorted paths of the files at or below the roots, clutter aside. They may add up to MaxZipContent.
func Walk(fsys fs.FS, roots ...string) ([]string, error) {
	found := make(map[string]bool)
	var total int64
	for _, root := range roots {
		err := walkVisible(fsys, root, func(name string, entry fs.DirEntry) error {
			info, err := entry.Info()
			if err != nil {
				return err
			}
			if total += min(max(info.Size(), 0), MaxZipContent+1); total > MaxZipContent {
				return fmt.Errorf("the files add up to more than %d MiB, which is the limit", MaxZipContent>>20)
			}
			if !filepath.IsLocal(name) {
				return fmt.Errorf("%q is not a safe file name", name)
			}
			found[name] = true
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return slices.Sorted(maps.Keys(found)), nil
}

// walkVisible visits each file, but not those that editors and archivers leave behind.
func walkVisible(fsys fs.FS, root string, visit func(name string, entry fs.DirEntry) error) error {
	return fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isClutter := name != root && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		switch {
		case isClutter && entry.IsDir():
			return fs.SkipDir
		case isClutter || entry.IsDir():
			return nil
		}
		return visit(name, entry)
	})
}
