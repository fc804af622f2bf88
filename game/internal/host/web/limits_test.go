//go:build !js

package web

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

const upgrade = "GET /play HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
	"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"

// openWithoutGame returns a site whose players nobody reads, so that only the site can end their connections.
func openWithoutGame(t *testing.T, requestWait, packetWait time.Duration) *Site {
	t.Helper()
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, folderMark), nil, 0o644))
	players, err := transport.Listen("127.0.0.1", 0)
	require.NoError(t, err)
	site, err := open(Options{
		Address: "127.0.0.1:0", Folder: folder, Data: gametest.Builtin(t), Players: players, Log: slog.New(slog.DiscardHandler),
	}, requestWait, packetWait)
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, players.Close())
		assert.NoError(t, site.Close())
	})
	return site
}

func connect(t *testing.T, site *Site) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", site.Address.String())
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(25*time.Second))) // sooner than any limit of transport's
	return conn
}

// answerTo returns all that the site says before it hangs up, which it must.
func answerTo(t *testing.T, site *Site, bytes string) string {
	t.Helper()
	conn := connect(t, site)
	_, _ = io.WriteString(conn, bytes) // the site may hang up before the end
	answer, err := io.ReadAll(conn)
	require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
	return string(answer)
}

func TestARequestHasASizeAndATimeLimit(t *testing.T) {
	site := openWithoutGame(t, time.Hour, time.Hour)
	assert.Contains(t, answerTo(t, site, fmt.Sprintf("GET / HTTP/1.1\r\nHost: here\r\nCookie: %0*d\r\n\r\n", 2*largestHeader, 0)), " 431 ")
	assert.Contains(t, answerTo(t, site, "GET / HTTP/1.1\r\nHost: here\r\nContent-Length: 1000000000\r\n\r\n"), " 413 ")
	assert.NotContains(t, answerTo(t, openWithoutGame(t, time.Millisecond, time.Hour), "GET / HTTP/1.1\r\nHost: he"), " 200 ")
}

func TestAFrameHasASizeAndATimeLimit(t *testing.T) {
	const mask, goodbye = "\x00\x00\x00\x00", "\x88\x80\x00\x00\x00\x00"
	site := openWithoutGame(t, time.Hour, time.Hour)
	var pings string
	for range 5 * pingBurst {
		pings += "\x89\x80" + mask
	}
	for name, frames := range map[string]string{
		"too large": "\x82\xfe\x40\x02" + mask + string(make([]byte, transport.LargestPacket+2)),
		"text":      "\x81\x81" + mask + "a",
		"empty":     "\x82\x80" + mask,
		"pings":     pings,
	} {
		t.Run(name, func(t *testing.T) {
			conn := connect(t, site)
			_, err := io.WriteString(conn, upgrade+frames)
			require.NoError(t, err)
			for buffer := make([]byte, 4096); err == nil; { // a browser answers a goodbye
				var size int
				if size, err = conn.Read(buffer); slices.Contains(buffer[:size], goodbye[0]) {
					_, _ = io.WriteString(conn, goodbye)
				}
			}
			require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
		})
	}
	assert.Contains(t, answerTo(t, openWithoutGame(t, time.Hour, time.Millisecond), upgrade+"\x82\x85"+mask+"ab"), " 101 ")
}

func TestAnAddressGetsOnlySoManyConnections(t *testing.T) {
	site := openWithoutGame(t, time.Hour, time.Hour)
	first := connect(t, site)
	for range mostConnectionsPerAddress - 1 {
		connect(t, site)
	}
	const request = "GET /" + folderMark + " HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n"
	assert.Empty(t, answerTo(t, site, request))
	first.Close()
	require.Eventually(t, func() bool { return answerTo(t, site, request) != "" }, time.Minute, 10*time.Millisecond)
}

func TestAnAddressGetsOnlySoManyRequests(t *testing.T) {
	site := openWithoutGame(t, time.Hour, time.Hour)
	ask := func(from string) int {
		request, answer := httptest.NewRequest(http.MethodGet, "/nothing", nil), httptest.NewRecorder()
		request.RemoteAddr = from
		site.http.Handler.ServeHTTP(answer, request)
		return answer.Code
	}
	count := 0
	for ; ask("192.0.2.1:1") == http.StatusNotFound; count++ {
		require.Less(t, count, 10*requestBurst)
	}
	assert.GreaterOrEqual(t, count, requestBurst)
	assert.Equal(t, http.StatusNotFound, ask("192.0.2.2:1"))
}

func TestAForwardedListIsBelievedAsFarAsOurProxiesWroteIt(t *testing.T) {
	g := newGate([]netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")})
	for _, c := range []struct {
		socket    string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:5", []string{"192.0.2.9"}, "192.0.2.1:5"},
		{"192.0.2.1:5", []string{"rubbish"}, "192.0.2.1:5"},
		{"10.0.0.1:5", nil, "10.0.0.1:5"},
		{"[::ffff:10.0.0.1]:5", []string{"2001:db8::1"}, "[2001:db8::1]:5"},
		{"10.0.0.1:5", []string{"192.0.2.66, 192.0.2.9:77"}, "192.0.2.9:5"},
		{"10.0.0.1:5", []string{"10.9.9.9", "192.0.2.9 , 10.0.0.2"}, "192.0.2.9:5"},
	} {
		got, err := g.visitor(&http.Request{RemoteAddr: c.socket, Header: http.Header{"X-Forwarded-For": c.forwarded}})
		require.NoError(t, err)
		assert.Equal(t, c.want, got.String(), c)
	}
	_, err := g.visitor(&http.Request{RemoteAddr: "10.0.0.1:5", Header: http.Header{"X-Forwarded-For": {"unknown"}}})
	assert.Error(t, err)
}
