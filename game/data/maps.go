package data

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
)

const (
	mapsDir     = "maps"
	missionsDir = "missions"
)

// MapNames returns the names of the maps, sorted. It leaves out those that lie beside the missions, which load by name too.
func (s *Set) MapNames() []string { return s.names(mapsDir, ".npm") }

// HasMap reports whether a name is one of MapNames in any letter case, or a valid name of a generated map.
func (s *Set) HasMap(name string) bool {
	_, notGenerated := mapgen.ParseName(name)
	return notGenerated == nil || slices.ContainsFunc(s.MapNames(), func(known string) bool { return sameName(known, name) })
}

// MapInfo is what a menu shows of a map.
type MapInfo struct {
	Name             string // spelled as its files are
	Description      string
	Width, Height    int // in tiles
	Outposts, Spawns int
	Thumbnail        *gfx.Surface // in the game's palette; usually a pixel for each tile, and never empty
}

// MapInfo describes a map without loading its tileset, which takes a few milliseconds at most, unless it must be generated.
func (s *Set) MapInfo(name string) (MapInfo, error) {
	parts, err := s.readMap(name)
	if err != nil {
		return MapInfo{}, err
	}
	m := parts.Map
	if len(m.Thumbnail) == 0 {
		level, err := s.Level(name)
		if err != nil {
			return MapInfo{}, err
		}
		m = level.Map
		m.PaintThumbnail(level.Tileset)
	}
	thumbnail := &image.Paletted{Pix: m.Thumbnail, Stride: m.ThumbnailSize.X, Rect: image.Rectangle{Max: m.ThumbnailSize}}
	return MapInfo{
		Name: parts.Name, Description: m.Description, Width: m.Width, Height: m.Height,
		Outposts: len(parts.Outposts), Spawns: len(parts.Spawns), Thumbnail: gfx.FromPaletted(thumbnail),
	}, nil
}

// Level loads the map of a name in any letter case. The error for an unknown name lists the known ones, and is an fs.ErrNotExist.
// A name such as "random:7" generates a map; see [mapgen.ParseName].
func (s *Set) Level(name string) (*terrain.Level, error) {
	if mapgen.IsName(name) {
		return s.generate(name)
	}
	parts, err := s.readMap(name)
	if err != nil {
		return nil, err
	}
	tileset, err := s.Tileset(parts.Map.TilesetFile)
	if err != nil {
		return nil, fmt.Errorf("map %q: %w", parts.Name, err)
	}
	blame := func(extension string, err error) error {
		return fmt.Errorf("%s: %w", s.locate(path.Join(s.folderOfMap(name), parts.Name+extension)), err)
	}
	if err := parts.Map.CheckOutposts(parts.Outposts); err != nil {
		return nil, blame(".opt", err)
	}
	if err := parts.Map.CheckSpawns(parts.Spawns); err != nil {
		return nil, blame(".spn", err)
	}
	level, err := terrain.NewLevel(parts.Name, parts.Map, tileset, parts.Outposts, parts.Spawns)
	if err != nil {
		return nil, blame(".npm", err)
	}
	return level, nil
}

// Tileset returns the tileset that a map names, such as "summer12mb.tls", in the default style. It is cached.
func (s *Set) Tileset(file string) (*terrain.Tileset, error) { return s.tilesetAt(s.tilesetPath(file)) }

// Kit returns what says how the tiles of a tileset, such as "summer12mb.tls", fit together.
// If the data has none, as NetPanzer's has not, the error is an fs.ErrNotExist.
func (s *Set) Kit(tilesetFile string) (*sketch.Kit, error) {
	return load(s, path.Join(tilesetsDir, strings.TrimSuffix(tilesetFile, path.Ext(tilesetFile))+".kit"), sketch.DecodeKit)
}

func (s *Set) tilesetAt(file string) (*terrain.Tileset, error) {
	return s.caches.tilesets.get(file, func() (*terrain.Tileset, error) { return load(s, file, terrain.DecodeTileset) })
}

// readMap returns what a map's three files hold: a Level without Tileset and Ground.
func (s *Set) readMap(name string) (parts terrain.Level, err error) {
	if mapgen.IsName(name) {
		level, err := s.generate(name)
		if err != nil {
			return parts, err
		}
		return *level, nil
	}
	dir := s.folderOfMap(name)
	if parts.Name, err = spellingOf("map", name, s.names(dir, ".npm")); err != nil {
		return parts, err
	}
	stem := path.Join(dir, parts.Name)
	if parts.Map, err = load(s, stem+".npm", terrain.DecodeMap); err != nil {
		return parts, err
	}
	if parts.Outposts, err = load(s, stem+".opt", terrain.DecodeOutposts); err != nil {
		return parts, err
	}
	parts.Spawns, err = load(s, stem+".spn", terrain.DecodeSpawns)
	return parts, err
}

func (s *Set) folderOfMap(name string) string {
	if !s.has(mapsDir+"/"+name+".npm") && s.has(missionsDir+"/"+name+".npm") {
		return missionsDir
	}
	return mapsDir
}

// spellingOf returns a name as its file spells it, which is how NetPanzer's clients must be told it.
func spellingOf(kind, name string, known []string) (string, error) {
	i := slices.IndexFunc(known, func(candidate string) bool { return sameName(candidate, name) })
	switch {
	case len(known) == 0:
		return "", notFound(fmt.Sprintf("unknown %s %q; the data has no %[1]ss", kind, name))
	case i < 0:
		return "", notFound(fmt.Sprintf("unknown %s %q; the %[1]ss are: %[3]s", kind, name, strings.Join(known, ", ")))
	}
	return known[i], nil
}
