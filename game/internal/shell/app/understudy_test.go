package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

// blockPump gives the screens no frame until the result is called, as while the user drags the window on Windows.
func (r *rig) blockPump() (release func()) {
	return newUnderstudy(&frameLoop{env: r.Env, last: time.Now()}).dismiss
}

func TestAHostStartsAndServesGuestsWhileItsEventPumpIsBlocked(t *testing.T) {
	r := newOnlineRig(t)
	r.Use("Host")
	address := remote.Address{HostPort: r.openLobby()}
	join := func(name string) *remote.Game {
		defer r.blockPump()()
		guest, err := remote.Join(t.Context(), address, client.Options{Name: name, Levels: r.Data.Level}, nil)
		require.NoError(t, err)
		return guest
	}

	early := join("Early")
	assert.True(t, early.Client.World.InLobby())
	require.NoError(t, early.Close())

	r.Use("Start the game")
	r.awaitTanks()
	r.Press(r.Settings.Keys.Console) // an overlay changes nothing
	late := join("Late")
	assert.False(t, late.Client.World.InLobby())
	require.NoError(t, late.Close())
}

func TestASkirmishWaitsForABlockedEventPump(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	require.NoError(t, r.PlaySkirmish(menus.Skirmish{Map: r.Data.MapNames()[0], Slots: []rules.Slot{{}, {Use: rules.SlotBot}}}))
	w := r.awaitPlay().Client.World
	before := w.Tick
	u := newUnderstudy(&frameLoop{env: r.Env, last: time.Now().Add(-time.Second)})
	u.stepIn()
	u.dismiss()
	assert.Equal(t, before, w.Tick)
}

func TestAMenuThatBeganDuringAMissedFrameIsShownWithoutInput(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	address, _ := serveNearby(t, r.Data, "game.gamepass=sesame")
	r.Join(remote.Address{HostPort: address}, false)
	u := newUnderstudy(&frameLoop{env: r.Env, last: time.Now()})
	defer u.dismiss()
	require.Eventually(t, func() bool {
		u.stage.Lock()
		defer u.stage.Unlock()
		return r.Nodes.Needs().Text
	}, time.Minute, time.Millisecond, "the password page")
	assert.Zero(t, u.Patience())
}
