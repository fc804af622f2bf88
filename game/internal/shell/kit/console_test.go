package kit

import (
	"fmt"
	"image"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/prompt"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestTheConsoleCompletesRecallsAndScrolls(t *testing.T) {
	config := &settings.Config{Settings: settings.Defaults()}
	env, err := NewEnv(Services{Data: uitest.Data(t, nil), Config: config, Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	env.Nodes.Resize(image.Pt(MinWidth, MinHeight))
	c, user := NewConsole(env, prompt.New(config)), uitest.User{Send: env.Nodes.Handle}
	c.Open()
	user.Type("player.n")
	user.Press(input.KeyTab)
	user.Type("Fox")
	user.Press(input.KeyEnter, env.Settings.Keys.Console)
	assert.Equal(t, node.Base{}, env.Nodes.Top())
	assert.Equal(t, "Fox", env.Settings.Player.Name)

	c.Open()
	user.Press(input.KeyUp)
	assert.Equal(t, "player.name Fox", c.field.Text())

	for i := range 100 {
		c.Prompt.Enter(fmt.Sprint("game.fraglimit ", i+1))
	}
	assert.Equal(t, "game.fraglimit = 100", c.visibleRows(MinWidth)[0])
	for range 100 {
		user.Press(input.KeyPageUp)
	}
	rows := c.visibleRows(MinWidth)
	assert.Equal(t, c.Prompt.Transcript()[0], rows[len(rows)-1])
}
