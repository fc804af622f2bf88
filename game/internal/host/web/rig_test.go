//go:build !js

package web_test

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

// rig is a server with both ports on the loopback interface, and its players, stepped together.
type rig struct {
	*server.Server
	t       *testing.T
	set     *data.Set
	folder  string
	tcp     netip.AddrPort
	players []*player
}

type player struct {
	*client.Client
	conn *transport.Conn
	err  error
}

func writeFiles(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644))
	}
}

// prepare returns a server that listens for TCP, and a folder with a page.
func prepare(t *testing.T, set *data.Set, assignments ...string) *rig {
	t.Helper()
	chosen := settings.Defaults()
	require.NoError(t, chosen.Assign("server.bindaddress=127.0.0.1", "server.port=0", "server.masterservers=", "game.mapcycle=Amber Fields"))
	require.NoError(t, chosen.Assign(assignments...))
	r := &rig{t: t, set: set, folder: filepath.Join(t.TempDir(), "web")}
	writeFiles(t, r.folder, map[string]string{"index.html": "the page", "program.json": "{}", "program-1.bin": "the program"})
	var err error
	r.Server, err = server.New(server.Options{Settings: chosen, Data: set})
	require.NoError(t, err)
	r.tcp, err = r.Listen()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Close()) })
	return r
}

func serve(t *testing.T, set *data.Set, assignments ...string) *rig {
	t.Helper()
	r := prepare(t, set, append(assignments, "server.web=on", "server.webaddress=0")...)
	require.NoError(t, r.ListenForBrowsers(set, r.folder))
	return r
}

func newRig(t *testing.T, assignments ...string) *rig {
	t.Helper()
	return serve(t, gametest.Builtin(t), assignments...)
}

func (r *rig) url(path string) string { return "http://" + r.WebAddress().String() + path }

func (r *rig) get(path string) (status int, header http.Header, body string) {
	r.t.Helper()
	answer, err := http.Get(r.url(path))
	require.NoError(r.t, err)
	defer answer.Body.Close()
	content, err := io.ReadAll(answer.Body)
	require.NoError(r.t, err)
	return answer.StatusCode, answer.Header, string(content)
}

func (r *rig) dialSocket(header http.Header) (*websocket.Conn, *http.Response, error) {
	return websocket.Dial(r.t.Context(), r.url("/play"), &websocket.DialOptions{HTTPHeader: header})
}

func (r *rig) overWeb(header http.Header) *transport.Conn {
	r.t.Helper()
	socket, _, err := r.dialSocket(header)
	require.NoError(r.t, err)
	return transport.NewConn(websocket.NetConn(context.Background(), socket, websocket.MessageBinary))
}

func (r *rig) overTCP() *transport.Conn {
	r.t.Helper()
	conn, err := transport.Dial(r.t.Context(), r.tcp.String())
	require.NoError(r.t, err)
	return conn
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		require.Less(r.t, time.Since(start), time.Minute, what)
		r.Step()
		for _, p := range r.players {
			p.err = p.Step()
		}
	}
}

// join returns when the player is in the game, or refused.
func (r *rig) join(conn *transport.Conn, name, password string) *player {
	r.t.Helper()
	p := &player{Client: client.Join(conn, client.Options{Name: name, Password: password, Levels: r.set.Level}), conn: conn}
	r.players = append(r.players, p)
	r.t.Cleanup(func() { _ = p.Close() })
	r.until(name+" joins", func() bool { return p.err != nil || p.World.Phase != world.Joining })
	return p
}

func (r *rig) command(line string) (answer string) {
	r.t.Helper()
	require.NoError(r.t, r.Console().Run(console.Caller{Slot: rules.Nobody, Print: func(text string) { answer += text + "\n" }}, line))
	return answer
}
