package match_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// missionGame is a mission with its player.
type missionGame struct {
	*match.Match
	t     *testing.T
	world *world.World
}

func startMission(t *testing.T, set *data.Set, attempt mission.Attempt, mapName string) missionGame {
	t.Helper()
	options, err := server.ForMission(attempt, mapName, settings.Defaults())
	require.NoError(t, err)
	options.Seed = 1
	m, err := match.New(set, options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, m.Close()) })
	return missionGame{m, t, m.Join(client.Options{Name: "Player"}).World}
}

// scripted returns the mission of a script that follows a header, which takes the first line.
func scripted(t *testing.T, script string, helpers ...string) mission.Attempt {
	t.Helper()
	const header = `mission = {title = "Test", map = "Twin Bridges", players = 2, sides = {"Red", {"Blue", ally = true}}, ` +
		`places = {home = {14, 66}, field = {24, 66}, east = {129, 45}}}` + "\n"
	var sources []mission.Source
	for _, name := range helpers {
		text, err := os.ReadFile(filepath.Join("..", "..", "..", "data", "builtin", "missions", "lib", name+".lua"))
		require.NoError(t, err)
		sources = append(sources, mission.Source{Path: "missions/lib/" + name + ".lua", Text: string(text)})
	}
	m, err := mission.FromSources(append(sources, mission.Source{Path: "missions/test.lua", Text: header + script}))
	require.NoError(t, err)
	return mission.Attempt{Mission: m, Difficulty: mission.Normal}
}

func startScript(t *testing.T, script string, helpers ...string) missionGame {
	t.Helper()
	return startMission(t, gametest.Builtin(t), scripted(t, script, helpers...), "")
}

// play goes on for a time, or to the end.
func (g missionGame) play(ticks unit.Tick) rules.Result {
	g.t.Helper()
	_, err := g.Simulate(g.t.Context(), g.world, ticks, nil)
	require.NoError(g.t, err)
	return g.world.Mission.Result
}

func (g missionGame) said() (texts []string) {
	for _, line := range g.world.Mission.Lines {
		texts = append(texts, line.Text)
	}
	return texts
}
