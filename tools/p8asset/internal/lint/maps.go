package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// checkMap checks a map's three files together, whichever of them comes first.
func (c *checker) checkMap() {
	stem := files.WithExt(c.file, "")
	if !c.isFirstSight(stem) {
		return
	}
	c.file = stem + ".npm"
	m, hasMap := decode(c, c.file, terrain.DecodeMap)
	outposts, hasOutposts := decode(c, stem+".opt", terrain.DecodeOutposts)
	spawns, hasSpawns := decode(c, stem+".spn", terrain.DecodeSpawns)
	if !hasMap {
		return
	}
	if strings.Contains(files.Stem(c.file), ".") {
		c.warnf(netPanzerOnly, "NetPanzer cuts a map's name at its first dot")
	}
	set, err := c.whole.Tileset(m.TilesetFile)
	if c.checkReference("the tileset field", "wads/"+m.TilesetFile, err); err != nil {
		return
	}
	if err := m.CheckTiles(set); err != nil {
		c.errorf(tileNumber, "%v", err)
		return
	}
	if !hasOutposts || !hasSpawns {
		return
	}
	level, err := terrain.NewLevel(stem, m, set, outposts, spawns)
	if err != nil {
		c.errorf(broken, "%v", err)
		return
	}
	for _, surplus := range UncountedPlaces(files.In(c.whole, c.file), level) {
		c.warnf(ignored, "%s", surplus)
	}
	c.checkPlaces(level)
}

// UncountedPlaces describes the outposts and spawn points that were added beside a .npm file without raising the count.
// The game skips them in silence.
func UncountedPlaces(npm files.Source, level *terrain.Level) (messages []string) {
	compare := func(extension string, count int) {
		source := npm.Sibling(npm.Stem() + extension)
		lines, _ := files.Decode(source, files.Lines) // the level was read from it
		lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(strings.ToLower(line), "location:") })
		if len(lines) > count {
			messages = append(messages,
				fmt.Sprintf("%s has %d locations but a count of %d, so the rest are left out", source.Name(), len(lines), count))
		}
	}
	compare(".opt", len(level.Outposts))
	compare(".spn", len(level.Spawns))
	return messages
}

func (c *checker) checkPlaces(level *terrain.Level) {
	var open []terrain.Tile
	for i, spawn := range level.Spawns {
		if level.Ground.Blocked(spawn) {
			c.errorf(unreachable, "spawn point %d at %d, %d is on blocked ground", i+1, spawn.X, spawn.Y)
		} else {
			open = append(open, spawn)
		}
	}
	if len(level.Outposts) == 0 && !c.matches("missions/*") { // a mission brings its own units
		c.warnf(missing, "has no outposts, so no unit can be built")
	}
	for _, outpost := range level.Outposts {
		reaching := 0
		for _, spawn := range open {
			if reachesPad(level.Ground, spawn, outpost) {
				reaching++
			}
		}
		switch {
		case reaching == len(open):
		case reaching == 0:
			c.errorf(unreachable, "the pad of outpost %q cannot be reached from any spawn point", outpost.Name)
		default:
			c.warnf(unreachable, "the pad of outpost %q can be reached from only %d of %d spawn points", outpost.Name, reaching, len(open))
		}
		if exit := outpost.Exit(); level.Ground.Blocked(exit) {
			c.warnf(unreachable, "new units of outpost %q appear on blocked ground at %d, %d", outpost.Name, exit.X, exit.Y)
		}
	}
}

func reachesPad(ground *terrain.Ground, from terrain.Tile, outpost terrain.Outpost) bool {
	pad := outpost.Pad()
	first, last := terrain.Pixel(pad.Min).Tile(), terrain.Pixel(pad.Max).Tile()
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			if t := (terrain.Tile{X: x, Y: y}); t.Centre().In(pad) && ground.Reachable(from, t) {
				return true
			}
		}
	}
	return false
}
