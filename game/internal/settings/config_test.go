package settings_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

func configFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "client.cfg")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestConfigSavedByNetPanzerLoadsWholeAndSharesOurDefaults(t *testing.T) {
	config, err := settings.LoadConfig(userdir.Named("testdata/netpanzer-0.8.7.cfg"))
	require.NoError(t, err)
	assert.Empty(t, config.Skipped)

	want := settings.Defaults()
	require.NoError(t, want.Assign("player.name=Rommy", "server.port=3031", "server.bindaddress=127.0.0.1", "server.public=true",
		"server.masterservers=", "game.lowscorelimit=-25", "game.map=Two clans", "game.mapcycle=Two clans, Bullet Hole"))
	assert.NotEqual(t, want.Server.Motd, config.Settings.Server.Motd, "we greet in our own words")
	want.Server.Name, want.Server.Motd = "NetPanzer Server", config.Settings.Server.Motd
	assert.Equal(t, want, config.Settings)
}

func TestOnlyChangesAreSavedAndCommentsStay(t *testing.T) {
	path := configFile(t, "-- mine\r\nVideo.Width = 900 -- wide\r\n\r\nfuture.key = 1\r\n")
	config, err := settings.LoadConfig(userdir.Named(path))
	require.NoError(t, err)
	assert.Len(t, config.Skipped, 1)

	require.NoError(t, config.Settings.Assign("server.port=4000"))
	require.NoError(t, config.Update(func(s *settings.Settings) { s.Video.Width, s.Sound.Music = 1024, false }))
	assert.Equal(t, "-- mine\r\nVideo.Width = 1024 -- wide\r\n\r\nfuture.key = 1\r\nsound.music = false\r\n", contents(t, path))
}

func TestTextSurvivesARestart(t *testing.T) {
	const name = `Löwe" os.exit() --\`
	file := userdir.OnDisk(filepath.Join(t.TempDir(), "new")).Config("client.cfg")
	config, err := settings.LoadConfig(file)
	require.NoError(t, err)
	require.NoError(t, config.Set("player.name", name))

	again, err := settings.LoadConfig(file)
	require.NoError(t, err)
	assert.Equal(t, name, again.Settings.Player.Name)
}

func TestBrokenFileIsReportedByLineAndLeftAlone(t *testing.T) {
	const text = "video.width = 900\nvideo.height = = 2\n"
	path := configFile(t, text)
	config, err := settings.LoadConfig(userdir.Named(path))
	require.ErrorContains(t, err, "client.cfg: line 2")

	require.ErrorContains(t, config.Set("video.scale", "2"), "not saved")
	assert.Equal(t, 2, config.Settings.Video.Scale)
	assert.Equal(t, text, contents(t, path))
}

func TestRefusedValueKeepsTheOthers(t *testing.T) {
	config, err := settings.LoadConfig(userdir.Named(configFile(t, "game.maxplayers = 99\nplayer.name = Owl\ngame.maxunits = 500")))
	require.ErrorContains(t, err, "line 1: game.maxplayers must be 1 to 57")
	require.ErrorContains(t, err, "line 2: the value of player.name must be")
	assert.Equal(t, 8, config.Settings.Game.MaxPlayers)
	assert.Equal(t, 500, config.Settings.Game.MaxUnits)
}

func TestUpdateTakesBackAValueOutOfRange(t *testing.T) {
	path := configFile(t, "")
	config, err := settings.LoadConfig(userdir.Named(path))
	require.NoError(t, err)
	require.ErrorContains(t, config.Update(func(s *settings.Settings) { s.Sound.MusicVolume = 101 }), "0 to 100")
	assert.Equal(t, 100, config.Settings.Sound.MusicVolume)
	assert.Empty(t, contents(t, path))
}
