package server_test

import (
	"bytes"
	"io"
	"net"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
	"github.com/panzer8/panzer8/game/internal/testkit/transporttest"
	"github.com/panzer8/panzer8/game/unit"
)

// listen opens the game on the loopback interface. It then runs at up to five times its usual speed.
func (g *game) listen() string {
	address, err := g.Listen()
	require.NoError(g.tb, err)
	g.pace = unit.TickLength / 5
	return address.String()
}

func (g *game) joinAt(address, name string) *player {
	conn, err := transport.Dial(g.tb.Context(), address)
	require.NoError(g.tb, err)
	p := g.try(conn, client.Options{Name: name})
	require.NoError(g.tb, p.err)
	return p
}

func TestWholeRoundWithDelayAndSplitFrames(t *testing.T) {
	t.Parallel()
	g := newGame(t, "server.resulttime=1")
	address := g.listen()
	far, near := g.joinAt(transporttest.Lag(t, address, 200*time.Millisecond), "Far"), g.joinAt(address, "Near")
	g.capture(far)
	for _, p := range []*player{far, near} {
		g.until("play on the next map", func() bool { return p.World.Level.Name == "South" && len(p.World.Units) == 4 })
	}
	assert.Contains(t, near.heard, "Round is over: Far wins")
	assert.Equal(t, near.World.Players, far.World.Players)
}

func TestBrokenSocketsCostOnlyThemselves(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	address := g.listen()
	fox := g.joinAt(address, "Fox")
	greeting := wire.AppendFrame(nil, handshake()[0])
	closed := make(chan struct{}, 16)
	streams := [][]byte{
		[]byte("GET / HTTP/1.1\r\n\r\n"),
		{0, 0},
		{3, 0, 2, 0, 0},          // a short JoinRequest
		{6, 0, 0, 0, 2, 0, 0, 0}, // a Multi in a Multi
		{6, 0, 0, 0, 99, 0, 1, 3},
		greeting[:20],
		nil,
		bytes.Repeat([]byte{2, 0, 99, 99}, 500),
	}
	for _, stream := range streams {
		socket, err := net.Dial("tcp", address)
		require.NoError(t, err)
		defer socket.Close()
		_, err = socket.Write(stream)
		require.NoError(t, err)
		go func() {
			_, _ = io.Copy(io.Discard, socket)
			closed <- struct{}{}
		}()
	}
	g.joinAt(address, "Owl")

	socket, err := net.Dial("tcp", address)
	require.NoError(t, err)
	require.NoError(t, g.try(transport.NewConn(socket), client.Options{Name: "Gone"}).err)
	require.NoError(t, socket.(*net.TCPConn).SetLinger(0))
	require.NoError(t, socket.Close())

	g.until("all are dropped", func() bool {
		return len(closed) == len(streams) && len(receivedOfType[*wire.ConnectAlert](fox)) == 4
	})
	assert.Equal(t, []string{"Fox", "Owl"}, fox.names())
}

func TestFloodOnASocketDelaysNobodyElse(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	address := g.listen()
	socket, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer socket.Close()
	pest := &puppet{Conn: socket}
	go func() {
		if pest.join("Pest") == nil {
			pest.send(slices.Repeat([]wire.Message{&wire.Ping{}}, 500_000)...)
		}
	}()
	g.until("the flood", func() bool { return pest.received.Load() > 1000 })

	g.capture(g.joinAt(address, "Fox"))
	assert.Less(t, pest.received.Load(), int64(200_000), "most of the flood still waits")
}

func TestStatusIsAlwaysAnsweredAndHeartbeatsOnlyWhenPublic(t *testing.T) {
	t.Parallel()
	list := mastertest.NewMaster(t)
	g := newGame(t, "game.adminpass=sesame", "server.name=Den", "server.masterservers="+mastertest.Saying(t, "")+","+list.Address)
	address := g.listen()
	g.joinAt(address, `Fox\final\`)
	g.command("gamepass sesame")
	g.run(unit.Second)

	status, _, err := master.Query(t.Context(), address)
	require.NoError(t, err)
	assert.Equal(t, &master.Status{
		Protocol: 1122, Name: "Den", Version: "0.8.7", Map: "North", MapCycle: "North, South", Password: true,
		NumPlayers: 1, MaxPlayers: 8,
		GameStyle: "Objective", UnitsPerPlayer: 36, TimeLimit: 30, FragLimit: 300, ObjectiveLimit: 1,
		Players: []master.Player{{Name: "Fox/final/", FlagChanges: 1}},
	}, status)
	assert.Empty(t, list.Servers())

	g.command("server.public on")
	g.until("the heartbeat", func() bool { return len(list.Servers()) > 0 })
	assert.Equal(t, []string{address}, list.Servers())
	assert.Contains(t, g.log.String(), "this server is public")
}

func TestNoGoroutineOutlivesItsConnection(t *testing.T) {
	g := newGame(t)
	address := g.listen()
	before := runtime.NumGoroutine()
	fox, owl := g.joinAt(address, "Fox"), g.joinAt(address, "Owl")
	require.NoError(t, fox.Close())
	g.command("kick Owl")
	g.until("the goroutines end", func() bool { return owl.err != nil && runtime.NumGoroutine() <= before })
	assert.EqualError(t, owl.err, "kicked by an admin")
}
