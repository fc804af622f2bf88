package server_test

import (
	"bytes"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/mastertest"
	"github.com/panzer8/panzer8/game/internal/testkit/wiretest"
	"github.com/panzer8/panzer8/game/unit"
)

// outline names a frame by its type and size. A Multi goes by its first item, and what only the moment decides has no name.
func outline(frame wire.Message) string {
	items := wire.Unbatch(frame)
	if len(items) == 0 {
		return ""
	}
	switch m := items[0].(type) {
	case *wire.Opcodes, *wire.KeyChange, *wire.PingResult, *wire.PowerUpCreate, *wire.Occupation, *wire.Production:
		return ""
	case *wire.Profile, *wire.Chat:
		return fmt.Sprintf("%T", m)
	case *wire.Progress:
		return fmt.Sprint("Progress ", m.Stage)
	}
	return fmt.Sprintf("%T of %d bytes, in a %T", items[0], len(wire.Protocol1128.Append(nil, items[0])), frame)
}

// answers picks the frames of the join and the first spawn, or else of the map change. What lies between is other players' doing.
func answers(frames []string, mapChange bool) []string {
	frames = slices.Compact(slices.DeleteFunc(slices.Clone(frames), func(name string) bool { return name == "" }))
	after := func(m wire.Message) int { return slices.Index(frames, outline(m)) + 1 }
	if mapChange {
		return frames[after(&wire.ViewControl{}) : after(&wire.RoundStart{})+1]
	}
	return slices.Concat(frames[:after(&wire.ConnectAlert{})], frames[after(&wire.SetView{})-3:after(&wire.SetView{})])
}

func TestRecordedClientsOf1128GetTheRealServersAnswers(t *testing.T) {
	for name, others := range map[string]int{
		wiretest.JoinAndMapChange1128: 0, wiretest.Battle1128: 1, wiretest.LateJoin1128: 3, wiretest.PowerUps1128: 10,
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, "game.maxplayers=12", "game.units_styles="+strings.Repeat("tiger ", 10))
			for i := range others {
				g.join(fmt.Sprint("Other", i))
			}
			var (
				conn      = g.dial("192.0.2.99")
				up, down  wire.Stream
				want, got []string
			)
			down.AppendFrame(nil, wire.Protocol1128.JoinRequest("", 0))
			for _, frame := range wiretest.Read(t, name) {
				stream := &up
				if frame.FromServer {
					stream = &down
				}
				m, err := stream.ReadFrame(bytes.NewReader(frame.Framed()))
				require.NoError(t, err)
				if !frame.FromServer {
					conn.Send(m)
					g.run(2)
				} else {
					want = append(want, outline(m))
				}
			}
			g.command("map South")
			g.run(30 * unit.Second)
			for m, err := conn.Receive(); m != nil || err != nil; m, err = conn.Receive() {
				require.NoError(t, err, "it stays to the end of its recording")
				got = append(got, outline(m))
			}
			assert.Equal(t, answers(want, false), answers(got, false))
			if name == wiretest.JoinAndMapChange1128 {
				assert.Equal(t, answers(want, true), answers(got, true))
			}
		})
	}
}

func TestStylesAndGivingUpAreChecked(t *testing.T) {
	g := newGame(t, "game.gametype=fraglimit")
	fox := g.join("Fox")
	g.capture(fox)
	pest := g.try(g.dial("192.0.2.66"), client.Options{Name: "Pest", Spectate: true, Dialect: wire.Protocol1128})
	for _, m := range []wire.Message{
		&wire.StyleUpdate{Style: 1}, &wire.StyleUpdate{Style: 3}, &wire.FlagUpdate{}, &wire.StyleUpdate{Style: 2},
		&wire.Disown{}, &wire.Disown{Disown: rules.Disown{Player: 1, All: true}}, &wire.Disown{Disown: rules.Disown{Player: 1, Outpost: 999}},
		&wire.KeyAck{Player: 200},
	} {
		pest.conn.Send(m)
	}
	g.run(unit.Second)
	assert.Equal(t, []*wire.StyleSync{{Player: 0}, {Player: 1, Style: 1}}, receivedOfType[*wire.StyleSync](fox))
	assert.Equal(t, fox.World.Me, fox.World.Outposts[0].Owner)

	require.NoError(t, pest.Close())
	g.run(2 * unit.Second)
	g.try(netPanzer{g.dial("192.0.2.67")}, client.Options{Name: "Heir"})
	assert.Zero(t, fox.World.Players[1].Style, "a slot does not keep its style")
}

type plains09 struct{ plains }

func (plains09) Edition() data.Edition { return data.Edition09 }

func TestTheRulesFollowTheDataUnlessSetAndChangeWithTheRound(t *testing.T) {
	g := prepare(t)
	g.options.Data = plains09{}
	w := g.start().join("Fox").World
	g.command("game.rules 0.8")
	assert.True(t, w.Rules.QuickEast)
	g.command("changelevel South")
	g.until("the next round", func() bool { return !w.Rules.QuickEast })
}

func TestEachVersionsBrowserGetsAPortOfItsOwn(t *testing.T) {
	t.Parallel()
	probe, err := transport.Listen("127.0.0.1", 0)
	require.NoError(t, err)
	second, list := probe.Addr(), mastertest.NewMaster(t)
	assignments := []string{"server.secondport=" + strconv.Itoa(int(second.Port())), "server.public=on", "server.masterservers=" + list.Address}
	g := newGame(t, assignments...)
	_, err = g.Listen()
	require.ErrorContains(t, err, "cannot serve on "+second.String())
	require.NoError(t, probe.Close())

	first := g.listen()
	g.until("both heartbeats", func() bool { return len(list.Servers()) == 2 })
	for address, want := range map[string][]any{first: {1122, "0.8.7", ""}, second.String(): {1128, "0.9.0", "SummerDay"}} {
		assert.Contains(t, list.Servers(), address)
		status, _, err := master.Query(t.Context(), address)
		require.NoError(t, err)
		assert.Equal(t, want, []any{status.Protocol, status.Version, status.MapStyle})
	}
	g.joinAt(first, "Fox")
	assert.Equal(t, []string{"Fox", "Owl"}, g.joinAt(second.String(), "Owl").names())
}

func TestABadFrameOf1128ClosesItsConnectionWithALoggedReason(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	address := g.listen()
	fox := g.joinAt(address, "Fox")
	socket, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer socket.Close()
	_, err = socket.Write(append(wire.AppendFrame(nil, wire.Protocol1128.JoinRequest("", 0)), 4, 0, 7, 2, 0, 0))
	require.NoError(t, err)
	g.until("the reason is logged", func() bool { return strings.Contains(g.log.String(), `level=INFO msg="bad frame"`) })
	assert.Contains(t, g.log.String(), "malformed message 7/2")
	g.run(unit.Second)
	assert.NoError(t, fox.err)
}
