package data

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Base is the complete data set at the bottom of a Set. The built-in one has a palette of its own, so it is never mixed
// with another unasked.
type Base string

// The bases. In Options.Paths, all but Custom name themselves.
const (
	NetPanzer   Base = "netpanzer"     // NetPanzer 0.8's installed data; asked for where only 0.9's is installed, it gives that
	NetPanzer09 Base = "netpanzer-0.9" // NetPanzer 0.9's data, installed or in Options.Paths
	Builtin     Base = "builtin"       // the set inside this program
	Custom      Base = "custom"        // any other folder or zip of Options.Paths that holds both a palette and a tileset
)

// NamedBases returns the bases that can be asked for by name.
func NamedBases() []Base { return []Base{NetPanzer, NetPanzer09, Builtin} }

// Edition is the version of NetPanzer whose layout the data has.
type Edition string

// The editions.
const (
	Edition08 Edition = "0.8" // also that of the built-in set
	Edition09 Edition = "0.9" // a tileset in a folder for each map style, with the style's options beside it
)

// Edition returns that of the topmost layer with a palette and a tileset, so a mod's styles do not change it.
func (s *Set) Edition() Edition {
	if i := slices.IndexFunc(s.layers, layer.isComplete); i >= 0 {
		return s.layers[i].edition()
	}
	return Edition08
}

const anyTileset = "*.[tT][lL][sS]"

// isComplete reports whether the layer can be a base: whether it has a palette and a tileset.
func (l layer) isComplete() bool {
	_, _, hasPalette := l.find(gamePaletteFile)
	return hasPalette && (l.holds("*/"+anyTileset) || l.holds("*/*/*/"+anyTileset))
}

func (l layer) edition() Edition {
	if l.holds("*/*/*/"+anyTileset) && l.holds("*/*/*/*.[cC][fF][gG]") && !l.holds("*/"+anyTileset) {
		return Edition09
	}
	return Edition08
}

func (l layer) holds(pattern string) bool {
	matches, _ := fs.Glob(l.files, pattern)
	return len(matches) > 0
}

// netPanzerBase returns which base the layer is, given that it is NetPanzer's data.
func (l layer) netPanzerBase() Base {
	if l.edition() == Edition09 {
		return NetPanzer09
	}
	return NetPanzer
}

// FindNetPanzer returns the folder of NetPanzer's installed data, of either edition, or an error that lists the places tried.
// If the environment variable NETPANZER_DATADIR is set, that is the only place.
func FindNetPanzer() (string, error) {
	found, err := findInstalled(installPlaces(), "")
	return found.source, err
}

func installPlaces() []string {
	if dir := os.Getenv("NETPANZER_DATADIR"); dir != "" {
		return []string{dir}
	}
	if runtime.GOOS == "windows" {
		return windowsPlaces()
	}
	places := []string{
		"/usr/share/games/netpanzer", "/usr/share/netpanzer", "/usr/local/share/games/netpanzer", "/usr/local/share/netpanzer",
		"/opt/netpanzer/share/netpanzer", "/opt/homebrew/share/netpanzer",
	}
	if home, err := os.UserHomeDir(); err == nil {
		places = append(places, filepath.Join(home, ".local", "share", "netpanzer"))
	}
	return places
}

// windowsPlaces are a folder NetPanzer beside the program, and where its installer puts one. Some releases have data below it.
func windowsPlaces() (places []string) {
	program, _ := os.Executable() // cannot fail on Windows
	for _, parent := range []string{filepath.Dir(program), os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)")} {
		if parent != "" {
			places = append(places, filepath.Join(parent, "NetPanzer"), filepath.Join(parent, "NetPanzer", "data"))
		}
	}
	return places
}

// findInstalled returns the first place that holds the wanted base, or else the first that holds either of NetPanzer's.
func findInstalled(places []string, wanted Base) (layer, error) {
	var installed []layer
	for _, dir := range places {
		if l := folderLayer(dir); l.isComplete() {
			installed = append(installed, l)
		}
	}
	if len(installed) == 0 {
		return layer{}, notInstalled(wanted)
	}
	return installed[max(0, slices.IndexFunc(installed, func(l layer) bool { return l.netPanzerBase() == wanted }))], nil
}

func notInstalled(base Base) error {
	what, how := "NetPanzer's data", "install the package netpanzer-data"
	if base == NetPanzer09 {
		what, how = "NetPanzer 0.9's data", "install NetPanzer 0.9"
	} else if runtime.GOOS == "windows" {
		how = "install NetPanzer"
	}
	return notFound(fmt.Sprintf("%s is not in %s; %s, or name its folder with --data", what, strings.Join(installPlaces(), ", "), how))
}
