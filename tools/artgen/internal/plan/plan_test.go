package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/land"
	"github.com/panzer8/panzer8/tools/artgen/internal/plan"
)

const ford = `path missions/ford # a comment
size 128 96
symmetry half-turn
spawn 16,48
outpost West Camp | East Camp 32,24
water 9 64,48 60,20 68,0
road -4,48 64,48
`

func TestDraw(t *testing.T) {
	set, err := data.Open(data.Options{Prefer: data.Builtin, Bare: true})
	require.NoError(t, err)
	kit, err := set.Kit(land.TilesetFile)
	require.NoError(t, err)
	tileset, err := set.Tileset(land.TilesetFile)
	require.NoError(t, err)

	level, target, err := plan.Draw(ford, kit, tileset)
	require.NoError(t, err)
	assert.Equal(t, "missions/ford", target)
	assert.Equal(t, []terrain.Tile{{X: 16, Y: 48}, {X: 111, Y: 47}}, level.Spawns)
	assert.Equal(t, "East Camp", level.Outposts[1].Name)
	assert.Equal(t, terrain.Tile{X: 96, Y: 72}, level.Outposts[1].PadCentre())

	fromWindows, _, err := plan.Draw("\ufeff"+strings.ReplaceAll(ford, "\n", "\r\n"), kit, tileset)
	require.NoError(t, err)
	assert.Equal(t, level.Map, fromWindows.Map)

	for line, why := range map[string]string{
		"swamp 4,4":          "line 8: swamp: no such line",
		"water wide 4,4":     "want a width",
		"outpost Lone 40,70": "want 2 names",
		"symmetry round":     "want none, west-east",
		"path ../ford":       `want a line such as "path maps/`,
	} {
		_, _, err := plan.Draw(ford+line, kit, tileset)
		assert.ErrorContains(t, err, why)
	}
}
