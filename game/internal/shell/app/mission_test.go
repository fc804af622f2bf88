package app

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/briefing"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/shell/playback"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/shelltest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// drill is a campaign mission, ahead of the real ones, that ends by itself after four seconds: in a defeat if it is hard.
const drill = `mission = {
	title = "%s", series = "campaign", map = "Twin Bridges", par = 60, players = 2, sides = {"Rivals"},
	places = {home = {14, 66, label = "Home"}}, briefing = {"Stand by.", {"Right here.", at = "home"}},
}
function onStart()
	for _, person in ipairs(people) do person:spawn("Manta", "home") end
	objective("Wait")
	after(4, function() if difficulty == "hard" then lose("Too hard.") else win("Well waited.") end end)
end`

// installDrills gives the user a mod for the built-in set, with two drills and a faulty script.
func installDrills(t *testing.T) {
	t.Helper()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	own, err := data.UserDir()
	require.NoError(t, err)
	mod := filepath.Join(own, "mods", "drills")
	require.NoError(t, os.MkdirAll(filepath.Join(mod, "missions"), 0o755))
	for name, text := range map[string]string{
		"mod.cfg": `base = "builtin"`, "missions/broken.lua": "\nmission = {title = }",
		"missions/drill-1.lua": fmt.Sprintf(drill, "First Drill"), "missions/drill-2.lua": fmt.Sprintf(drill, "Second Drill"),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(mod, name), []byte(text), 0o644))
	}
}

func newDrillRig(t *testing.T) *rig {
	t.Helper()
	installDrills(t)
	set, err := mission.OpenBuiltin(nil)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, set.Close()) })
	return newRig(t, set)
}

// choose selects a row of the Campaign page by the keyboard, and returns it.
func (r *rig) choose(title string) ui.Row {
	r.TB.Helper()
	index := slices.IndexFunc(r.list().Rows, func(row ui.Row) bool { return row.Cells[2] == title })
	require.GreaterOrEqual(r.TB, index, 0, "no row %s", title)
	r.View().Focus(r.list())
	r.Press(input.KeyHome)
	r.Press(slices.Repeat([]input.Key{input.KeyDown}, index)...)
	r.Frame()
	uitest.CheckLayout(r.TB, r.View(), r.Screen.Size())
	return r.list().Rows[index]
}

func (r *rig) story() *briefing.Story { return shelltest.All[*briefing.Story](r.Rig)[0] }

func (r *rig) startDrill() *world.World {
	r.TB.Helper()
	r.Use("Campaign")
	r.choose("First Drill")
	r.Use("Briefing", "Start the mission")
	return r.awaitPlay().Client.World
}

func (r *rig) awaitResult(says string) {
	r.TB.Helper()
	r.pass(7 * unit.Second)
	r.AwaitSaying(says)
}

func (r *rig) savedRecord(id string, level mission.Difficulty) progress.Record {
	book := progress.NewBook(r.Files)
	require.NoError(r.TB, book.Refresh())
	return book.Best(progress.Key{Mission: id, Difficulty: level})
}

func TestTheFirstStartOffersTheTutorial(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	uitest.Find(t, r.View(), "Play the tutorial (T)")
	r.Press("T", input.KeyEnter)
	assert.Equal(t, "tutorial-1", r.awaitPlay().Client.World.Mission.ID)
}

func TestEachBuiltinMissionFitsItsPages(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	catalogue := r.Missions()
	for _, m := range catalogue.Missions {
		r.Menus.ShowCampaign(m.ID)
		r.AwaitSaying(m.Summary)
		r.Menus.ShowBriefing(r.Menus.SortieOn(catalogue, mission.Attempt{Mission: m}, ""))
		r.AwaitSaying("Easy")
		r.Press(slices.Repeat([]input.Key{input.KeyDown}, 2*len(m.Briefing))...)
		shown, last := r.story().Shown(), strings.Fields(m.Briefing[len(m.Briefing)-1].Text)
		assert.True(t, strings.HasSuffix(shown[len(shown)-1], last[len(last)-1]), "the end of %s can be read", m.ID)
	}
}

