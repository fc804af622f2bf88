package menus

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestThePaintIsPickedInTheLobbyAndRemembered(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Use("Skirmish", "Paint")
	r.Press(input.KeyTab, input.KeyTab, input.KeyEnter)
	assert.Equal(t, r.Data.UnitStyles()[1], r.Restarted().Player.Style)
	assert.Same(t, r.Nodes.Current(), r.Nodes.Top(), "the picker has closed")
}
