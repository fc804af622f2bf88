package save

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

func TestASaveCarriesAMapThatItsBaseLacks(t *testing.T) {
	modded, _ := gametest.WithMaps(t, "Amber Fields")
	original := start(t, modded)
	run(t, original, 5*unit.Second)
	elsewhere, err := Load(saved(t, original), gametest.Builtin(t), fresh())
	require.NoError(t, err)
	defer elsewhere.Close()

	again := reloaded(t, elsewhere)
	run(t, original, 5*unit.Second)
	run(t, again, 5*unit.Second)
	assert.Equal(t, original.Server.CurrentLevel().Map.Tiles, again.Server.CurrentLevel().Map.Tiles)
	assert.Equal(t, original.Viewer().World.Hash(), again.Viewer().World.Hash())
}
