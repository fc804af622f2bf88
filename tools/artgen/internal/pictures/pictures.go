// Package pictures draws what the interface shows: cursors, icons, flags and the menus' backdrops.
package pictures

import "github.com/panzer8/panzer8/tools/artgen/internal/bundle"

// Add stores every picture.
func Add(b *bundle.Bundle) {
	addCursors(b)
	addIcons(b)
	addFlags(b)
	addBackdrops(b)
}

// The colours of flags and symbols.
const (
	black   = 0x101010
	white   = 0xffffff
	grey    = 0x909090
	red     = 0xe00000
	maroon  = 0x700000
	orange  = 0xfc9014
	yellow  = 0xffd840
	lime    = 0x20e020
	green   = 0x088020
	sky     = 0x3c88ff
	cyan    = 0x00ccff
	blue    = 0x0820e0
	navy    = 0x000080
	purple  = 0x9400d3
	magenta = 0xff00ff
)
