package client

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/gfx"
)

// FlagOf returns the flag that the top left corner of a picture shows.
func FlagOf(picture *gfx.Surface) wire.Flag {
	var flag wire.Flag
	for y := range min(wire.FlagHeight, picture.Height()) {
		copy(flag[y*wire.FlagWidth:(y+1)*wire.FlagWidth], picture.Row(y))
	}
	return flag
}
