package wire

import "github.com/panzer8/panzer8/gfx"

// The size of a flag in pixels.
const (
	FlagWidth  = 20
	FlagHeight = 14
)

// Flag is a player's flag as palette indices, row by row from the top.
type Flag [FlagWidth * FlagHeight]byte

// FlagOf returns the flag that the top left corner of a picture shows.
func FlagOf(picture *gfx.Surface) Flag {
	var flag Flag
	for y := range min(FlagHeight, picture.Height()) {
		copy(flag[y*FlagWidth:(y+1)*FlagWidth], picture.Row(y))
	}
	return flag
}
