package remote

import (
	"context"
	"io"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

func TestAddressesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]Address{
		"tanks.example":                     {HostPort: "tanks.example:3030"},
		"Tanks.Example:04000":               {HostPort: "tanks.example:4000"},
		"netpanzer://192.0.2.7:3031":        {HostPort: "192.0.2.7:3031"},
		"NetPanzer://192.0.2.7/":            {HostPort: "192.0.2.7:3030"},
		"netpanzer://tanks.example:3031/p":  {HostPort: "tanks.example:3031", Locked: true},
		"netpanzer://[2001:db8::1]:3031/p/": {HostPort: "[2001:db8::1]:3031", Locked: true},
		"::1":                               {HostPort: "[::1]:3030"},
	} {
		got, err := ParseAddress(" " + text + "\r\n")
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for text, cause := range map[string]string{
		"": "missing", "netpanzer://": "missing", ":3030": "no server address", "two words": "no server address",
		"http://tanks.example": "no server address", "a,b": "no server address", "a:b:c": "no server address",
		"tanks.example:0": "port", "tanks.example:70000": "port", "tanks.example:http": "port", "tanks.example:": "port",
	} {
		_, err := ParseAddress(text)
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestAClosedPortIsNamed(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	_, err = Join(t.Context(), Address{HostPort: listener.Addr().String()}, client.Options{}, nil)
	require.ErrorContains(t, err, "no server is running at "+listener.Addr().String())
}

// joinScripted joins a server that sends some messages and then nothing. It must run on the clock of synctest.
func joinScripted(ctx context.Context, says ...wire.Message) (steps []string, took time.Duration, err error) {
	near, far := net.Pipe()
	server := transport.NewConn(far)
	for _, message := range says {
		server.Send(message)
	}
	start := time.Now()
	dial := func() (*transport.Conn, error) { return transport.NewConn(near), nil }
	_, err = joinThrough(ctx, dial, client.Options{}, func(step string, _ int) { steps = append(steps, step) })
	took = time.Since(start)
	_ = server.Close()
	time.Sleep(time.Minute) // lets both ends wind down
	return steps, took, err
}

func TestASilentServerIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, took, err := joinScripted(t.Context())
		require.ErrorContains(t, err, "does not answer")
		assert.Equal(t, greetingWait, took.Truncate(time.Second))

		steps, took, err := joinScripted(t.Context(), &wire.JoinAck{}, &wire.QueuePosition{Place: 3})
		require.ErrorContains(t, err, "fell silent")
		assert.Equal(t, joiningWait, took.Truncate(time.Second))
		assert.Contains(t, steps, "Waiting to join, as number 3 in the queue")
	})
}

func TestJoiningCanBeAborted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, abort := context.WithCancelCause(t.Context())
		time.AfterFunc(time.Second, func() { abort(io.ErrClosedPipe) })
		_, took, err := joinScripted(ctx)
		require.ErrorIs(t, err, io.ErrClosedPipe)
		assert.LessOrEqual(t, took, time.Second+leavingWait)
	})
}

func TestWhatIsMissingIsNamedWithTheWayToGetIt(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	builtin := gametest.Builtin(t)
	manta, err := builtin.Profile("Manta")
	require.NoError(t, err)
	holdings := Holdings{Data: builtin, Files: userdir.OnDisk(t.TempDir())}
	assert.Empty(t, holdings.MissingSprites([]unit.Profile{manta}))
	manta.Hull = "units/pics/pak/Hovercraft.pak"
	assert.Regexp(t, `boxes: units/pics/pak/Hovercraft.pak\. .*admin .*mods.builtin`, holdings.MissingSprites([]unit.Profile{manta, manta}))

	_, err = holdings.Level("Moon Base")
	assert.Regexp(t, `"Moon Base", which you lack.*\.npm.*mods.builtin.maps`, err)

	t.Run("without NetPanzer's data", func(t *testing.T) {
		t.Setenv("NETPANZER_DATADIR", t.TempDir())
		_, err := holdings.Level("Duell")
		require.ErrorContains(t, err, "install the package netpanzer-data")
	})
	t.Run("in the other data set", func(t *testing.T) {
		_, err := Holdings{Data: gametest.NetPanzer(t)}.Level(builtin.MapNames()[0])
		require.ErrorContains(t, err, "--data builtin")
		_, err = holdings.Level("duell")
		require.ErrorContains(t, err, "--data netpanzer")
	})
}

func TestTheDirectoryMergesAndSortsItsSources(t *testing.T) {
	serve := func(name string, protocol, players int) string {
		return mastertest.Server(t, &master.Status{Name: name, Protocol: protocol, NumPlayers: players, MaxPlayers: 8, Map: "Duell"})
	}
	empty, busy, newer := serve("empty", wire.Version, 0), serve("busy", 1128, 5), serve("newer", 1130, 7)
	nearby, silent := serve("nearby", wire.Version, 0), mastertest.Server(t, nil)
	d := Search(master.Sources{
		Servers:   []string{"", "not an address", Scheme + silent, busy},
		Masters:   []string{mastertest.NewMaster(t, newer, empty, busy, nearby).Address, mastertest.Saying(t, `\error\go away\final\`)},
		Broadcast: []netip.AddrPort{netip.MustParseAddrPort(nearby)},
	})
	defer d.Close()
	assert.Len(t, d.Listings, 2, "known servers are listed before they answer")
	require.Eventually(t, func() bool { return d.Poll() && !d.Searching() }, time.Minute, 10*time.Millisecond)

	d.Sort(func(a Address) bool { return a.HostPort == silent })
	var order []string
	for _, listing := range d.Listings {
		order = append(order, listing.Address.HostPort)
	}
	assert.Equal(t, []string{silent, nearby, busy, empty, newer}, order)
	assert.True(t, d.Listings[0].Silent)
	assert.Equal(t, []string{"0.9.0", "0.8.7", ""}, []string{d.Listings[2].Release(), d.Listings[3].Release(), d.Listings[4].Release()})
	assert.Len(t, d.Failures, 1)
}
