package screens

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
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
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// newOnlineRig offers the Join and Host pages. It knows no masters and no local network until a test names some.
func newOnlineRig(t *testing.T) *menuRig {
	t.Helper()
	r := newMenuRig(t, gametest.Builtin(t))
	require.Empty(t, r.Settings.Server.MasterServers)
	r.Online, r.Settings.Player.Flag = true, r.Data.FlagNames()[0]
	r.ShowMain()
	r.frame()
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

// awaitRealTime runs the screens until something has happened that depends on other goroutines.
func (r *menuRig) awaitRealTime(what string, done func() bool) {
	r.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		require.True(r.tb, time.Now().Before(deadline), "it never happened that %s", what)
		r.Nodes.Idle(unit.TickLength)
	}
	r.frame()
}

// says returns the text of the labels of the view that takes input.
func (r *menuRig) says() string {
	var texts []string
	if view := r.view(); view != nil {
		for _, component := range view.Components() {
			if label, isLabel := component.(*ui.Label); isLabel && label.Value != nil {
				texts = append(texts, label.Value())
			} else if isLabel {
				texts = append(texts, label.Text)
			}
		}
	}
	return strings.Join(texts, "\n")
}

func (r *menuRig) awaitSaying(text string) {
	r.tb.Helper()
	r.awaitRealTime("the screen says "+text, func() bool { return strings.Contains(r.says(), text) })
	uitest.CheckLayout(r.tb, r.view(), r.screen.Size())
}

func (r *menuRig) joinByAddress(address string) {
	r.use("Join")
	r.Type(address)
	r.Press(input.KeyEnter)
}

func (r *menuRig) awaitTanks() *world.World {
	r.tb.Helper()
	w := r.awaitPlay().world
	r.awaitRealTime("the player has tanks", func() bool { return w.Player(w.Me).Units > 0 })
	return w
}

func TestJoinListsServersWhileAMasterIsDead(t *testing.T) {
	r := newOnlineRig(t)
	nearby, _ := serveNearby(t, r.Data, "server.name=Next door")
	locked := mastertest.Server(t, &master.Status{
		Protocol: wire.Version, Name: "Club", Map: "Duell", Password: true, NumPlayers: 1, MaxPlayers: 8,
		Players: []master.Player{{Name: "Ox", Points: 4}},
	})
	r.LAN = []netip.AddrPort{netip.MustParseAddrPort(nearby)}
	r.Settings.Server.MasterServers = []string{mastertest.Saying(t, ""), mastertest.NewMaster(t, locked).Address}
	r.use("Join")
	page := r.Nodes.Current().(*joinPage)
	r.awaitRealTime("both are listed", func() bool { return len(page.list.Rows) == 2 })
	assert.Contains(t, r.says(), "Looking for servers")
	assert.Subset(t, page.list.Rows[0].Cells, []string{"Next door", "0/8", "LAN"})
	assert.NotNil(t, page.list.Rows[1].Icon)

	r.view().Focus(&page.list.List)
	r.Press(input.KeyDown, input.KeyDown)
	assert.Equal(t, locked, page.address.Text())
	r.awaitSaying("Players: Ox (4)")
	r.use(addFavourite)
	assert.Equal(t, []string{locked}, r.restarted().Join.Favourites)
	assert.Zero(t, page.list.Selected(), "the selection follows the favourite to the top")
	r.use(removeFavourite)
	assert.Empty(t, r.restarted().Join.Favourites)

	r.use("Play")
	r.awaitSaying("needs a password")
}

func TestJoinAsksForThePasswordPlaysAndTellsWhyItEnded(t *testing.T) {
	r := newOnlineRig(t)
	address, stop := serveNearby(t, r.Data, "game.gamepass=sesame", "server.motd=Mind the mud")
	r.joinByAddress(address)
	r.awaitSaying("needs a password")
	r.Type("barley")
	r.Press(input.KeyEnter)
	r.awaitSaying("password is wrong")
	r.Type("sesame")
	r.Press(input.KeyEnter)
	r.awaitTanks()
	assert.Equal(t, address, r.restarted().Join.Address)

	r.Press(r.Settings.Keys.Console)
	assert.Contains(t, r.Nodes.Top().(*dropDown).prompt.Transcript(), "Server: Mind the mud")
	stop()
	r.awaitSaying("The server shut down")
}

func TestWatchingGivesNoTanks(t *testing.T) {
	r := newOnlineRig(t)
	address, _ := serveNearby(t, r.Data)
	r.use("Join")
	r.Type(address)
	r.use("Watch")
	p := r.awaitPlay()
	p.session.Client.Say(wire.ToAll, "just looking") // the server answers in order, so a flag would have come back first
	r.awaitRealTime("the line comes back", func() bool {
		return slices.ContainsFunc(p.world.Events, func(e world.Event) bool { return e.Text == "just looking" })
	})
	assert.Equal(t, wire.ChoosingFlag, p.world.Player(p.world.Me).Status)
}

func TestJoinFailuresLeadBackToTheAddress(t *testing.T) {
	r := newOnlineRig(t)
	r.joinByAddress("two words")
	r.awaitSaying("is no server address")
	r.Press(input.KeyEnter, input.KeyEsc)

	mute, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	r.joinByAddress(mute.Addr().String())
	r.frame()
	r.use("Abort")
	assert.Equal(t, mute.Addr().String(), r.Nodes.Current().(*joinPage).address.Text())

	require.NoError(t, mute.Close())
	r.use("Play")
	r.awaitSaying("No server is running at")
	assert.Empty(t, r.restarted().Join.Address, "only a server that let us in is remembered")
}

func TestJoinSaysWhichMapIsMissing(t *testing.T) {
	netPanzers := gametest.NetPanzer(t)
	r := newOnlineRig(t)
	address, _ := serveNearby(t, netPanzers, "game.mapcycle=Duell")
	r.joinByAddress(address)
	r.awaitSaying(`the map "Duell", which you lack`)
}

func TestMissingSpritesAreToldOnce(t *testing.T) {
	r := newOnlineRig(t)
	check, w := spriteCheck{env: r.Env}, &world.World{Phase: world.Playing}
	nextRound := func(profiles ...unit.Profile) {
		w.Phase, w.Profiles = world.Loading, profiles
		check.follow(w)
		w.Phase = world.Playing
		check.follow(w)
	}
	nextRound()
	nextRound(unit.Profile{Hull: "units/pics/pak/Hovercraft.pak"})
	r.awaitSaying("Hovercraft.pak")
	r.Press(input.KeyEnter)
	nextRound(w.Profiles...)
	assert.NotContains(t, r.says(), "Hovercraft.pak")
}
