package screens

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestTheConsoleCompletesRecallsAndScrollsInTheMenus(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	r.Press(r.Settings.Keys.Console)
	require.IsType(t, &dropDown{}, r.Nodes.Top())
	d := r.Nodes.Top().(*dropDown)
	r.Type("player.n")
	r.Press(input.KeyTab)
	r.Type("Fox")
	r.Press(input.KeyEnter, r.Settings.Keys.Console)
	assert.Equal(t, r.Nodes.Current(), r.Nodes.Top())
	assert.Equal(t, "Fox", r.restarted().Player.Name)

	r.Press(r.Settings.Keys.Console, input.KeyUp)
	assert.Equal(t, "player.name Fox", d.field.Text())

	for i := range 100 {
		d.prompt.Enter(fmt.Sprint("game.fraglimit ", i+1))
	}
	assert.Equal(t, "game.fraglimit = 100", d.visibleRows(MinWidth)[0])
	for range 100 {
		r.Press(input.KeyPageUp)
	}
	rows := d.visibleRows(MinWidth)
	assert.Equal(t, d.prompt.Transcript()[0], rows[len(rows)-1])
}

func TestASkirmishTakesCommandsFromTheChat(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	r.use("Skirmish", "Play")
	w := r.awaitPlay().world
	r.Press(input.KeyEnter)
	r.Type("/addbot hard")
	r.Press(input.KeyEnter)
	r.awaitRealTime("a second bot joins", func() bool { return len(w.Ranking(nil)) == 3 })
}
