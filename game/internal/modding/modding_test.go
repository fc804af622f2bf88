package modding_test

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

func TestUnitsJoinTheGamesOwnOnce(t *testing.T) {
	current := settings.Defaults()
	require.NoError(t, current.Assign("game.unit_profiles=Manta,Titan,Wolf", "game.unit_spawnlist=4,2"))
	mod := data.Mod{Units: []string{"Rhino", "titan"}, Maps: []string{"Fords", "Hill"}}
	for range 2 {
		require.NoError(t, modding.Apply(mod, current))
		assert.Equal(t, []string{"Manta", "Titan", "Wolf", "Rhino"}, current.Game.UnitProfiles)
		assert.Equal(t, []int{4, 2, 0, 1}, current.Game.SpawnList)
	}
	assert.Equal(t, []string{"Fords", "Hill"}, current.Game.MapCycle)
	assert.Equal(t, "Fords", current.Skirmish.Map)
}

func TestAModSetsOnlyTheRulesOfPlay(t *testing.T) {
	for assignment, cause := range map[string]string{
		"server.public=true": "the user's to set", "game.adminpass=x": "the user's to set", "keys.stop=X": "the user's to set",
		"game.powerup=true": "did you mean game.powerups", "game.maxplayers=0": "must be",
	} {
		current := settings.Defaults()
		err := modding.Apply(data.Mod{Title: "Odd", Settings: []string{"game.fraglimit=7", assignment}}, current)
		require.ErrorContains(t, err, `the mod "Odd"`)
		require.ErrorContains(t, err, cause)
		assert.Equal(t, settings.Defaults(), current)
	}
}

func TestModsLieOverTheConfigAndUnderFlagsUntilReplaced(t *testing.T) {
	var (
		overlay modding.Overlay
		logged  bytes.Buffer
	)
	log, flags, current := slog.New(slog.NewTextHandler(&logged, nil)), []string{"game.maxunits=99"}, settings.Defaults()
	require.NoError(t, current.Assign(append(flags, "game.fraglimit=11")...))
	mods := []data.Mod{
		{InUse: true, Settings: []string{"game.fraglimit=22", "game.maxunits=50"}},
		{InUse: true, Installed: true, Settings: []string{"game.fraglimit=33", "game.timelimit=44"}},
		{InUse: true, Installed: true, Title: "Odd", Settings: []string{"server.public=true"}},
		{Installed: true, Settings: []string{"game.maxplayers=3"}},
	}
	require.NoError(t, overlay.Replace(current, mods, flags, log))
	game := &current.Game
	assert.Equal(t, []int{22, 99, 44, settings.Defaults().Game.MaxPlayers}, []int{game.FragLimit, game.MaxUnits, game.TimeLimit, game.MaxPlayers})
	assert.Contains(t, logged.String(), "Odd")

	game.TimeLimit = 55
	require.NoError(t, overlay.Replace(current, nil, flags, log))
	assert.Equal(t, []int{11, 55}, []int{game.FragLimit, game.TimeLimit}, "what the user changed meanwhile stays")

	mods[2].Installed = false
	require.ErrorContains(t, overlay.Replace(current, mods, flags, log), "Odd")
}

func TestAWatcherNamesAFileOnceItIsWhole(t *testing.T) {
	dir, now := t.TempDir(), time.Now()
	write := func(name, text string) {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	write("maps/old.lua", "")
	watcher := modding.Watch([]string{dir, "builtin"})
	look := func() []string {
		now = now.Add(time.Second)
		return watcher.Saved(now)
	}
	assert.Empty(t, look())

	write("units/new.upf", "half")
	write("units/.new.upf.swp", "")
	assert.Empty(t, look())
	write("units/new.upf", "half and more")
	assert.Empty(t, look())
	assert.Equal(t, []string{"units/new.upf"}, look())
	assert.Empty(t, look())

	require.NoError(t, os.Remove(filepath.Join(dir, "maps/old.lua")))
	assert.Empty(t, look())
	assert.Equal(t, []string{"maps/old.lua"}, look())
}

func TestAMissionOverOtherDataMayUseTheBuiltinHelpersAndMaps(t *testing.T) {
	gametest.NetPanzer(t)
	mod := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(mod, "missions"), 0o777))
	for id, mapName := range map[string]string{"good": "Twin Bridges", "lost": "Nowhere"} {
		script := `mission = {title = "T", uses = {"goals"}, map = "` + mapName + `"}`
		require.NoError(t, os.WriteFile(filepath.Join(mod, "missions", id+".lua"), []byte(script), 0o666))
	}
	set, err := data.Open(data.Options{Paths: []string{mod, "netpanzer"}, Bare: true})
	require.NoError(t, err)
	require.NoError(t, modding.CheckScript(set, "missions/good.lua"))
	assert.ErrorContains(t, modding.CheckScript(set, "missions/lost.lua"), "Nowhere")
}
