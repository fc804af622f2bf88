package app

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
	"github.com/panzer8/panzer8/game/internal/testkit/shelltest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// newOnlineRig offers the Join and Host pages. It knows no masters and no local network until a test names some.
func newOnlineRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, gametest.Builtin(t))
	require.Empty(t, r.Settings.Server.MasterServers)
	r.Menus.Online, r.Settings.Player.Flag = true, r.Data.FlagNames()[0]
	r.Menus.ShowMain()
	r.Frame()
	return r
}

// serveNearby runs a server on the loopback interface, in real time, until stop is called or the test ends.
func serveNearby(t *testing.T, set *data.Set, assignments ...string) (address string, stop func()) {
	t.Helper()
	settings := settings.Defaults()
	require.NoError(t, settings.Assign(append(assignments, "server.bindaddress=127.0.0.1", "server.port=0", "server.masterservers=")...))
	s, err := server.New(server.Options{Settings: settings, Data: set})
	require.NoError(t, err)
	at, err := s.Listen()
	require.NoError(t, err)

	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		for ticks := time.Tick(unit.TickLength); ctx.Err() == nil; <-ticks {
			s.Step()
		}
		assert.NoError(t, s.Close())
	})
	t.Cleanup(running.Wait)
	return at.String(), cancel
}

func (r *rig) joinByAddress(address string) {
	r.Use("Join")
	r.Type(address)
	r.Press(input.KeyEnter)
}

// address returns what the Join page's second field holds.
func (r *rig) address() string { return shelltest.All[*ui.InputField](r.Rig)[1].Text() }

func (r *rig) awaitTanks() *world.World {
	r.TB.Helper()
	w := r.awaitPlay().Client.World
	r.Await("the player has tanks", func() bool { return w.Player(w.Me).Units > 0 })
	return w
}

func TestJoinListsServersWhileAMasterIsDead(t *testing.T) {
	r := newOnlineRig(t)
	nearby, _ := serveNearby(t, r.Data, "server.name=Next door")
	locked := mastertest.Server(t, &master.Status{
		Protocol: wire.Version, Name: "Club", Map: "Duell", Password: true, NumPlayers: 1, MaxPlayers: 8,
		Players: []master.Player{{Name: "Ox", Points: 4}},
	})
	r.Menus.LAN = []netip.AddrPort{netip.MustParseAddrPort(nearby)}
	r.Settings.Server.MasterServers = []string{mastertest.Saying(t, ""), mastertest.NewMaster(t, locked).Address}
	r.Use("Join")
	list := r.list()
	r.Await("both are listed", func() bool { return len(list.Rows) == 2 })
	assert.Contains(t, r.Says(), "Looking for servers")
	assert.Subset(t, list.Rows[0].Cells, []string{"Next door", "0/8", "0.8.7", "LAN"})
	assert.NotNil(t, list.Rows[1].Icon)

	r.View().Focus(list)
	r.Press(input.KeyDown, input.KeyDown)
	assert.Equal(t, locked, r.address())
	r.AwaitSaying("Players: Ox (4)")
	r.Use("Add favourite")
	assert.Equal(t, []string{locked}, r.Restarted().Join.Favourites)
	assert.Zero(t, list.Selected(), "the selection follows the favourite to the top")
	r.Use("Remove favourite")
	assert.Empty(t, r.Restarted().Join.Favourites)

	r.Use("Play")
	r.AwaitSaying("needs a password")
}

func TestJoinAsksForThePasswordPlaysAndTellsWhyItEnded(t *testing.T) {
	r := newOnlineRig(t)
	address, stop := serveNearby(t, r.Data, "game.gamepass=sesame", "server.motd=Mind the mud")
	r.joinByAddress(address)
	r.AwaitSaying("needs a password")
	r.Type("barley")
	r.Press(input.KeyEnter)
	r.AwaitSaying("password is wrong")
	r.Type("sesame")
	r.Press(input.KeyEnter)
	r.awaitTanks()
	assert.Equal(t, address, r.Restarted().Join.Address)

	r.Press(r.Settings.Keys.Console)
	assert.Contains(t, r.Nodes.Top().(*kit.Console).Prompt.Transcript(), "Server: Mind the mud")
	stop()
	r.AwaitSaying("The server shut down")
}

func TestWatchingGivesNoTanks(t *testing.T) {
	r := newOnlineRig(t)
	address, _ := serveNearby(t, r.Data)
	r.Use("Join")
	r.Type(address)
	r.Use("Watch")
	player := r.awaitPlay().Client
	player.Say(wire.ToAll, "just looking") // the server answers in order, so a flag would have come back first
	r.Await("the line comes back", func() bool {
		return slices.ContainsFunc(player.World.Events, func(e world.Event) bool { return e.Text == "just looking" })
	})
	assert.Equal(t, wire.ChoosingFlag, player.World.Player(player.World.Me).Status)
}

func TestJoinFailuresLeadBackToTheAddress(t *testing.T) {
	r := newOnlineRig(t)
	r.joinByAddress("two words")
	r.AwaitSaying("is no server address")
	r.Press(input.KeyEnter, input.KeyEsc)

	mute, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	r.joinByAddress(mute.Addr().String())
	r.Frame()
	r.Use("Abort")
	assert.Equal(t, mute.Addr().String(), r.address())

	require.NoError(t, mute.Close())
	r.Use("Play")
	r.AwaitSaying("No server is running at")
	assert.Empty(t, r.Restarted().Join.Address, "only a server that let us in is remembered")
}

func TestJoinSaysThatAMapNeedsOtherData(t *testing.T) {
	netPanzers := gametest.NetPanzer(t)
	r := newOnlineRig(t)
	address, _ := serveNearby(t, netPanzers, "game.mapcycle=Duell")
	r.joinByAddress(address)
	r.AwaitSaying(`map "Duell" is made for another tileset, which you lack. Another data set has it`)
}

func TestMissingSpritesAreToldOnce(t *testing.T) {
	r := newOnlineRig(t)
	check, w := spriteCheck{env: r.Env, holdings: r.holdings()}, &world.World{Phase: world.Playing}
	nextRound := func(profiles ...unit.Profile) {
		w.Phase, w.Profiles = world.Loading, profiles
		check.follow(w)
		w.Phase = world.Playing
		check.follow(w)
	}
	nextRound()
	nextRound(unit.Profile{Hull: "units/pics/pak/Hovercraft.pak"})
	r.AwaitSaying("Hovercraft.pak")
	r.Press(input.KeyEnter)
	nextRound(w.Profiles...)
	assert.NotContains(t, r.Says(), "Hovercraft.pak")
}
