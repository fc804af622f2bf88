package app

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
)

// install puts mods that hold only their descriptions into a user folder of the test's own.
func install(t *testing.T, descriptions map[string]string) {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	own, err := data.UserDir()
	require.NoError(t, err)
	for name, text := range descriptions {
		folder := filepath.Join(own, "mods", name)
		require.NoError(t, os.MkdirAll(folder, 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(folder, data.ModFile), []byte(text), 0o666))
	}
}

func onModsPage(t *testing.T, off ...string) *rig {
	t.Helper()
	set, err := data.Open(data.Options{Prefer: data.Builtin, Off: off})
	require.NoError(t, err)
	r := newRig(t, set)
	r.Settings.Data.ModsOff = off
	r.Use("Options", "Mods")
	return r
}

func TestTheModsPageSwitchesAModOffAndOn(t *testing.T) {
	install(t, map[string]string{"calm": "title = \"Calm\"\nauthor = \"A. N.\"\ngame.powerups = false"})
	r := onModsPage(t)
	assert.Equal(t, []string{"Calm", "A. N.", "on"}, r.list().Rows[0].Cells)
	r.AwaitSaying("game.powerups=false")
	r.Use("On / Off")
	assert.NotNil(t, r.onOtherData)
	require.Equal(t, []string{"calm"}, r.Restarted().Data.ModsOff)

	r = onModsPage(t, "CALM")
	assert.Equal(t, "off", r.list().Rows[0].Cells[2])
	r.Use("On / Off")
	assert.Empty(t, r.Restarted().Data.ModsOff)
}

func TestTheModsPageOffersTheBaseThatAModNeeds(t *testing.T) {
	install(t, map[string]string{"classic": `base = "netpanzer"`})
	r := onModsPage(t)
	r.AwaitSaying("made for the netpanzer data")
	r.Use("On / Off", "Change")
	assert.Equal(t, "netpanzer", r.Restarted().Data.Set)
}

func TestTheModsPageSaysWhatIsAmiss(t *testing.T) {
	install(t, nil)
	r := onModsPage(t)
	r.AwaitSaying(r.Files.Mods().String())

	install(t, map[string]string{"nosy": "server.port = 1"})
	r = onModsPage(t)
	assert.Equal(t, "faulty", r.list().Rows[0].Cells[2])
	r.AwaitSaying("is the user's to set")
}
