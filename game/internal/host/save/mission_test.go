package save

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// busyMission does something of each kind once a second, so that a save in the next tick finds it still untold.
const busyMission = `
mission = {title = "Busy", map = "Twin Bridges", sides = {"Red", {"Blue", ally = true}}, uses = {"goals", "waves"}}
walkthrough = {{units = "2", group = "pair", move = "West Camp", wait = 7}, {bot = "hard"}}
local red, blue, camp = sides.Red, sides.Blue, outposts["South Mill"]
player:spawn("6 Manta", {14, 66})
blue:spawn("2 Wolf", {14, 66}):patrol({{24, 66}, {14, 70}})
local count, task = 0, objective("Count", {of = 40})
place({24, 66}, 12):onEnter(function(unit) say("Post", unit.type .. " " .. math.random(100)) end)
on("died", function(unit) marker(place(unit), "Wreck") end)
after(2, function() red:bot("hard"):attack(player) end)
every(1, function()
    count = count + 1
    task:progress(count)
    local fresh = waves.send(red, waves.compose(3, {"Spanzer", "Bobcat"}), {34, 66}, camp)
    fresh:set{health = 50, speed = "Manta", range = 12}
    if count % 3 == 0 then fresh:give(blue) elseif count % 5 == 0 then fresh[1]:remove() else fresh[1]:release() end
    if count % 7 == 0 then red:units()[1]:kill() end
    if count % 4 == 0 then camp:give(count % 8 == 0 and red or blue):build("Spanzer"):rally({20, 70}) end
    if count == 20 then blue:setTeam(3) player:builds("Bobcat") end
end)
goals.last("Last", 40, win)`

func startMission(t *testing.T, set *data.Set, id string) *match.Match {
	t.Helper()
	played, err := mission.Of(set).Find(id)
	require.NoError(t, err)
	options, err := server.ForMission(mission.Attempt{Mission: played, Difficulty: mission.Hard}, "", settings.Defaults())
	require.NoError(t, err)
	m, err := match.New(set, options)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, m.Close()) })
	m.Join(client.Options{Name: "Fox"})
	return onAutoplay(t, m)
}

func onAutoplay(t *testing.T, m *match.Match) *match.Match {
	t.Helper()
	_, err := m.Autoplay()
	require.NoError(t, err)
	return m
}

func TestALoadedMissionGoesOnExactlyWithoutItsFile(t *testing.T) {
	t.Parallel()
	set := withMod(t, map[string]string{"missions/busy.lua": busyMission})
	straight, broken := startMission(t, set, "busy"), startMission(t, set, "busy")
	seen := straight.Viewer().World
	counted := func() (count int) {
		if len(seen.Mission.Tasks) > 0 {
			count = seen.Mission.Tasks[0].Count
		}
		return count
	}
	for last := 0; seen.Mission.Result.Outcome == rules.Undecided && seen.Tick < unit.Minute; last = counted() {
		run(t, straight, 1)
		run(t, broken, 1)
		if justActed := counted() != last; seen.Tick < 8 || justActed && (last < 8 || last%4 == 3) {
			loaded, err := Load(saved(t, broken), gametest.Builtin(t), fresh())
			require.NoError(t, err, "at tick %d", seen.Tick)
			broken = onAutoplay(t, loaded)
		}
	}
	assert.Equal(t, rules.Won, seen.Mission.Result.Outcome)
	assert.Empty(t, broken.Server.Faults())
	assert.Equal(t, straight.Server.Sim().Hash(), broken.Server.Sim().Hash())
	assert.Equal(t, seen.Hash(), broken.Viewer().World.Hash())
	assert.Equal(t, seen.Mission, broken.Viewer().World.Mission)
	assert.NotEmpty(t, seen.Mission.Lines)
	assert.NotEmpty(t, seen.Mission.Markers)
	assert.Equal(t, mission.Hard, broken.Server.Mission().Difficulty)
}
