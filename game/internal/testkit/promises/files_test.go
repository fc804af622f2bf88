package promises

import (
	"encoding/json"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/ban"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Each release wrote the files in its folder. They stand for users' files: never make them anew.

func TestAReleasedConfigOpensWhole(t *testing.T) {
	for _, dir := range releases(t) {
		config, err := settings.LoadConfig(userdir.OnDisk(dir).Config("client.cfg"))
		require.NoError(t, err)
		assert.Empty(t, config.Skipped)
		for line := range strings.Lines(read(t, dir, "client.txt")) {
			key, want, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " = ")
			setting, err := config.Settings.Lookup(key)
			require.NoError(t, err)
			assert.Equal(t, want, setting.Value(), key)
		}
	}
}

func TestAReleasedBanListOpensWhole(t *testing.T) {
	for _, dir := range releases(t) {
		bans, err := ban.Read(userdir.OnDisk(dir).Bans())
		require.NoError(t, err)
		assert.Equal(t, read(t, dir, "bans.txt"), strings.Join(bans.Lines(), "\n")+"\n")
		for address, banned := range map[string]bool{"192.0.2.7": true, "192.0.2.8": false, "198.51.100.9": true, "2001:db8:1:2::5": true} {
			assert.Equal(t, banned, bans.Holds(netip.MustParseAddr(address)), address)
		}
	}
}

func TestAReleasedDefPacksToItsSprite(t *testing.T) {
	for _, dir := range releases(t) {
		for _, form := range []string{"bmp", "sheet"} {
			packed := filepath.Join(t.TempDir(), "puff.pak")
			run(t, "p8asset", "--data", "builtin", "pack", filepath.Join(dir, "sprite", form, "puff.def"), "-o", packed)
			assert.Equal(t, read(t, dir, "sprite/puff.pak"), read(t, packed), form)
		}
	}
}

func TestAReleasedTiledMapImportsToItsFiles(t *testing.T) {
	for _, dir := range releases(t) {
		dir, out := filepath.Join(dir, "map"), t.TempDir()
		run(t, "p8asset", "--data", dir, "--data", "builtin", "map", "import", dir+"/tiled/Small.tmx", "-o", out+"/Small.npm")
		run(t, "p8asset", "--data", "builtin", "tiles", "import", dir+"/tiled/summer12mb.tsx", "-o", out+"/wads/summer12mb.tls")
		for _, name := range []string{"Small.npm", "Small.opt", "Small.spn", "wads/summer12mb.tls"} {
			assert.Equal(t, read(t, dir, name), read(t, out, name), name)
		}
	}
}

func TestAReleasedReplayPlaysToItsEnd(t *testing.T) {
	// summary is the part of --summary that says how the match went. Later releases may print more.
	type summary struct {
		Map     string
		Ticks   int
		Winner  *string
		Players []struct {
			Name                           string
			Kills, Losses, Outposts, Units int
		}
	}
	for _, dir := range releases(t) {
		var want, got summary
		require.NoError(t, json.Unmarshal([]byte(read(t, dir, "match.json")), &want))
		require.NoError(t, json.Unmarshal(run(t, "panzer8", "--data", "builtin", "--replay", dir+"/match.p8r", "--summary"), &got))
		require.NotEmpty(t, want.Players)
		assert.Equal(t, want, got)
	}
}
