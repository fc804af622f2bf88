// Package bundle carries a data set to a browser, as a few files that any web server can hand out.
//
// A bundle is the content of some data files, one after the other, compressed as one gzip stream and named after its hash.
// So a browser may keep it for ever. A [manifest.Index] says what lies in which.
package bundle

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/data/builtin"
	"github.com/panzer8/panzer8/game/filename"
	"github.com/panzer8/panzer8/game/internal/browser/manifest"
)

// IndexName is the name of the index, which lies beside its bundles.
const IndexName = "index.json"

// Pack returns the index and the bundles of a set, by their names. All of it may be made public: see [isArt].
// The same data gives the same bytes.
func Pack(set *data.Set) (map[string][]byte, error) {
	sources, err := publicFiles(set)
	if err != nil {
		return nil, err
	}
	groups := map[group][]source{}
	for _, s := range sources {
		g := groupOf(s.path)
		groups[g] = append(groups[g], s)
	}
	index, packed := manifest.Index{Base: string(set.Base())}, map[string][]byte{}
	for _, g := range slices.SortedFunc(maps.Keys(groups), group.compare) {
		bundle, content, err := compress(groups[g])
		if err != nil {
			return nil, err
		}
		bundle.Later = g.turn != forMenu
		index.Bundles, packed[bundle.Name] = append(index.Bundles, bundle), content
	}
	packed[IndexName], err = json.Marshal(index)
	return packed, err
}

// source is where a file is read from.
type source struct {
	files fs.FS
	path  string
}

// publicFiles returns the set's art. The built-in set is no secret, so over that base its own missions and scripts come too.
func publicFiles(set *data.Set) ([]source, error) {
	var sources []source
	taken := map[string]bool{}
	collect := func(files fs.FS, folder string, wanted func(string) bool) error {
		return fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !wanted(name) || taken[filename.Fold(name)] {
				return err
			}
			sources, taken[filename.Fold(name)] = append(sources, source{files, name}), true
			return nil
		})
	}
	for folder := range artExtensions() {
		if info, err := fs.Stat(set, folder); err == nil && info.IsDir() {
			if err := collect(set, folder, isArt); err != nil {
				return nil, err
			}
		}
	}
	if set.Base() == data.Builtin {
		own, err := builtin.Open()
		if err == nil {
			err = collect(own, ".", func(string) bool { return true })
		}
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(sources, func(a, b source) int { return strings.Compare(a.path, b.path) })
	return sources, nil
}

// artExtensions returns the kinds of file that a client reads, by their folder at the top of the data.
func artExtensions() map[string][]string {
	return map[string][]string{
		"cache":    {".tbl"},
		"maps":     {".npm", ".opt", ".spn"},
		"pics":     {".bmp", ".pak"},
		"powerups": {".pak"},
		"sound":    {".wav"},
		"units":    {".pak", ".bmp", ".upf"},
		"wads":     {".act", ".tls", ".bmp", ".cfg"},
	}
}

// isArt reports whether a file is of a kind that clients read. No script is, nor whatever else a host keeps among the data.
func isArt(name string) bool {
	name = strings.ToLower(name)
	parts := strings.Split(name, "/")
	const styleDepth = 4 // a .cfg is the options of a map style only in wads/TILESET/STYLE
	hidden := slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(part, ".") })
	return !hidden && slices.Contains(artExtensions()[parts[0]], path.Ext(name)) && (path.Ext(name) != ".cfg" || len(parts) == styleDepth)
}

// turn is how soon a file is needed.
type turn int

const (
	forMenu turn = iota
	forMapList
	forBattle
	forOtherStyles
	forMusic
)

// group is the files that share a bundle.
type group struct {
	turn turn
	name string
}

func (g group) compare(other group) int {
	return cmp.Or(cmp.Compare(g.turn, other.turn), strings.Compare(g.name, other.name))
}

func groupOf(name string) group {
	switch name = strings.ToLower(name); {
	case strings.HasPrefix(name, "sound/music/"):
		return group{forMusic, name}
	case path.Ext(name) == ".npm":
		return group{forMapList, name}
	case path.Ext(name) == ".tls" && path.Dir(name) != "wads":
		return group{forOtherStyles, name}
	case path.Ext(name) == ".tls":
		return group{forBattle, name}
	case strings.HasPrefix(name, "units/pics/"), strings.HasPrefix(name, "pics/particles/"):
		return group{turn: forBattle}
	}
	return group{turn: forMenu}
}

func compress(sources []source) (bundle manifest.Bundle, content []byte, err error) {
	var packed bytes.Buffer
	stream := gzip.NewWriter(&packed)
	for _, s := range sources {
		file, err := fs.ReadFile(s.files, s.path)
		if err != nil {
			return bundle, nil, err
		}
		_, _ = stream.Write(file) // a buffer takes all
		bundle.Files = append(bundle.Files, manifest.File{Path: s.path, Size: len(file)})
	}
	err = stream.Close()
	hash := sha256.Sum256(packed.Bytes())
	// Not .gz, which some servers mark for the browser to unpack, and others do not.
	bundle.Name, bundle.Size = fmt.Sprintf("%x.bin", hash[:10]), packed.Len()
	return bundle, packed.Bytes(), err
}
