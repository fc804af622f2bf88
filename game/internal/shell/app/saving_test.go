package app

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

func inSkirmish(t *testing.T, assignments ...string) (*rig, *world.World) {
	t.Helper()
	r := newRig(t, gametest.Builtin(t))
	require.NoError(t, r.Settings.Assign(assignments...))
	r.Press(input.KeyEnter)
	return r, r.awaitPlay().Client.World
}

// played returns the world of the game on screen.
func (r *rig) played() *world.World {
	r.TB.Helper()
	require.IsType(r.TB, &play.Screen{}, r.Nodes.Top(), r.Says())
	return r.Nodes.Top().(*play.Screen).Session.Client.World
}

func TestAQuickLoadGoesOnAsTheQuickSaveDid(t *testing.T) {
	r, first := inSkirmish(t)
	r.Press(r.Settings.Keys.QuickLoad)
	assert.Same(t, first, r.played(), "there is nothing to load yet")
	r.Press(r.Settings.Keys.QuickSave)
	r.pass(10 * unit.Second)

	r.Press(r.Settings.Keys.QuickLoad)
	second := r.played()
	require.Less(t, second.Clock, first.Clock)
	for second.Clock < first.Clock {
		r.pass(1)
	}
	assert.Equal(t, first.Units, second.Units)
}

func TestSavingLoadingAndDeletingFromTheMenus(t *testing.T) {
	r, w := inSkirmish(t, "game.gametype=timelimit", "game.timelimit=1")
	saveAs := func(name string) {
		r.Press(input.KeyEsc)
		r.Use("Saves")
		r.Retype("Save as", name)
		uitest.CheckLayout(t, r.View(), r.Screen.Size())
		r.Press(input.KeyEnter)
	}
	saveAs("../up")
	assert.Contains(t, r.Says(), "A name needs")
	r.Press(input.KeyEnter, input.KeyEsc)
	saveAs("Evening")
	r.pass(unit.Second)
	saveAs("Evening")
	saved := w.Clock
	r.Press(input.KeyEnter) // replaces it

	r.Menus.ShowMain()
	r.Settings.Game.TimeLimit = 30
	r.Use("Load")
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	require.Len(t, r.list().Rows, 1)
	r.Press(input.KeyEnter)
	assert.Equal(t, saved, r.played().Clock)
	r.pass(unit.Minute + 2*unit.Second)
	r.Use("Rematch")
	assert.Equal(t, 1, r.awaitPlay().Client.World.Rules.TimeLimit, "a rematch has the saved game's rules")

	r.Press(input.KeyEsc)
	r.Use("Saves", "Delete", "Delete")
	assert.Empty(t, r.list().Rows)
}

func TestContinueGoesOnFromWhereTheWindowWasClosed(t *testing.T) {
	r, w := inSkirmish(t)
	r.Close()
	latest, found := r.Menus.Saves.Latest(r.HasData)
	require.True(t, found)
	assert.NotNil(t, latest.Picture(r.Theme.Palette))

	r.Menus.ShowMain()
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	r.Click(uitest.Middle(uitest.Find(t, r.View(), "Continue")))
	assert.Equal(t, w.Clock, r.played().Clock)
	assert.NotSame(t, w, r.played())
}

func TestASkirmishIsSavedEveryFiveMinutes(t *testing.T) {
	r, w := inSkirmish(t, "skirmish.bots=")
	r.pass(autosaveInterval - w.Clock)
	assert.False(t, r.Menus.Saves.Automatic().Exists())
	r.pass(1)
	assert.True(t, r.Menus.Saves.Automatic().Exists())
}

func TestADamagedSaveLeavesTheGameAlone(t *testing.T) {
	r, w := inSkirmish(t)
	r.Press(r.Settings.Keys.QuickSave)
	require.NoError(t, os.Truncate(r.Menus.Saves.Quick().String(), 100))
	r.Press(r.Settings.Keys.QuickLoad)
	assert.Contains(t, r.Says(), "Quick save.p8s")
	r.Press(input.KeyEnter)
	assert.Same(t, w, r.played())

	r.Press(input.KeyEsc)
	r.Use("Saves")
	assert.Equal(t, []string{"Quick save", "unreadable"}, r.list().Rows[0].Cells)
}

func TestAGameOfBotsAloneTakesThePlayerIn(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	simulation, err := match.New(r.Data, server.Options{Settings: r.Settings.Clone()})
	require.NoError(t, err)
	defer simulation.Close()
	require.NoError(t, simulation.AddBots([]rules.Difficulty{rules.Easy}))
	_, err = simulation.Simulate(t.Context(), simulation.AddObserver(client.Options{}).World, unit.Second, nil)
	require.NoError(t, err)
	require.NoError(t, save.Write(r.Menus.Saves.Quick(), simulation, nil))

	require.NoError(t, r.Resume(r.Menus.Saves.Quick()))
	w := r.awaitPlay().Client.World
	assert.Positive(t, w.Player(1).Units)
	assert.Equal(t, []rules.Slot{{}, {Use: rules.SlotBot, Difficulty: rules.Normal}}, again(w, w.Level.Name).Slots[:2])
}
