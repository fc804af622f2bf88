package lint

import (
	"hash/crc32"
	"image"
	"io/fs"
	"slices"

	"github.com/panzer8/panzer8/palette"
)

// NetPanzer's own data has two oddities that do no harm. They are known by their checksums, since any tolerance wide enough
// for them would let real faults through.

// isStockTable reports whether the file is one of NetPanzer's tables, which come from an older rule for the nearest colour.
func (c *checker) isStockTable() bool {
	file, err := fs.ReadFile(c.whole, c.file)
	return err == nil && slices.Contains([]uint32{
		0x48596557, 0x61c4adc7, 0x7c5aa4d3, 0x63c88384, 0x631e4f03, 0x975b5ca4, 0xa9955c2f, 0xa517188c, // netp
		0x36c8e0ba, 0x8c14c10a, 0xfc702e7f, 0xff8d8093, 0x7be921ad, 0xa202052d, 0xcaabeef8, 0xc895c719, // netpmenu
	}, crc32.ChecksumIEEE(file))
}

// isStockCursor reports whether the file is a cursor with NetPanzer's menu palette. NetPanzer's were painted for the game's
// palette but saved with that one, which 0.9 no longer ships.
func (c *checker) isStockCursor(picture *image.Paletted) bool {
	const menuPalette = 0x13415bfd
	sum := crc32.NewIEEE()
	_ = palette.FromColors(picture.Palette).WriteACT(sum) // a hash takes all that is written
	return sum.Sum32() == menuPalette && (c.matches("pics/cursors/*") || c.matches("pics/cursors/*/*"))
}
