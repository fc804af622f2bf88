package settings_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

func TestTheKeysOfNetPanzer09Load(t *testing.T) {
	path := filepath.Join(t.TempDir(), "server.cfg")
	require.NoError(t, os.WriteFile(path, []byte(`
game.mapstyle = "IcyWinter"
game.units_styles = "original, \"danisch\" desert,metro"
game.gametype = 4
game.respawntype = 2
game.lowscorelimit = -45
game.rules = 0.9
server.command_burst_limit = 18
server.masterservers = "netpanzer.io"
server.interactive_console = false
server.authentication = false
server.authserver = "authserver.netpanzer.info"
bot.class = 2
bot.action_speed = 7
bot.allied = true
`), 0o644))
	config, err := settings.LoadConfig(userdir.Named(path))
	require.NoError(t, err)
	assert.Empty(t, config.Skipped)
	game := config.Settings.Game
	assert.Equal(t, []any{"IcyWinter", []string{"original", "danisch", "desert", "metro"}, rules.FragsOrTime, rules.RespawnElsewhere, "0.9"},
		[]any{game.MapStyle, game.UnitStyles, game.Type, game.Respawn, game.Rules})
}
