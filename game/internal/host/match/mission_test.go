package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func TestThePlayerIsShownWhatTheScriptSets(t *testing.T) {
	t.Parallel()
	g := startScript(t, `
		local scout = player:spawn("Manta", "home")[1]
		objective("Main", {of = 3}):progress(2)
		objective("Extra", {bonus = true})
		objective("Kept", {bonus = true, keep = true})
		objective("Failed"):fail():done()
		objective("Gone"):remove()
		marker("field", "Here")
		marker("east"):remove()
		marker(scout, "Doomed")
		say("Scout", [[Two
			lines]])
		after(1, function() scout:kill() end)
		after(2, function() win("Well done") lose("Too late") end)`)
	result := g.play(3 * unit.Second)
	shown := g.world.Mission
	assert.Equal(t, rules.Result{Outcome: rules.Won, At: result.At, Reason: "Well done"}, result)
	assert.Equal(t, []rules.Task{
		{ID: 1, Text: "Main", State: rules.TaskDone, Count: 2, Of: 3},
		{ID: 2, Text: "Extra", Bonus: true},
		{ID: 3, Text: "Kept", Bonus: true, State: rules.TaskDone},
		{ID: 4, Text: "Failed", State: rules.TaskFailed},
	}, shown.Tasks)
	assert.Equal(t, []rules.Marker{{ID: 1, At: terrain.Tile{X: 24, Y: 66}.Centre(), Radius: 4 * terrain.TileSize, Label: "Here"}}, shown.Markers)
	assert.Equal(t, []string{"Two lines"}, g.said())
}

func TestAWalkthroughPlaysByAPersonsRules(t *testing.T) {
	t.Parallel()
	g := startScript(t, `
		walkthrough = {
			{perform = "scroll", message = "go"},
			{units = "1 Manta", group = "scout", move = "Flag", arrive = true},
			{units = "scout", move = "West Camp", own = "West Camp"},
			{build = "Titan", wait = 2},
			{build = "Spanzer", rally = "field", have = "Spanzer"},
			{units = "rest", stop = true},
			{units = "Tiger", stop = true},
		}
		local army, camp = player:spawn("2 Manta", "home"), outposts["West Camp"]
		player:builds("Spanzer")
		marker("field", "Flag")
		on("deed", function(deed) say(deed) end)
		sequence{waitFor(function() return player:did("scroll") == 1 end), 2, function() say("go") end}
		every(0.1, function() assert(camp.building ~= "Titan" and places.home:contains(army[2])) end)`)
	_, err := g.Autoplay()
	require.NoError(t, err)
	_, err = g.Simulate(t.Context(), g.world, 2*unit.Minute, nil)
	require.EqualError(t, err, `missions/test.lua:10: "Tiger" is no type of unit, and no group`)
	assert.Empty(t, g.Server.Faults())
	assert.Equal(t, []string{
		"scroll", "go", "select", "move", "select", "move", "open_outpost", "build", "open_outpost", "build", "rally",
		"select", "select_many", "stop",
	}, g.said())
}

func TestTwoPeoplePlayAMissionFromALobby(t *testing.T) {
	t.Parallel()
	options, err := server.ForMission(scripted(t, `
		for i, person in ipairs(people) do person:spawn(i .. " Manta", "home") end
		sides.Red:spawn("Spanzer", "east")
		sides.Red:bot()
		objective("Both")
		when(function() return #people == 2 and people[2]:count() == 0 end, function() say("Alone") end)
		after(6, win)`), "", settings.Defaults())
	require.NoError(t, err)
	options.Lobby = true
	m, err := match.New(gametest.Builtin(t), options)
	require.NoError(t, err)
	defer m.Close()
	host, guest := m.Join(client.Options{Name: "Fox"}), m.Join(client.Options{Name: "Hare"})
	g := missionGame{m, t, host.World}
	g.play(unit.Second)
	require.True(t, guest.World.InLobby())
	assert.Equal(t, "Test", guest.World.Mission.Title)
	assert.Empty(t, guest.World.Units)
	require.Error(t, m.Server.ProposeMap("Iron Crown"))

	require.NoError(t, m.Server.Start(console.Caller{Print: func(string) {}}))
	require.Eventually(t, func() bool { return m.Step() == nil && len(guest.World.Units) > 0 }, unit.Minute.Duration(), 1)
	g.play(unit.Second)
	assert.Equal(t, []int{1, 2, 1}, []int{host.World.Players[0].Units, host.World.Players[1].Units, host.World.Players[2].Units})
	assert.True(t, guest.World.Alliances.Allied(0, 1))
	assert.True(t, guest.World.Alliances.Hostile(1, 2))
	assert.Equal(t, host.World.Mission, guest.World.Mission)

	require.NoError(t, guest.Close())
	require.Error(t, m.Step(), "the guest has left")
	assert.Equal(t, rules.Won, g.play(10*unit.Second).Outcome)
	assert.Equal(t, world.RoundOver, host.World.Phase)
	assert.Equal(t, []string{"Alone"}, g.said())
	assert.Empty(t, m.Server.Faults())
}
