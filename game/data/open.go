// Package data finds the game's files and loads them.
//
// A Set is a stack of folders and zips in NetPanzer's layout, seen as one file system in which the first hit wins. From the top:
// the paths given in Options, the mods in the user folder, the base's folder among them, ~/.netpanzer (over NetPanzer's data only), and the base.
// NetPanzer's two editions share a palette, so 0.8's mod folder also lies over 0.9's data, beneath its own.
// Each folder but the base is followed by the zips that lie directly in it.
package data

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/panzer8/panzer8/game/data/builtin"
)

// Options say where the data is. The zero value finds it as the game does without flags.
type Options struct {
	// Paths are the values of --data, from the top down: folders, zips, and at most one name of a base.
	Paths []string
	// Prefer is the base to use if Paths do not settle it. If it is empty or not installed, the first of NetPanzer's
	// that is found is used, and failing that Builtin.
	Prefer Base
	// Bare leaves out the mod folder and ~/.netpanzer, so that the result is the same for every user.
	Bare bool
	// AnyLayout accepts Paths that hold files but none of Folders, which is otherwise taken for a mistake.
	AnyLayout bool
	// Off names the installed mods to leave out, by their Mod.Name.
	Off []string
}

// Set is the game's data. It is an fs.FS, and safe for use by several goroutines.
// What it has cached is shared between its callers, who must not change it.
type Set struct {
	layers []layer
	base   Base
	zips   []io.Closer
	mods   []Mod
	caches caches
}

// UserDir returns the only folder that the game writes to. It may not exist yet.
func UserDir() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(config, "panzer8"), nil
}

// Open builds the search path. The caller must close the result.
func Open(options Options) (*Set, error) {
	s := &Set{}
	if err := s.stack(options); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenOnly returns a Set of just one folder or zip, which need not be complete. The caller must close it.
func OpenOnly(path string) (*Set, error) {
	s := &Set{base: Custom}
	if err := s.addPath(path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close closes the zips.
func (s *Set) Close() error {
	var err error
	for _, zip := range s.zips {
		err = errors.Join(err, zip.Close())
	}
	s.zips = nil
	return err
}

// Base returns which base is in use.
func (s *Set) Base() Base { return s.base }

// Sources returns the folders and zips of the search path, from the top down.
func (s *Set) Sources() []string {
	sources := make([]string, len(s.layers))
	for i, l := range s.layers {
		sources[i] = l.source
	}
	return sources
}

func (s *Set) stack(options Options) error {
	named, err := s.addPaths(options)
	if err != nil {
		return err
	}
	preferred := s.describeGiven(options.Prefer)
	bottom := slices.IndexFunc(s.layers, layer.isComplete)
	switch {
	case bottom >= 0 && s.layers[bottom].edition() == Edition09 && (named == "" || named == NetPanzer09):
		s.base = NetPanzer09
	case bottom >= 0 && named == "":
		s.base = Custom
		return s.checkGiven()
	default:
		bottom = len(s.layers)
		if err := s.addBase(named, preferred); err != nil {
			return err
		}
	}
	if err := s.checkGiven(); err != nil || options.Bare {
		return err
	}
	beneath := slices.Clone(s.layers[bottom:])
	s.layers = s.layers[:bottom]
	err = s.addUserFolders(options.Off)
	s.layers = append(s.layers, beneath...)
	return err
}

// addPaths adds the folders and zips of the options, and returns the base that they name, if any.
func (s *Set) addPaths(options Options) (named Base, err error) {
	for _, path := range options.Paths {
		base := Base(path)
		switch {
		case !slices.Contains(NamedBases(), base) || base == NetPanzer09 && folderLayer(path).isComplete(): // it may be unpacked here
			if err := s.addGiven(path, options.AnyLayout); err != nil {
				return "", err
			}
		case named != "" && named != base:
			return "", fmt.Errorf("the %s and %s data cannot be mixed: each is a whole set, so name one of them", named, base)
		default:
			named = base
		}
	}
	return named, nil
}

// addBase falls back on the built-in set, unless NetPanzer's data was asked for by name.
func (s *Set) addBase(named, preferred Base) error {
	if wanted := cmp.Or(named, preferred); wanted != Builtin {
		installed, err := findInstalled(installPlaces(), wanted)
		switch {
		case err != nil && named != "":
			return err
		case err == nil && named == NetPanzer09 && installed.netPanzerBase() != named:
			return notInstalled(named)
		case err == nil:
			s.base, s.layers = installed.netPanzerBase(), append(s.layers, installed)
			return nil
		}
	}
	files, err := builtin.Open()
	s.base, s.layers = Builtin, append(s.layers, layer{files, string(Builtin)})
	return err
}

// addUserFolders adds those that exist. A user without a home has none.
func (s *Set) addUserFolders(off []string) error {
	var dirs []string
	if own, err := UserDir(); err == nil {
		s.addShelf(filepath.Join(own, "mods"), off)
		dirs = append(dirs, filepath.Join(own, "mods", string(s.base)))
		if s.base == NetPanzer09 {
			dirs = append(dirs, filepath.Join(own, "mods", string(NetPanzer)))
		}
	}
	if home, err := os.UserHomeDir(); err == nil && s.base != Builtin {
		dirs = append(dirs, filepath.Join(home, ".netpanzer"))
	}
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			if err := s.addInstalled(dir, off); err != nil {
				return err
			}
		}
	}
	return nil
}

// notFound is an fs.ErrNotExist with a fuller message.
type notFound string

func (e notFound) Error() string { return string(e) }
func (notFound) Unwrap() error   { return fs.ErrNotExist }
