package app

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestEnterOnTheMainMenuStartsASkirmish(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	assert.Same(t, r.MenuTheme.Palette, r.Shown)
	assert.Equal(t, node.Needs{Menu: true, MenuColors: true}, r.Nodes.Needs(), "an idle menu asks for no frames")

	r.Press(input.KeyEnter)
	w := r.awaitPlay().Client.World
	assert.Len(t, w.Ranking(nil), 3)
	assert.Equal(t, "Crater", w.Level.Name)
	assert.Positive(t, w.Player(w.Me).Units, "no question comes before play")
	r.Frame()
	assert.Same(t, r.Theme.Palette, r.Shown)
	assert.NotEqual(t, r.Theme.Palette, r.MenuTheme.Palette)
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
	assert.True(t, r.Nodes.Done() && r.onOtherData != nil)
}
