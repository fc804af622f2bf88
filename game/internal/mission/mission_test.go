package mission

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func TestAHeaderIsReadWithoutRunningTheScript(t *testing.T) {
	m, helpers, err := parse(Source{Path: "missions/ford.lua", Text: `
		mission = {
			title = "The " .. "Ford", series = "campaign", order = 3, map = "Twin Bridges", players = 2, uses = "story",
			briefing = {"Go.", {[[Hold
				the ford.]], at = "ford"}},
			places = {ford = {10, 20, label = "Ford"}},
			par = 5 * 60 + 30, introduces = "Wolf",
			sides = {"Raiders", {"Convoy", ally = true}},
			settings = {powerups = true},
		}
		error("never")`})
	require.NoError(t, err)
	ford := Place{Name: "ford", Label: "Ford", Tile: terrain.Tile{X: 10, Y: 20}, Radius: DefaultRadius}
	assert.Equal(t, &Mission{
		ID: "ford", Title: "The Ford", Series: Campaign, Order: 3, Map: "Twin Bridges", Players: 2,
		Briefing: []Paragraph{{Text: "Go."}, {Text: "Hold the ford.", Places: []Place{ford}}}, Places: []Place{ford},
		Par: 330 * unit.Second, NewUnits: []string{"Wolf"}, Settings: []string{"game.powerups=true"},
		Sides: []Side{{Name: "Raiders", Team: 2}, {Name: "Convoy", Team: PeopleTeam}},
	}, m)
	assert.Equal(t, []string{"story"}, helpers)
}

func TestAFaultNamesItsFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"x = 1":                       "m.lua:1: a mission begins with",
		"mission = {\n title = name}": "m.lua:2: expected text",
		"mission = {title = 'T',\n\n titel = 'T'}":                   `m.lua:3: unexpected field "titel"`,
		"mission = {title = 'T',\n players = 0}":                     "m.lua:2: expected a whole number from 1",
		"mission = {title = 'T',\n briefing = {{'x', at = 'y'}}}":    `m.lua:2: mission.places has no "y"`,
		"mission = {title = 'T',\n settings = {adminpass = 'x'}}":    "m.lua:2: a mission cannot set",
		"mission = {title = 'T'}\nwalkthrough = {{bot = 'sleepy'}}":  `m.lua:2: "sleepy" is no bot level`,
		"mission = {title = 'T'}\nfunction onStart()\n x = = 1\nend": "m.lua:3: syntax error",
		"mission = {title = 'T'}\nfunction onStart()\n":              "m.lua:2: syntax error",
	} {
		_, _, err := parse(Source{Path: "m.lua", Text: text})
		assert.ErrorContains(t, err, want)
	}
}

func TestAModBringsMissionsWithMapsOfTheirOwn(t *testing.T) {
	mod := t.TempDir()
	files := map[string]string{
		"Raid.lua": `mission = {title = "Raid", map = "Hideout", uses = {"story"}}`, "lib/story.lua": "x = 1", "broken.lua": "mission = 1",
	}
	for _, extension := range []string{".npm", ".opt", ".spn"} {
		content, err := fs.ReadFile(gametest.Builtin(t), "maps/Twin Bridges"+extension)
		require.NoError(t, err)
		files["Hideout"+extension] = string(content)
	}
	require.NoError(t, os.MkdirAll(filepath.Join(mod, "missions", "lib"), 0o755))
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(mod, "missions", name), []byte(content), 0o600))
	}
	set, err := data.Open(data.Options{Paths: []string{mod, "builtin"}, Bare: true})
	require.NoError(t, err)

	c := Of(set)
	raid, err := c.Find("raid")
	require.NoError(t, err)
	assert.Same(t, raid, c.Missions[len(c.Missions)-1], "the built-in series come first")
	assert.Equal(t, Source{"missions/lib/story.lua", "x = 1"}, raid.Sources[0])
	_, err = set.Level(raid.Map)
	require.NoError(t, err)
	assert.NotContains(t, set.MapNames(), raid.Map)
	_, err = c.Find("broken")
	require.ErrorContains(t, err, "missions/broken.lua:1:")
	assert.Len(t, c.Faults, 1)
}

func TestMissionsRunOnTheBuiltInSetWhateverSkirmishesUse(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	theirs := gametest.NetPanzer(t)
	c, err := Open(theirs, nil)
	require.NoError(t, err)
	defer c.Close()
	survival, err := c.Find("survival")
	require.NoError(t, err)
	assert.Equal(t, data.Builtin, c.Data(survival, "Twin Bridges").Base())
	assert.Same(t, theirs, c.Data(survival, "Two clans"))
}

func TestAMissionOverOtherDataHasTheBuiltInHelpersAndMaps(t *testing.T) {
	mod, builtin := t.TempDir(), gametest.Builtin(t)
	require.NoError(t, os.Mkdir(filepath.Join(mod, "missions"), 0o755))
	script := `mission = {title = "Raid", map = "Twin Bridges", uses = {"goals"}}`
	require.NoError(t, os.WriteFile(filepath.Join(mod, "missions", "raid.lua"), []byte(script), 0o600))
	other, err := data.OpenOnly(mod)
	require.NoError(t, err)

	c := Of(other, builtin)
	raid, err := c.Find("raid")
	require.NoError(t, err)
	assert.Equal(t, "missions/lib/goals.lua", raid.Sources[0].Path)
	assert.Same(t, builtin, c.Data(raid, ""))
}

func TestThePlayerIsBlueAndTheFirstEnemyRed(t *testing.T) {
	for sides, want := range map[string][]rules.Color{
		`{"Friend", ally = true, color = 2}, "Foe"`: {3, 2, 1},
		`"Foe", {"Chief", color = 1}`:               {3, 2, 1},
		`"Foe", {"Mimic", color = 3}`:               {3, 1, 2},
	} {
		m, _, err := parse(Source{Path: "m.lua", Text: `mission = {title = "T", sides = {` + sides + `}}`})
		require.NoError(t, err)
		assert.Equal(t, want, rules.Colors(m.Slots()), sides)
	}
}
