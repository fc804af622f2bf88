package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestAGuestWhoIsCutOffRejoinsWithItsPasswordOnAMapThatItWasSent(t *testing.T) {
	r := newOnlineRig(t)
	modded, _ := gametest.WithMaps(t, "Moon")
	address, _ := serveNearby(t, modded, "game.mapcycle=Moon", "game.gamepass=sesame")
	r.joinByAddress(address)
	r.AwaitSaying("needs a password")
	r.Type("sesame")
	r.Press(input.KeyEnter)
	first := r.awaitPlay().Client
	assert.Equal(t, "Moon", first.World.Level.Name)

	first.Conn().Send(&wire.ServerQuit{}) // no client may say that, so the server hangs up
	r.AwaitSaying("Protocol error")
	r.Use("Rejoin")
	assert.NotSame(t, first.World, r.awaitTanks())
}

func TestWithoutAJoinPageTheWayBackOffersTheServerAgain(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	address, _ := serveNearby(t, r.Data)
	r.Join(remote.Address{HostPort: address, Locked: true}, false)
	r.Frame()
	r.Use("Cancel")
	r.AwaitSaying("not in this server's game")
	r.Use("Join")
	r.AwaitSaying("needs a password")
}

func TestHostingForBrowsersSaysThatThePageIsMissing(t *testing.T) {
	r := newOnlineRig(t)
	require.NoError(t, r.Settings.Assign("server.bindaddress=127.0.0.1", "server.port=0"))
	r.Use("Host", "Let browsers join, at port 8030", "Open the lobby")
	r.AwaitSaying("make web")
	assert.True(t, r.Restarted().Server.Web)
}
