package replay

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

func copiesIn(t *testing.T, file []byte) (count int) {
	t.Helper()
	chunks, _, err := newReader(bytes.NewReader(file))
	for kind := headerChunk; kind != endChunk; kind, _, err = chunks.next() {
		require.NoError(t, err)
		if kind == copyChunk {
			count++
		}
	}
	return count
}

func TestAReplayCarriesTheMapsThatItsBaseLacks(t *testing.T) {
	r := newRig(t, "1")
	modded, mod := gametest.WithMaps(t, "Moon")
	options := server.Options{Settings: settings.Defaults(), Map: "Moon"}
	require.NoError(t, options.Settings.Assign("server.resulttime=1"))
	require.NoError(t, r.Close())
	var err error
	r.Match, err = match.New(modded, options)
	require.NoError(t, err)
	live := r.observe().World

	type moment struct {
		tick  unit.Tick
		level MapID
		state string
	}
	var moments []moment
	for round, name := range []string{"Amber Fields", "Moon", "Moon", ""} {
		r.play(3 * unit.Second)
		require.Equal(t, world.Playing, live.Phase)
		moments = append(moments, moment{live.Tick, Identify(live.Level), live.Hash()})
		if round == 2 {
			gametest.WriteMap(t, mod, "Moon", 99) // the admin edits it between rounds
		}
		if name != "" {
			require.NoError(t, r.Server.Console().Run(console.Caller{Print: func(string) {}}, "changelevel "+name))
		}
	}
	require.NotEqual(t, moments[2].level, moments[3].level)

	loaded := r.replay()
	for _, want := range moments {
		w := loaded.At(want.tick).World
		assert.Equal(t, want, moment{w.Tick, Identify(w.Level), w.Hash()})
	}
	assert.Equal(t, 2, copiesIn(t, r.file()), "each Moon once, and no map of the base")

	_, err = Load(t.Context(), bytes.NewReader(r.file()), gametest.NetPanzer(t))
	require.ErrorIs(t, err, ErrMap)
	assert.ErrorContains(t, err, `"Moon" is made for another tileset; it was recorded with the built-in data`)
}
