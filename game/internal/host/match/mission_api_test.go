package match_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// Each script checks the calls of one subject with assert, and wins when it has seen all that it expects.
func TestTheCallsDoWhatTheManualSays(t *testing.T) {
	t.Parallel()
	scripts, err := filepath.Glob("testdata/missions/*.lua")
	require.NoError(t, err)
	require.NotEmpty(t, scripts)
	for _, path := range scripts {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			g := startScript(t, string(text), "goals", "waves")
			result := g.play(4 * unit.Minute)
			assert.Empty(t, g.Server.Faults(), "line numbers are one too high")
			assert.Equal(t, rules.Won, result.Outcome, "it has said %q", g.said())

			units := map[unit.ID]rules.PlayerID{}
			for u := range g.Server.Sim().Living() {
				units[u.ID] = u.Owner
			}
			for _, u := range g.world.Units {
				if owner, found := units[u.ID]; u.Alive() && found {
					assert.Equal(t, owner, u.Owner)
					delete(units, u.ID)
				}
			}
			assert.Empty(t, units, "the player has not heard of these")
		})
	}
}

func TestTheManualsExampleIsWonByItsWalkthrough(t *testing.T) {
	t.Parallel()
	docs := filepath.Join("..", "..", "..", "..", "docs")
	text, err := os.ReadFile(filepath.Join(docs, "examples", "the-neck.lua"))
	require.NoError(t, err)
	manual, err := os.ReadFile(filepath.Join(docs, "missions.md"))
	require.NoError(t, err)
	assert.Contains(t, string(manual), string(text))
	assert.LessOrEqual(t, strings.Count(string(text), "\n"), 30)

	m, err := mission.FromSources([]mission.Source{{Path: "missions/the-neck.lua", Text: string(text)}})
	require.NoError(t, err)
	g := startMission(t, gametest.Builtin(t), mission.Attempt{Mission: m, Difficulty: mission.Normal}, "")
	_, err = g.Autoplay()
	require.NoError(t, err)
	assert.Equal(t, rules.Won, g.play(m.Par).Outcome)
	assert.Equal(t, []string{"More of them, from the east!"}, g.said())
	assert.Empty(t, g.Server.Faults())
}

func TestAnErrorNamesTheAuthorsLineOnceAndTheRestGoesOn(t *testing.T) {
	t.Parallel()
	for mistake, want := range map[string]string{
		`local t; t.x = 1`:                              "attempt to index",
		`player:spawn("Tiger", "home")`:                 `"Tiger" is no type of unit; they are: `,
		`player:spawn("Manta", "hom")`:                  `there is no place "hom"; there are: home, field, east`,
		`player.spawn("Manta", "home")`:                 "colon",
		`player:units().move("home")`:                   "colon",
		`local x = sides.Green`:                         `there is no side "Green"`,
		`after("soon", win)`:                            "expected a number, not soon",
		`after(1)`:                                      "expected a function, not nil",
		`sides.Red:hold()`:                              "call side:bot() first",
		`player:bot()`:                                  "only a side of mission.sides",
		`objective("Go", {bonsu = true})`:               "not bonsu",
		`say(("long "):rep(100))`:                       "there is room for 400",
		`outposts[1]:build("Manta")`:                    "has no owner",
		`on("dead", win)`:                               "the events are",
		`while true do end`:                             "ran for too long",
		`while true do pcall(player.count, player) end`: "ran for too long",
		`local function f() f() f() end f()`:            "stack overflow",
	} {
		g := startScript(t, "every(1, function()\n"+mistake+"\nend)\nafter(4, win)")
		assert.Equal(t, rules.Won, g.play(5*unit.Second).Outcome, mistake)
		if assert.Len(t, g.Server.Faults(), 1, mistake) {
			assert.Contains(t, g.Server.Faults()[0], "missions/test.lua:3: ", mistake)
			assert.Contains(t, g.Server.Faults()[0], want)
		}
	}
}

func TestAMemoryHogIsStoppedAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	g := startScript(t, `local hoard = {}
		every(0.1, function() for i = 1, 50 do hoard[#hoard + 1] = ("x"):rep(16000) .. i end end)`)
	g.play(5 * unit.Second)
	require.Len(t, g.Server.Faults(), 1)
	assert.Contains(t, g.Server.Faults()[0], "missions/test.lua:3: script holds more than 4 MiB")
	assert.Equal(t, 5*unit.Second, g.world.Tick)
}

// A script can reach the host's calls with any values, and the game, its player and its saves must bear that.
func TestNoArgumentsBreakTheGame(t *testing.T) {
	t.Parallel()
	g := startScript(t, `
		local army = group(player:spawn("9 Manta", "home"), sides.Red:spawn("9 Wolf", "field"), sides.Blue:spawn("9 Bear", "home"))
		sides.Red:bot()
		local numbers = {0, 0, 1, 2, 2, 3, 3, 4, 20, 66, -1, 0.5, 255, 256, 70000, 2^31, -2^31, 1e300, 0/0}
		local others = {"", "Titan", "2 Archer", "range", "damage", "reload", "speed", "health", "move", "attack", "fire", "hard",
			"done", "attackSide", "defendPlace", "\255\0", true, army, {}, {1, {}}}
		local calls, passed = {}, 0
		for name, call in pairs(_engine) do
			if name ~= "finish" and name ~= "fault" and not name:find("^on") then calls[#calls + 1] = name end
		end
		table.sort(calls)
		local function any()
			local list = math.random(3) == 1 and others or numbers
			return list[math.random(#list)]
		end
		every(0.1, function()
			for _ = 1, 60 do
				if pcall(_engine[calls[math.random(#calls)]], any(), any(), any(), any(), any(), any(), any()) then passed = passed + 1 end
			end
			local unit, figure = army[math.random(#army)], others[math.random(4, 8)]
			pcall(unit.set, unit, {[figure] = any()})
			pcall(objective, "Odd", {of = any(), seconds = any()})
			pcall(marker, {any(), any(), radius = any()})
		end)
		after(20, function() say(passed > 2000 and "tried" or "too few") end)`)
	g.play(21 * unit.Second)
	assert.Empty(t, g.Server.Faults())
	assert.Contains(t, g.said(), "tried")
	state, err := g.State()
	require.NoError(t, err)
	restored, err := match.Restore(g.Data(), server.Options{Settings: settings.Defaults()}, state)
	require.NoError(t, err)
	assert.NoError(t, restored.Close())
}
