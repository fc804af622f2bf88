package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestARandomMapGrowsWithThePlayersAndIsRemembered(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Set("skirmish.bots", "easy")
	r.Use("Skirmish")
	r.Use("Map")
	r.Press(input.KeyHome, input.KeyEnter)
	r.Frame()
	recipe, err := mapgen.ParseName(r.Settings.Skirmish.Map)
	require.NoError(t, err)
	assert.Equal(t, 2, recipe.Players)
	uitest.CheckLayout(t, r.View(), r.Screen.Size())

	r.plan(2, holderColumn, 2)
	r.Use("Play")
	w := r.awaitPlay().Client.World
	recipe.Players = 3
	assert.Equal(t, recipe.Name(), w.Level.Name)
	assert.Len(t, w.Level.Spawns, 3)
	assert.Equal(t, w.Level.Name, r.Menus.RememberedSkirmish().Map)
}
