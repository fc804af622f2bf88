package data

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addInstalled adds a folder of the user's, and the zips in it that are switched on and suit the base.
func (s *Set) addInstalled(dir string, off []string) error {
	first := len(s.layers)
	if err := s.addFolder(dir); err != nil {
		return err
	}
	zips := slices.Clone(s.layers[first+1:])
	s.layers = s.layers[:first+1]
	for _, l := range zips {
		inside, _ := filepath.Rel(dir, l.source) // it goes on into a folder that the zip wraps its content in
		name, _, _ := strings.Cut(inside, string(filepath.Separator))
		mod, _ := l.describe(name)
		s.admit(mod, off, l)
	}
	return nil
}

// addShelf adds the mods that lie directly in the user's mods folder. They are there for every base, so each must say which it suits.
func (s *Set) addShelf(dir string, off []string) {
	entries, _ := os.ReadDir(dir) // most users have none
	for _, entry := range slices.Backward(entries) {
		name, first := entry.Name(), len(s.layers)
		info, err := os.Stat(filepath.Join(dir, name)) // follows a link to a mod in the making
		isFolder := err == nil && info.IsDir() && !isHidden(name) && !slices.Contains(NamedBases(), Base(name))
		if !isFolder && !isVisibleFile(entry, ".zip") {
			continue
		}
		if err := s.addPath(filepath.Join(dir, name)); err != nil {
			s.layers = s.layers[:first]
			s.admit(Mod{Name: name, Title: name, Fault: err}, off)
			continue
		}
		added := slices.Clone(s.layers[first:])
		s.layers, added[0] = s.layers[:first], added[0].unwrapped()
		mod, described := added[0].describe(name)
		if !described {
			mod.Fault = fmt.Errorf("it has no %s that names its base, so it belongs in mods/builtin or mods/netpanzer", ModFile)
		}
		s.admit(mod, off, added...)
	}
}

// admit notes an installed mod, and adds its layers if it is to be used.
func (s *Set) admit(mod Mod, off []string, layers ...layer) {
	mod.Installed, mod.Fault = true, mod.faultOver(s.base)
	mod.InUse = mod.Fault == nil && !slices.ContainsFunc(off, func(name string) bool { return sameName(name, mod.Name) })
	if s.mods = append(s.mods, mod); mod.InUse {
		s.layers = append(s.layers, layers...)
	}
}
