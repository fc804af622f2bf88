package lint

import (
	"image"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func (c *checker) exists(name string) bool {
	_, err := fs.Stat(c.whole, name)
	return err == nil
}

// checkUnitStyle looks for sprites that the default style has and this one lacks.
func (c *checker) checkUnitStyle(dir string) {
	if !c.isFirstSight(dir) {
		return
	}
	lacked := slices.DeleteFunc(c.whole.List(unitSprites+data.DefaultUnitStyle, ".pak"), func(file string) bool {
		return c.exists(path.Join(dir, path.Base(file)))
	})
	if len(lacked) > 0 {
		c.warnf(netPanzerOnly, "its style lacks %d of the sprites, such as %s, and NetPanzer 0.9 needs them all", len(lacked), path.Base(lacked[0]))
	}
}

func (c *checker) checkSwap(size image.Point) {
	if size.Y != 2 || size.X > palette.Size {
		c.errorf(broken, "is %d x %d pixels; a colour swap is 2 high and at most %d wide", size.X, size.Y, palette.Size)
	}
	if !c.matches(unitSprites+"*/*") && !c.matches("wads/*/*/*") {
		c.warnf(misplaced, "the game looks for a colour swap only in %sSTYLE/ and wads/TILESET/STYLE/", unitSprites)
	}
}

// styleOptionsFile returns where the game looks for the options of the map style that the file being checked belongs to.
func (c *checker) styleOptionsFile() string {
	dir := path.Dir(c.file)
	return path.Join(dir, path.Base(dir)+".cfg")
}

func (c *checker) checkStyleOptions() {
	decode(c, c.file, func(r io.Reader) (terrain.Style, error) { return terrain.DecodeStyle(r, files.Stem(c.file)) })
	if want := c.styleOptionsFile(); !strings.EqualFold(c.file, want) {
		c.warnf(misplaced, "the game looks for this style's options only in %s", want)
	}
}

// checkTileset also checks that a map style has the tiles of every map that it can be asked to show.
func (c *checker) checkTileset() {
	set, ok := decode(c, c.file, terrain.DecodeTileset)
	if !ok || !c.matches("wads/*/*/*") {
		return
	}
	if options := c.styleOptionsFile(); !c.exists(options) {
		c.warnf(netPanzerOnly, "NetPanzer 0.9 needs %s beside it", path.Base(options))
	}
	if usual, err := c.whole.Tileset(path.Base(c.file)); err != nil || len(usual.Tiles) <= len(set.Tiles) {
		return // the maps are checked against that one
	}
	for _, name := range c.whole.List("maps", ".npm") {
		m, err := files.Decode(files.In(c.whole, name), terrain.DecodeMap)
		if err == nil && strings.EqualFold(m.TilesetFile, path.Base(c.file)) && m.CheckTiles(set) != nil {
			c.errorf(tileNumber, "has %d tiles, which is too few for %s", len(set.Tiles), name)
			return
		}
	}
}