func TestAWinByKeyboardEarnsAMedalAndOpensTheNextMission(t *testing.T) {
	r := newDrillRig(t)
	r.Use("Campaign")
	assert.Equal(t, "locked", r.choose("Second Drill").Cells[3])
	r.Press(input.KeyEnter)
	r.AwaitSaying("To open it, win First Drill.")
	r.choose("missions/broken.lua")
	r.AwaitSaying("missions/broken.lua:2: syntax error")

	r.choose("First Drill")
	r.Press(input.KeyEnter, input.KeyDown)
	assert.Equal(t, "Home", r.story().Pointed()[0].Label)
	r.Press(input.KeyEnter)
	r.awaitPlay()
	r.awaitResult("Gold medal")
	assert.Contains(t, r.Says(), "Well waited.")
	assert.Contains(t, r.Says(), "Time: 0:04, par 1:00")
	assert.Equal(t, progress.Gold, r.savedRecord("drill-1", mission.Normal).Medal)

	r.Press(input.KeyEnter, input.KeyEsc) // to the next briefing, and back from that
	assert.Equal(t, []string{"", "Campaign 2", "Second Drill", ""}, r.list().Rows[r.list().Selected()].Cells)
	assert.Equal(t, "0:04", r.choose("First Drill").Cells[3])
	r.Use("Main")
	r.AwaitSaying("1 medal so far")
}

func TestADefeatLeadsToARetryAndTheMenuToARestart(t *testing.T) {
	r := newDrillRig(t)
	r.Settings.Mission.Difficulty = "hard"
	first := r.startDrill()
	r.awaitResult("Too hard.")
	assert.False(t, r.Files.Progress().Exists())
	r.Press(input.KeyEnter)
	second := r.awaitPlay().Client.World
	assert.NotSame(t, first, second)

	r.Press(input.KeyEsc)
	r.Frame()
	r.Use("Briefing")
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	assert.Equal(t, []string{"Stand by.", "Right here."}, r.story().Shown())
	r.Use("Restart", "Restart")
	third := r.awaitPlay().Client.World
	assert.NotSame(t, second, third)
	assert.Equal(t, rules.Hard, third.Mission.Difficulty)
}

func TestAutoplayEarnsNothing(t *testing.T) {
	r := newDrillRig(t)
	r.startDrill()
	require.NoError(t, r.Autoplay())
	r.awaitResult("Autoplay earns no medal")
	assert.False(t, r.Files.Progress().Exists())
}

func TestADamagedProgressFileIsNamedAndKept(t *testing.T) {
	r := newDrillRig(t)
	path := r.Files.Progress().String()
	require.NoError(t, os.WriteFile(path, []byte(`{"version": 1, "rec`), 0o644))
	r.startDrill()
	r.awaitResult("no progress is saved: it is damaged")
	r.Use("Campaign")
	r.AwaitSaying("no progress is saved: it is damaged")
	assert.Empty(t, r.choose("Second Drill").Cells[3], "the win holds for this run")

	r.Use("Start a new file", "Start anew")
	kept, err := os.ReadFile(filepath.Join(filepath.Dir(path), "progress-damaged-1.json"))
	require.NoError(t, err)
	assert.Equal(t, `{"version": 1, "rec`, string(kept))
	assert.True(t, r.savedRecord("drill-1", mission.Normal).Won())
}

