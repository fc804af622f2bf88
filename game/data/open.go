// Package data finds the game's files and loads them.
//
// A Set is a stack of folders and zips in NetPanzer's layout, seen as one file system in which the first hit wins. From the top:
// the paths given in Options, the base's mod folder in the user folder, ~/.netpanzer (over NetPanzer's data only), and the base.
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
	"strings"

	"github.com/panzer8/panzer8/game/data/builtin"
)

// Base is the complete data set at the bottom of a Set. Bases have different palettes, so two are never mixed unasked.
type Base string

// The bases. In Options.Paths, the first two name themselves.
const (
	NetPanzer Base = "netpanzer" // NetPanzer's installed data
	Builtin   Base = "builtin"   // the set inside this program
	Custom    Base = "custom"    // a folder or zip of Options.Paths that holds both a palette and a tileset
)

// Options say where the data is. The zero value finds it as the game does without flags.
type Options struct {
	// Paths are the values of --data, from the top down: folders, zips, and at most one name of a base.
	Paths []string
	// Prefer is the base to use if Paths do not settle it; NetPanzer if empty.
	// Where NetPanzer's data is missing, it is Builtin in any case.
	Prefer Base
	// Bare leaves out the mod folder and ~/.netpanzer, so that the result is the same for every user.
	Bare bool
	// AnyLayout accepts Paths that hold files but none of Folders, which is otherwise taken for a mistake.
	AnyLayout bool
}

// Set is the game's data. It is an fs.FS, and safe for use by several goroutines.
// What it has cached is shared between its callers, who must not change it.
type Set struct {
	layers []layer
	base   Base
	zips   []io.Closer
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
	var named Base
	for _, path := range options.Paths {
		if base := Base(path); base == NetPanzer || base == Builtin {
			if named != "" && named != base {
				return fmt.Errorf("the %s and %s data cannot be mixed: their palettes differ", named, base)
			}
			named = base
		} else if err := s.addGiven(path, options.AnyLayout); err != nil {
			return err
		}
	}
	if named == "" && slices.ContainsFunc(s.layers, layer.isComplete) {
		s.base = Custom
		return nil
	}
	bottom, err := s.chooseBase(named, options.Prefer)
	if err != nil {
		return err
	}
	if !options.Bare {
		if err := s.addUserFolders(); err != nil {
			return err
		}
	}
	s.layers = append(s.layers, bottom)
	return nil
}

// chooseBase falls back on the built-in set, unless NetPanzer's data was asked for by name.
func (s *Set) chooseBase(named, preferred Base) (layer, error) {
	if cmp.Or(named, preferred) != Builtin {
		if dir, err := FindNetPanzer(); err == nil || named == NetPanzer {
			s.base = NetPanzer
			return folderLayer(dir), err
		}
	}
	s.base = Builtin
	files, err := builtin.Open()
	return layer{files, string(Builtin)}, err
}

// addUserFolders adds those that exist. A user without a home has none.
func (s *Set) addUserFolders() error {
	var dirs []string
	if own, err := UserDir(); err == nil {
		dirs = append(dirs, filepath.Join(own, "mods", string(s.base)))
	}
	if home, err := os.UserHomeDir(); err == nil && s.base == NetPanzer {
		dirs = append(dirs, filepath.Join(home, ".netpanzer"))
	}
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			if err := s.addFolder(dir); err != nil {
				return err
			}
		}
	}
	return nil
}

// FindNetPanzer returns the folder of NetPanzer's installed data, or an error that lists the places tried.
// If the environment variable NETPANZER_DATADIR is set, that is the only place.
func FindNetPanzer() (string, error) {
	places := []string{
		"/usr/share/games/netpanzer", "/usr/share/netpanzer", "/usr/local/share/games/netpanzer", "/usr/local/share/netpanzer",
	}
	if dir := os.Getenv("NETPANZER_DATADIR"); dir != "" {
		places = []string{dir}
	}
	for _, dir := range places {
		if folderLayer(dir).isComplete() {
			return dir, nil
		}
	}
	return "", notFound(fmt.Sprintf("NetPanzer's data is not in %s; install the package netpanzer-data, or name its folder with --data",
		strings.Join(places, ", ")))
}

// notFound is an fs.ErrNotExist with a fuller message.
type notFound string

func (e notFound) Error() string { return string(e) }
func (notFound) Unwrap() error   { return fs.ErrNotExist }
