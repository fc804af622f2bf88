package data

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/pak"
)

// The styles that every set has. Data without styles shows its only tanks and tiles under these names.
const (
	DefaultUnitStyle = "original"
	DefaultMapStyle  = "SummerDay"
)

const tilesetsDir = "wads"

// UnitStyles returns the names of the unit styles: DefaultUnitStyle, and then the others sorted. It loads none of them.
func (s *Set) UnitStyles() []string { return s.styles(DefaultUnitStyle, ".pak", unitSpritesDir) }

// MapStyles returns the names of the map styles: DefaultMapStyle, and then the others sorted. It loads none of them.
func (s *Set) MapStyles() []string {
	return s.styles(DefaultMapStyle, ".tls", s.folders(tilesetsDir)...)
}

// styles names the folders in dirs that hold files with the extension, or a colour swap.
func (s *Set) styles(first, extension string, dirs ...string) []string {
	var names []string
	for _, dir := range dirs {
		for _, style := range s.folders(dir) {
			name := path.Base(style)
			if !sameName(name, first) && (len(s.List(style, extension)) > 0 || s.has(path.Join(style, swapFile))) {
				names = append(names, name)
			}
		}
	}
	sortNames(names)
	return append([]string{first}, slices.CompactFunc(names, sameName)...)
}

// folders returns the paths of the folders in dir.
func (s *Set) folders(dir string) []string {
	entries, _ := fs.ReadDir(s, dir)
	var paths []string
	for _, entry := range entries {
		inner := path.Join(dir, norm.NFC.String(entry.Name()))
		if _, _, info := s.find(inner); info != nil && info.IsDir() && !isHidden(entry.Name()) { // find follows links
			paths = append(paths, inner)
		}
	}
	return paths
}

// isOtherStyle reports whether a name, which may come from a server, can be the folder of a style other than the default.
func isOtherStyle(name, defaultStyle string) bool {
	return name != "" && !isHidden(name) && !strings.ContainsAny(name, `/\`) && !sameName(name, defaultStyle)
}

// UnitSprites returns a profile's sprites in a style of any letter case, loading them when first asked.
// Where the set lacks the style, or the style lacks this unit, it returns those of DefaultUnitStyle and found is false.
// The empty style is the default one.
func (s *Set) UnitSprites(p unit.Profile, style string) (sprites unit.Sprites, found bool, err error) {
	if !isOtherStyle(style, DefaultUnitStyle) {
		sprites, err = p.LoadSprites(s.Sprite)
		return sprites, style == "" || sameName(style, DefaultUnitStyle), err
	}
	swap := path.Join(unitSpritesDir, style, swapFile)
	sprites, err = p.LoadSprites(func(file string) (*pak.PackedSurface, error) {
		file, isBody := s.spritePath(file), file == p.Hull || file == p.Turret
		switch styled := inStyle(file, style); {
		case s.has(styled):
			found = found || isBody
			return s.Sprite(styled)
		case isBody && s.has(swap):
			found = true
			return s.swappedSprite(file, swap)
		}
		return s.Sprite(file)
	})
	return sprites, found, err
}

// inStyle returns where a style keeps its own version of a sprite.
func inStyle(file, style string) string {
	dir, name := path.Split(file)
	return dir + style + "/" + name
}

// MapStyle returns the level as it looks in a style of any letter case, and that style's options. Only the Tileset differs,
// so the result plays as the level does. Where the set lacks the style for this map, it returns the level itself with the
// options of DefaultMapStyle. The style's name tells which it was.
func (s *Set) MapStyle(level *terrain.Level, name string) (*terrain.Level, terrain.Style, error) {
	file := level.Map.TilesetFile
	tileset, err := s.styledTileset(file, name)
	if err != nil {
		return nil, terrain.Style{}, err
	}
	if tileset == nil || level.Map.CheckTiles(tileset) != nil { // a mod's map may need more tiles than the base's styles have
		name = DefaultMapStyle
	} else {
		styled := *level
		styled.Tileset, level = tileset, &styled
	}
	if name, err = spellingOf("map style", name, s.MapStyles()); err != nil {
		return nil, terrain.Style{}, err
	}
	options := path.Join(mapStyleDir(file, name), name+".cfg")
	if !s.has(options) {
		return level, terrain.Style{Name: name}, nil
	}
	style, err := load(s, options, func(r io.Reader) (terrain.Style, error) { return terrain.DecodeStyle(r, name) })
	return level, style, err
}

// styledTileset returns nil for the default style, and for one that the set lacks.
func (s *Set) styledTileset(file, style string) (*terrain.Tileset, error) {
	if !isOtherStyle(style, DefaultMapStyle) {
		return nil, nil
	}
	dir := mapStyleDir(file, style)
	switch own, swap := path.Join(dir, file), path.Join(dir, swapFile); {
	case s.has(own):
		return s.tilesetAt(own)
	case s.has(swap):
		return s.swappedTileset(file, swap)
	}
	return nil, nil
}

func mapStyleDir(tilesetFile, style string) string {
	return path.Join(tilesetsDir, strings.TrimSuffix(tilesetFile, path.Ext(tilesetFile)), style)
}

// tilesetPath returns where the default style of a tileset is. Any other style stands in for it.
func (s *Set) tilesetPath(file string) string {
	usual := s.topmost(tilesetsDir+"/"+file, path.Join(mapStyleDir(file, DefaultMapStyle), file))
	if !s.has(usual) {
		for _, style := range s.folders(mapStyleDir(file, "")) {
			if other := path.Join(style, file); s.has(other) {
				return other
			}
		}
	}
	return usual
}