func TestBesideOtherDataAMissionAndItsSaveAndReplayUseTheBuiltinSet(t *testing.T) {
	chosen := gametest.NetPanzer(t)
	installDrills(t)
	r := newRig(t, chosen)
	require.NoError(t, r.Settings.Assign("game.unit_profiles=Titan", "game.unit_spawnlist=9", "game.gametype=fraglimit", "game.powerups=true"))
	builtin, err := gametest.Builtin(t).Palette()
	require.NoError(t, err)
	wearsBuiltin := func() bool {
		r.Frame()
		return r.Data.Base() == data.Builtin && *r.Shown == *builtin
	}

	w := r.startDrill()
	assert.True(t, wearsBuiltin())
	assert.Len(t, w.Profiles, 10, "the user's rules do not count")
	r.Press(r.Settings.Keys.QuickSave, input.KeyEsc)
	r.Frame()
	r.Use("Resign", "Resign", "Main")
	assert.Same(t, chosen, r.Data)

	r.AwaitSaying("First Drill, 0:0")
	r.Use("Continue")
	r.awaitResult("Gold medal")
	assert.True(t, wearsBuiltin())
	r.Use("Campaign", "Replays")
	assert.Equal(t, "First Drill", r.list().Rows[0].Cells[1])
	r.Use("Watch")
	r.finishLoading()
	assert.IsType(t, &playback.Screen{}, r.Nodes.Current(), r.Says())
	assert.True(t, wearsBuiltin())

	r.Settings.Data.ModsOff = []string{"drills"}
	again, err := kit.NewEnv(kit.Services{Data: chosen, Config: r.Config, Log: r.Log})
	require.NoError(t, err)
	defer again.Close()
	_, err = again.Missions().Find("drill-1")
	assert.ErrorContains(t, err, "unknown mission")
}

func TestSurvivalIsPlayedOnTheChosenMapOfEitherSet(t *testing.T) {
	r := newRig(t, gametest.NetPanzer(t))
	r.Menus.ShowCampaign("survival")
	r.Press(input.KeyEnter)
	assert.Equal(t, data.Builtin, r.Data.Base(), "until a map is chosen")
	for name, base := range map[string]data.Base{"Two clans": data.NetPanzer, "Twin Bridges": data.Builtin} {
		r.Settings.Mission.Map = name
		r.Menus.ShowCampaign("survival")
		r.Press(input.KeyEnter, input.KeyEnter)
		assert.Equal(t, name, r.awaitPlay().Client.World.Level.Name)
		assert.Equal(t, base, r.Data.Base())
	}
}

func TestAGuestWithOtherDataSeesTheBriefingAndTheResultOfAHostedMission(t *testing.T) {
	chosen := gametest.NetPanzer(t)
	host, guest := newDrillRig(t), newRig(t, chosen)
	host.Menus.Online, guest.Menus.Online, guest.Settings.Player.Name, host.Settings.Server.Port = true, true, "Guest", 0
	together := func(what string, done func() bool) {
		guest.Await(what, func() bool {
			host.Nodes.Idle(unit.TickLength)
			return done()
		})
	}
	bothSay := func(text string) {
		together("both say "+text, func() bool { return strings.Contains(host.Says(), text) && strings.Contains(guest.Says(), text) })
		host.AwaitSaying(text)
		guest.AwaitSaying(text)
	}
	host.Menus.ShowCampaign("drill-1")
	host.Frame()
	host.Use("Host for friends")
	host.AwaitSaying("There is room for 1 more")
	guest.Menus.ShowMain()
	guest.Frame()
	guest.joinByAddress(regexp.MustCompile(`Address: (\S+)`).FindStringSubmatch(host.Says())[1])
	bothSay("Here: Player, Guest")
	assert.Equal(t, []string{"Stand by.", "Right here."}, guest.story().Shown())

	host.Use("Start the mission")
	bothSay("Gold medal")
	assert.True(t, guest.savedRecord("drill-1", mission.Normal).Won())

	host.Use("Retry")
	together("the mission begins again", func() bool { return guest.View() == nil })
	bothSay("Your best time: 0:04")
	host.Use("Campaign")
	assert.Contains(t, host.Says(), "end it for everybody")
	host.Use("Leave")
	guest.Await("the guest's connection ends", func() bool {
		_, err := guest.Nodes.Current().(*play.Screen).Session.Client.Conn().Receive()
		return err != nil
	})
	assert.Contains(t, guest.Says(), "Gold medal", "the result outlasts the host")
	guest.Use("Watch replay")
	guest.finishLoading()
	assert.IsType(t, &playback.Screen{}, guest.Nodes.Current(), guest.Says())
}
