//go:build !js

package web_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/browser/manifest"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

func TestThereIsNoWebPortUnlessItIsAskedFor(t *testing.T) {
	r := prepare(t, gametest.Builtin(t))
	require.NoError(t, r.ListenForBrowsers(r.set, r.folder))
	assert.False(t, r.WebAddress().IsValid())
}

func TestAMissingPageSaysHowToMakeIt(t *testing.T) {
	r := prepare(t, gametest.Builtin(t), "server.web=on", "server.webaddress=0")
	assert.Regexp(t, "run `make web`.*share.panzer8.web", r.ListenForBrowsers(r.set, ""))
}

func TestABrowserAndATCPPlayerShareAMatchAndNamesStayText(t *testing.T) {
	const name = `<script>"x"</script>`
	r := newRig(t, "server.name=<b>Den</b>", "game.maxplayers=4")
	assert.True(t, r.WebAddress().Addr().IsLoopback(), "a lone port is on server.bindaddress")
	fox, owl := r.join(r.overTCP(), "Fox", ""), r.join(r.overWeb(nil), name, "")
	require.NoError(t, owl.err)
	r.until("each sees the other's tanks", func() bool {
		return fox.World.Player(owl.World.Me).Units > 0 && owl.World.Player(fox.World.Me).Units > 0
	})
	r.until("the page lists both", func() bool {
		_, _, body := r.get("/server.json")
		return strings.Contains(body, "script")
	})
	_, header, body := r.get("/server.json")
	assert.JSONEq(t, fmt.Sprintf(`{"name": "<b>Den</b>", "map": "Amber Fields", "players": ["Fox", %q], "slots": 4, "locked": false}`, name), body)
	assert.NotContains(t, body, "<")
	assert.Equal(t, "application/json", header.Get("Content-Type"))
	assert.Contains(t, header.Get("Content-Security-Policy"), "default-src 'self'")

	require.NoError(t, r.Close())
	<-owl.conn.Done()
	assert.EqualError(t, owl.Step(), "the server shut down")
}

func TestOnlyThePagesOwnFilesAreServed(t *testing.T) {
	r := newRig(t)
	writeFiles(t, filepath.Dir(r.folder), map[string]string{"secret.json": "secret", "web/server.cfg": "secret", "web/.old/a.js": "secret", "web/data/a.bin": ""})
	require.NoError(t, os.Symlink("../secret.json", filepath.Join(r.folder, "link.json")))
	for _, path := range []string{
		"/../secret.json", "/%2e%2e/secret.json", "/..%2fsecret.json", "/..%5csecret.json", "/link.json", "/server.cfg", "/.old/a.js",
		"/data/", "/data", "/serverdata/index.json", "/maps/Amber%20Fields.npm",
	} {
		status, _, _ := r.get(path)
		assert.Equal(t, http.StatusNotFound, status, path)
	}
	_, header, body := r.get("/?join=Fox")
	assert.Equal(t, []string{"the page", "no-cache"}, []string{body, header.Get("Cache-Control")})
	_, header, _ = r.get("/program-1.bin")
	assert.Contains(t, header.Get("Cache-Control"), "immutable")
}

func TestAModsArtIsServedAndNothingElseOfItsFolder(t *testing.T) {
	t.Parallel()
	set, mod := gametest.WithMaps(t, "Moon") // as if the host had named the user's own folder as a mod
	secrets := map[string]string{}
	for _, name := range []string{"server.cfg", "bans.txt", "logs/server-3030.log", "scripts/servercommands.lua", "maps/Moon.lua", "saves/a.p8s"} {
		secrets[name] = "-- open sesame"
	}
	writeFiles(t, mod, secrets)
	writeFiles(t, mod, map[string]string{"pics/flags/mine.bmp": "a flag"})
	require.NoError(t, os.Symlink(filepath.Join(mod, "server.cfg"), filepath.Join(mod, "pics", "flags", "link.bmp")))
	r := serve(t, set)

	_, _, body := r.get("/server.json")
	assert.Contains(t, body, `"data":"serverdata/"`)
	var index manifest.Index
	_, _, body = r.get("/serverdata/index.json")
	require.NoError(t, json.Unmarshal([]byte(body), &index))
	contents := map[string][]byte{}
	for _, b := range index.Bundles {
		_, _, body := r.get("/serverdata/" + b.Name)
		stream, err := gzip.NewReader(strings.NewReader(body))
		require.NoError(t, err)
		contents[b.Name], err = io.ReadAll(stream)
		require.NoError(t, err)
		assert.Zero(t, bytes.Count(contents[b.Name], []byte("open sesame")), "a secret is among %v", b.Files)
	}
	served := data.OpenFS(data.Base(index.Base), index.FS(func(name string) ([]byte, error) { return contents[name], nil }))
	_, err := served.Level("Moon")
	require.NoError(t, err)
	flag, err := fs.ReadFile(served, "pics/flags/mine.bmp")
	require.NoError(t, err)
	assert.Equal(t, "a flag", string(flag))
	for name := range secrets {
		status, _, _ := r.get("/serverdata/" + name)
		assert.Equal(t, http.StatusNotFound, status, name)
	}
}

