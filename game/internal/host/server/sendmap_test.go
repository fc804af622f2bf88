package server_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/mapcopy"
	servers "github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// line is a guest's connection, on which a test can watch and change what passes.
type line struct {
	wire.Conn
	pieces int
	tamper func(wire.MapPiece) wire.MapPiece
}

func (l *line) Receive() (wire.Message, error) {
	m, err := l.Conn.Receive()
	if piece, ok := m.(*wire.MapPiece); ok {
		if l.pieces++; l.tamper != nil {
			return new(l.tamper(*piece)), err
		}
	}
	return m, err
}

// newModGame plays on Moon, and then on a map that the built-in data has another of.
func newModGame(t *testing.T) *game {
	t.Helper()
	g := prepare(t, "game.mapcycle=Moon,Amber Fields", "server.resulttime=1")
	set, mod := gametest.WithMaps(t, "Moon", "Amber Fields")
	require.NoError(t, os.WriteFile(filepath.Join(mod, "maps", "Moon.lua"), []byte("-- the server's secret"), 0o644))
	g.options.Data = set
	return g.start()
}

func (g *game) visit(l *line, folder string) *player {
	l.Conn = g.dial("192.0.2.1")
	return g.connect(l, client.Options{Name: "Fox", Shelf: servers.Holdings{Data: gametest.Builtin(g.tb), Files: userdir.OnDisk(folder)}})
}

func (g *game) awaitPlay(p *player, name string) {
	g.tb.Helper()
	g.until("play on "+name, func() bool {
		return p.err != nil || p.World.Phase == world.Playing && p.World.Level.Name == name && len(p.units()) > 0
	})
	require.NoError(g.tb, p.err)
	assert.Equal(g.tb, mapcopy.HashOf(g.CurrentLevel()), mapcopy.HashOf(p.World.Level))
}

func TestAGuestIsSentTheMapsThatItLacks(t *testing.T) {
	g, folder, first := newModGame(t), t.TempDir(), &line{}
	p := g.visit(first, folder)
	var percents []int
	g.until("the map", func() bool {
		if text, percent := p.Download(); text == "Receiving the map Moon" {
			percents = append(percents, percent)
		}
		return p.World.Level != nil
	})
	g.awaitPlay(p, "Moon")
	assert.True(t, slices.IsSorted(percents) && len(percents) > 2 && percents[len(percents)-1] > 50, percents)
	assert.Empty(t, receivedOfType[*wire.MapPiece](p), "a recording hears nothing of it")

	files, err := filepath.Glob(filepath.Join(folder, "*", "*"))
	require.NoError(t, err)
	assert.Equal(t, []string{filepath.Join(folder, "received-maps", mapcopy.HashOf(p.World.Level).String()+".p8m")}, files)

	second, third := &line{}, &line{}
	g.awaitPlay(g.visit(second, folder), "Moon")
	assert.Zero(t, second.pieces, "it has the map from the first visit")

	require.NoError(t, os.WriteFile(files[0], []byte("rubbish"), 0o644))
	g.awaitPlay(g.visit(third, folder), "Moon")
	assert.Equal(t, first.pieces, third.pieces)

	g.command("changelevel Amber Fields")
	g.until("the next map", func() bool { return g.CurrentLevel().Name != "Moon" })
	g.awaitPlay(p, "Amber Fields")
	assert.Less(t, g.Sim().Clock(), unit.Tick(5), "the round has waited for the map")
}

func TestAMapIsSentAtAPace(t *testing.T) {
	g := newModGame(t)
	lines := []*line{{}, {}, {}}
	var players []*player
	for _, l := range lines {
		players = append(players, g.visit(l, t.TempDir()))
	}
	before := 0
	g.until("the first has the map", func() bool {
		now := lines[0].pieces + lines[1].pieces + lines[2].pieces
		require.LessOrEqual(t, now-before, 16)
		before = now
		return slices.ContainsFunc(players, func(p *player) bool { return p.World.Level != nil })
	})
	assert.InDelta(t, lines[0].pieces, lines[2].pieces, 3, "they share alike")
}

func TestARoundWaitsOnlySoLongForAMap(t *testing.T) {
	g, slow := newModGame(t), &line{}
	p := g.visit(slow, t.TempDir())
	g.awaitPlay(p, "Moon")
	other := g.join("Owl")
	slow.tamper = func(piece wire.MapPiece) wire.MapPiece { return wire.MapPiece{Total: piece.Total} }
	g.command("changelevel Amber Fields")
	g.until("the others load", func() bool { return other.World.Phase == world.Loading })
	g.run(19 * unit.Second)
	assert.Equal(t, world.Loading, other.World.Phase)
	g.run(2 * unit.Second)
	assert.Equal(t, world.Playing, other.World.Phase)

	g.command("changelevel Moon")
	g.until("the slow one gives up", func() bool { return p.err != nil })
	require.ErrorContains(t, p.err, "the map changed while it was being sent")
}

func TestAWrongMapIsRefusedAndNotKept(t *testing.T) {
	for cause, tamper := range map[string]func(wire.MapPiece) wire.MapPiece{
		`map "Moon" is damaged`:         func(p wire.MapPiece) wire.MapPiece { return wire.MapPiece{Total: p.Total, Bytes: "x" + p.Bytes[1:]} },
		`map "Moon" has more than 3 MB`: func(p wire.MapPiece) wire.MapPiece { return wire.MapPiece{Total: 1 << 30, Bytes: p.Bytes} },
	} {
		g, folder := newModGame(t), t.TempDir()
		p := g.visit(&line{tamper: tamper}, folder)
		g.until("the refusal", func() bool { return p.err != nil })
		require.ErrorContains(t, p.err, cause)
		assert.NoDirExists(t, filepath.Join(folder, "received-maps"))
	}
}

func TestClientsThatDoNotAskAreOfferedNoMap(t *testing.T) {
	g := newModGame(t)
	released, original := g.join("Released"), g.try(netPanzer{g.dial("192.0.2.9")}, client.Options{Name: "Real"})
	g.command("changelevel Amber Fields")
	for _, p := range []*player{released, original} {
		g.awaitPlay(p, "Amber Fields")
		assert.Empty(t, receivedOfType[*wire.MapOffer](p))
	}
}
