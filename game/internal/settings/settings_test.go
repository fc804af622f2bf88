package settings_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestEverySettingHasItsOwnKeyAndHelp(t *testing.T) {
	seen := map[string]bool{}
	for _, setting := range settings.Defaults().All() {
		assert.False(t, seen[setting.Key], setting.Key)
		assert.NotEmpty(t, setting.Help, setting.Key)
		assert.Equal(t, setting.Default, setting.Value(), "%s shares its field", setting.Key)
		seen[setting.Key] = true
	}
	assert.False(t, settings.Defaults().Server.Public)
}

func TestAssignFillsTypedFields(t *testing.T) {
	s := settings.Defaults()
	require.NoError(t, s.Assign("Game.MaxUnits= 2000", "game.gametype=timelimit", "game.powerups=off", "game.unit_spawnlist=25,25 3",
		"game.mapcycle=Two clans,, Open War ", "server.motd=a=b, c", "keys.stop=f2", "skirmish.bots=HARD,easy"))
	assert.Equal(t, 2000, s.Game.MaxUnits)
	assert.Equal(t, rules.TimeLimit, s.Game.Type)
	assert.False(t, s.Game.PowerUps)
	assert.Equal(t, []int{25, 25, 3}, s.Game.SpawnList)
	assert.Equal(t, []string{"Two clans", "Open War"}, s.Game.MapCycle)
	assert.Equal(t, "a=b, c", s.Server.Motd)
	assert.Equal(t, input.Key("F2"), s.Keys.Stop)
	assert.Equal(t, []rules.Difficulty{rules.Hard, rules.Easy}, s.Skirmish.Bots)
}

func TestRefusalsSayWhatWouldDo(t *testing.T) {
	for assignment, want := range map[string]string{
		"game.maxplayer=4":         "did you mean game.maxplayers?",
		"port=4":                   "did you mean server.port?",
		"game.maxplayers=58":       `game.maxplayers must be 1 to 57, not "58"`,
		"game.gametype=5":          "0 objective, 1 fraglimit, 2 timelimit",
		"game.powerups=maybe":      "true or false",
		"game.unit_spawnlist=1,-1": "numbers from 0 to 10000",
		"player.name=a\nb":         "text of up to 63 characters",
		"keys.stop=F13":            "a key such as",
		"game.maxunits":            "KEY=VALUE",
		"game.gamepass=hunter2hunter2hunter2hunter2hunt": "up to 31 characters",
	} {
		s := settings.Defaults()
		err := s.Assign(assignment)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hunter2")
		assert.Equal(t, settings.Defaults(), s)
	}
}
