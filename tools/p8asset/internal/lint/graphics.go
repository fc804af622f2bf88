package lint

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

const unitHeadings, shotHeadings = 36, 360

const unitSprites = "units/pics/pak/"

func (c *checker) checkSprite() {
	sprite, ok := decode(c, c.file, pak.Decode)
	if !ok {
		return
	}
	want := sprite.Frames()
	switch {
	case isUnitSprite(c.file):
		want = unitHeadings
	case c.matches("pics/particles/shells/pak/*") || c.matches("pics/particles/missles/pak/*"):
		want = shotHeadings
	}
	if sprite.Frames() != want {
		c.errorf(frameCount, "has %d frames, and needs one for each of %d headings", sprite.Frames(), want)
	}
	if c.matches(unitSprites + "*/*") {
		c.checkUnitStyle(path.Dir(c.file))
	}
}

func isUnitSprite(name string) bool {
	return strings.HasPrefix(strings.ToLower(name), unitSprites)
}

func (c *checker) checkPicture() {
	var file []byte
	decoded, ok := decode(c, c.file, func(r io.Reader) (_ image.Image, err error) {
		if file, err = io.ReadAll(r); err != nil {
			return nil, err
		}
		return bmp.Decode(bytes.NewReader(file))
	})
	if !ok {
		return
	}
	if strings.EqualFold(path.Base(c.file), "swap.bmp") {
		c.checkSwap(decoded.Bounds().Size())
		return
	}
	if !isPlainBMP(file) {
		c.warnf(netPanzerOnly, "NetPanzer reads only 8-bit, uncompressed, bottom-up BMP files of 256 colours; p8asset convert writes those")
	}
	if indexed, ok := decoded.(*image.Paletted); ok && c.palette != nil && !c.suitsPalette(indexed) {
		c.warnf(foreignPalette, "its palette is not the game's, which is used regardless; if it looks wrong, try p8asset convert --remap")
	}
	for pattern, want := range map[string]image.Point{"pics/flags/*": {20, 14}, "pics/menus/vehicleselectionview/*": {48, 48}} {
		if got := decoded.Bounds().Size(); c.matches(pattern) && got != want {
			c.warnf(pictureSize, "is %d x %d pixels, and should be %d x %d", got.X, got.Y, want.X, want.Y)
		}
	}
}

// isPlainBMP looks at the header of a file that has been decoded.
func isPlainBMP(file []byte) bool {
	var header struct {
		_             [14]byte
		InfoSize      uint32
		Width, Height int32
		_, Bits       uint16
		Compression   uint32
		_             [12]byte
		ColorsUsed    uint32
	}
	_, err := binary.Decode(file, binary.LittleEndian, &header)
	return err == nil && header.InfoSize >= 40 && header.Height > 0 && header.Bits == 8 && header.Compression == 0 &&
		header.ColorsUsed%palette.Size == 0
}

// suitsPalette lets a menu's picture have the menu palette.
func (c *checker) suitsPalette(indexed *image.Paletted) bool {
	if picture.HasPalette(indexed, c.palette) || c.isStockCursor(indexed) {
		return true
	}
	menu, err := c.paletteNamed("netpmenu")
	return err == nil && strings.HasPrefix(strings.ToLower(c.file), "pics/backgrounds/") && picture.HasPalette(indexed, menu)
}

func (c *checker) paletteNamed(name string) (*palette.Palette, error) {
	return files.Decode(files.In(c.whole, "wads/"+name+".act"), palette.ReadACT)
}

func isGamePalette(name string) bool { return strings.EqualFold(name, "wads/netp.act") }

// checkPalette also looks at the tables that a new game palette inherits from the data beneath.
func (c *checker) checkPalette() {
	p, ok := decode(c, c.file, palette.ReadACT)
	if !ok || !isGamePalette(c.file) {
		return
	}
	const dir = "cache/colorfilters/netp"
	for _, name := range c.whole.List(dir, ".tbl") {
		_, notOwn := fs.Stat(c.mod, name)
		if tbl, err := files.Decode(files.In(c.whole, name), palette.DecodeTBL); notOwn != nil && err == nil && !tbl.BelongsTo(p) {
			c.warnf(staleTable, "NetPanzer would go on using the old palette's tables; add new ones with p8asset table all -o %s", dir)
			return
		}
	}
}

func (c *checker) checkTable() {
	tbl, ok := decode(c, c.file, palette.DecodeTBL)
	if !ok || !c.matches("cache/colorfilters/*/*") {
		return
	}
	paletteName := path.Base(path.Dir(c.file))
	p, err := c.paletteNamed(paletteName)
	if err != nil {
		return
	}
	if !tbl.BelongsTo(p) {
		c.errorf(staleTable, "was made for another palette than %s.act; p8asset table writes a new one", paletteName)
		return
	}
	for kind := range palette.Kinds {
		if strings.EqualFold(files.Stem(c.file), kind.String()) && *tbl.Table != *p.Table(kind) && !c.isStockTable() {
			c.warnf(staleTable, "differs from the table that %s.act gives today", paletteName)
		}
	}
}
