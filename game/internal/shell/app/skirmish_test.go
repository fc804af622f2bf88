package app

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestEnterOnTheMainMenuStartsASkirmish(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	assert.Same(t, r.MenuTheme.Palette, r.Shown)
	assert.Equal(t, node.Needs{MenuColors: true}, r.Nodes.Needs(), "an idle menu asks for no frames")

	r.Press(input.KeyEnter)
	w := r.awaitPlay().Client.World
	assert.Len(t, w.Ranking(nil), 2)
	assert.Positive(t, w.Player(w.Me).Units, "no question comes before play")
	r.Frame()
	assert.Same(t, r.Theme.Palette, r.Shown)
	assert.NotEqual(t, r.Theme.Palette, r.MenuTheme.Palette)
}

func TestSkirmishChoicesArePlayedAndRemembered(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Use("Skirmish")
	r.Press(input.KeyEnd)
	r.StepUp("Hard bots", 9)
	r.Use("Game type")
	r.Press(input.KeyDown, input.KeyEnter)
	r.Use("Your name")
	r.Type(" Ö")
	r.Use("Play")

	w, maps := r.awaitPlay().Client.World, r.Data.MapNames()
	assert.Equal(t, maps[len(maps)-1], w.Level.Name)
	assert.Len(t, w.Ranking(nil), 11, "more than game.maxplayers")
	assert.Equal(t, 36, w.UnitCap())
	assert.Equal(t, rules.FragLimit, w.Rules.Type)
	assert.Equal(t, "Player Ö", w.Player(w.Me).Name)

	saved := r.Restarted()
	assert.Equal(t, w.Level.Name, saved.Skirmish.Map)
	assert.Len(t, saved.Skirmish.Bots, 10)
	assert.Equal(t, settings.Defaults().Game.MaxPlayers, saved.Game.MaxPlayers)
}

func TestResignAndExitAskFirst(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Press(input.KeyEnter)
	r.awaitPlay()
	game := r.Nodes.Current()
	r.Press(input.KeyEsc)
	r.Use("Exit", "Cancel", "Resign")
	r.Press(input.KeyEsc, input.KeyEsc)
	assert.Same(t, game, r.Nodes.Top())

	r.Press(input.KeyEsc)
	r.Use("Resign", "Resign")
	uitest.Find(t, r.View(), "Play a skirmish (Enter)")
	r.Press(input.KeyEsc)
	assert.False(t, r.Nodes.Done())
	r.Press(input.KeyEnter)
	assert.True(t, r.Nodes.Done())
}

func TestASkirmishTakesCommandsFromTheChat(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Use("Skirmish", "Play")
	w := r.awaitPlay().Client.World
	r.Press(input.KeyEnter)
	r.Type("/addbot hard")
	r.Press(input.KeyEnter)
	r.Await("a second bot joins", func() bool { return len(w.Ranking(nil)) == 3 })
}

func TestChoosingOtherDataEndsTheScreens(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Use("Options", "Data set")
	r.Press(input.KeyEnd, input.KeyEnter)
	assert.Equal(t, "builtin", r.Restarted().Data.Set)
	assert.True(t, r.Nodes.Done() && r.wantsOtherData)
}
