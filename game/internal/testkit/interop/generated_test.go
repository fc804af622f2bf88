package interop

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func generatedMap(t *testing.T) {
	t.Helper()
	level, err := gametest.NetPanzer(t).Level("random:1:2:lakes:112x96")
	require.NoError(t, err)
	var npm, opt, spn bytes.Buffer
	require.NoError(t, terrain.EncodeMap(&npm, level.Map))
	require.NoError(t, terrain.EncodeOutposts(&opt, level.Outposts))
	require.NoError(t, terrain.EncodeSpawns(&spn, level.Spawns))
	home := privateHome(t, "server.cfg", oneManta, `game.mapcycle = "Made"`)
	maps := filepath.Join(home, ".netpanzer", "maps")
	require.NoError(t, os.Mkdir(maps, 0o755))
	for extension, content := range map[string][]byte{".npm": npm.Bytes(), ".opt": opt.Bytes(), ".spn": spn.Bytes()} {
		require.NoError(t, os.WriteFile(filepath.Join(maps, "Made"+extension), content, 0o644))
	}
	set, err := data.Open(data.Options{Paths: []string{filepath.Dir(maps), string(data.NetPanzer)}, Bare: true})
	require.NoError(t, err)
	defer set.Close()

	c := newClock(t)
	player := c.joinWith(startRealServerAt(t, home), client.Options{Name: "Fox", Levels: set.Level})
	w := player.World
	require.Equal(t, "Made", w.Level.Name)
	tank := unitsOf(w, w.Me)[0]
	nearest := slices.MinFunc(level.Outposts, func(a, b terrain.Outpost) int {
		return w.Unit(tank).Tile.Steps(a.PadCentre()) - w.Unit(tank).Tile.Steps(b.PadCentre())
	})
	player.Move([]unit.ID{tank}, nearest.PadCentre())
	c.until("the tank captures an outpost", func() bool { return w.Player(w.Me).Outposts > 0 })
}
