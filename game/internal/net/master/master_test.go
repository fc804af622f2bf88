package master_test

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
)

func TestHeartbeatGetsAServerListed(t *testing.T) {
	m := mastertest.NewMaster(t)
	require.NoError(t, master.Heartbeat(t.Context(), m.Address, 3031, 1122))
	servers, err := master.List(t.Context(), m.Address)
	require.NoError(t, err)
	assert.Equal(t, []string{"127.0.0.1:3031"}, servers)
}

func TestBrokenMasters(t *testing.T) {
	_, err := master.List(t.Context(), mastertest.Saying(t, `\error\Too many servers\`))
	require.ErrorContains(t, err, `refused: "Too many servers"`)
	_, err = master.List(t.Context(), mastertest.Saying(t, strings.Repeat("x", 100_000)))
	require.ErrorContains(t, err, "reply too long")

	odd := `\ip\nonsense\port\1\ip\127.0.0.1\port\70000\ip\0.0.0.0\port\9\ip\127.0.0.1\port\9\final\`
	servers, err := master.List(t.Context(), mastertest.Saying(t, odd))
	require.NoError(t, err)
	assert.Equal(t, []string{"127.0.0.1:9"}, servers)
}

func TestBrowseDoesNotWaitForTheDead(t *testing.T) {
	server := func(name string) string { return mastertest.Server(t, &master.Status{Name: name}) }
	public := server("public")
	ctx, cancel := context.WithCancel(t.Context())
	findings := master.Browse(ctx, master.Sources{
		Servers:   []string{server("favourite")},
		Masters:   []string{mastertest.Saying(t, ""), mastertest.NewMaster(t, public, public).Address},
		Broadcast: []netip.AddrPort{netip.MustParseAddrPort(server("neighbour"))},
	})
	found := map[string]master.Origin{}
	for range 3 {
		finding := <-findings
		require.NoError(t, finding.Err)
		found[finding.Status.Name] = finding.Origin
	}
	assert.Equal(t, map[string]master.Origin{"favourite": master.Known, "public": master.Public, "neighbour": master.Local}, found)

	cancel()
	for finding := range findings {
		assert.ErrorIs(t, finding.Err, context.Canceled)
	}
}

func TestSilentServer(t *testing.T) {
	t.Parallel()
	_, _, err := master.Query(t.Context(), mastertest.Server(t, nil))
	assert.ErrorIs(t, err, master.ErrNoAnswer)
}

func TestRepliesAreRationed(t *testing.T) {
	t.Parallel()
	conn, err := net.Dial("udp", mastertest.Server(t, &master.Status{}))
	require.NoError(t, err)
	defer conn.Close()
	for range 200 {
		_, err = conn.Write([]byte(`\echo\1`))
		require.NoError(t, err)
		require.NoError(t, conn.SetReadDeadline(time.Now().Add(time.Second)))
		if _, err = conn.Read(make([]byte, 8)); err != nil {
			return
		}
	}
	t.Error("200 requests in a row were all answered")
}

func TestQueryFindsAServerOnAnyAddressOfItsHost(t *testing.T) {
	addresses, err := net.DefaultResolver.LookupNetIP(t.Context(), "ip", "localhost")
	require.NoError(t, err)
	for _, address := range addresses {
		conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(address.Unmap(), 0)))
		if err != nil {
			continue // this machine has the name, but no IPv6
		}
		defer conn.Close()
		go master.Answer(conn, func() *master.Status { return &master.Status{Name: address.String()} })
		status, _, err := master.Query(t.Context(), fmt.Sprint("localhost:", conn.LocalAddr().(*net.UDPAddr).Port))
		require.NoError(t, err, address)
		assert.Equal(t, address.String(), status.Name)
	}
}