func TestALinkToAFolderIsNotServed(t *testing.T) {
	set, mod := gametest.WithMaps(t, "Moon")
	require.NoError(t, os.Symlink(t.TempDir(), filepath.Join(mod, "Wads")))
	r := prepare(t, set, "server.web=on", "server.webaddress=0")
	require.ErrorContains(t, r.ListenForBrowsers(set, r.folder), "Wads is a link to a folder")
	assert.False(t, r.WebAddress().IsValid())
}

func TestAForeignOriginIsRefused(t *testing.T) {
	r := newRig(t)
	for _, origin := range []string{"http://elsewhere.example", "http://127.0.0.1:1", "null"} {
		_, answer, err := r.dialSocket(http.Header{"Origin": {origin}})
		require.Error(t, err)
		assert.Equal(t, http.StatusForbidden, answer.StatusCode, origin)
	}
	assert.NoError(t, r.join(r.overWeb(http.Header{"Origin": {r.url("")}}), "Fox", "").err)
}

func TestPasswordsAndTheLimitOnGuessesAreThoseOfTCP(t *testing.T) {
	r := newRig(t, "game.gamepass=sesame")
	_, _, body := r.get("/server.json")
	assert.Contains(t, body, `"locked":true`)
	assert.NotContains(t, body, "sesame")
	require.NoError(t, r.join(r.overWeb(nil), "Fox", "sesame").err)
	for guesses := 0; r.join(r.overWeb(nil), "Owl", "wrong").err == client.ErrPassword; guesses++ { //nolint:errorlint // it is never wrapped
		require.Less(t, guesses, 50)
	}
	assert.ErrorContains(t, r.join(r.overTCP(), "Owl", "sesame").err, "busy")
}

func TestABanHoldsOnBothPorts(t *testing.T) {
	r := newRig(t)
	fox := r.join(r.overWeb(nil), "Fox", "")
	r.command("ban Fox")
	r.until("the kick", func() bool { return fox.err != nil })
	require.ErrorContains(t, fox.err, "banned")
	require.ErrorContains(t, r.join(r.overWeb(nil), "Fox", "").err, "banned")
	require.ErrorContains(t, r.join(r.overTCP(), "Fox", "").err, "banned")
}

func TestOnePlayerForEachAddressCountsBothPorts(t *testing.T) {
	r := newRig(t, "game.allowmultiip=off")
	require.NoError(t, r.join(r.overTCP(), "Fox", "").err)
	assert.ErrorContains(t, r.join(r.overWeb(nil), "Owl", "").err, "one player from each address")
}

func TestAFloodingBrowserIsKicked(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	fox := r.join(r.overWeb(nil), "Fox", "")
	for range 15_000 {
		fox.conn.Send(&wire.SetupPing{})
	}
	r.until("the kick", func() bool { return fox.err != nil })
	assert.ErrorContains(t, fox.err, "flooding")
}

func TestTheLimitOnNewConnectionsCountsBothPorts(t *testing.T) {
	r := newRig(t)
	const burst = 128
	for range burst - 8 {
		r.overTCP().Close()
		r.Step()
	}
	for opened := 0; ; opened++ {
		require.Less(t, opened, burst, "the web port has a limit of its own")
		socket, _, err := r.dialSocket(nil)
		require.NoError(t, err)
		r.Step()
		// A socket that was taken in is closed for this, and one that was not has been told so before.
		_ = socket.Write(t.Context(), websocket.MessageText, []byte("hello"))
		if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) == websocket.StatusTryAgainLater {
			return
		}
	}
}

func TestAForwardedAddressCountsOnlyFromANamedProxy(t *testing.T) {
	forwarded := http.Header{"X-Forwarded-For": {"198.51.100.1, 192.0.2.7"}}
	for proxies, want := range map[string]string{"": "127.0.0.1", "10.0.0.0/8": "127.0.0.1", "::1, 127.0.0.1": "192.0.2.7"} {
		r := newRig(t, "server.webproxies="+proxies)
		fox := r.join(r.overWeb(forwarded), "Fox", "")
		assert.Contains(t, r.command("ban Fox"), want)
		r.until("the kick", func() bool { return fox.err != nil })
		assert.Equal(t, want == "192.0.2.7", r.join(r.overWeb(nil), "Owl", "").err == nil, "the proxy itself is not banned")
	}
}
