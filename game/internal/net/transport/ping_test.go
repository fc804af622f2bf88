package transport_test

import (
	"bytes"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// farEnd is a peer that speaks 1128, and answers nothing by itself.
type farEnd struct {
	net.Conn
	t      *testing.T
	stream wire.Stream
}

func (f *farEnd) say(messages ...wire.Message) {
	var frames []byte
	for _, m := range messages {
		frames = f.stream.AppendFrame(frames, m)
	}
	_, err := f.Write(frames)
	require.NoError(f.t, err)
	synctest.Wait()
}

func (f *farEnd) hear() wire.Message {
	var frame [2 + wire.MaxMessageSize]byte // each of these comes in a write of its own
	size, err := f.Read(frame[:])
	require.NoError(f.t, err)
	m, err := f.stream.ReadFrame(bytes.NewReader(frame[:size]))
	require.NoError(f.t, err)
	return m
}

func TestOnlyTheLatestKeyOfABacklogIsAnswered(t *testing.T) {
	inMemory(t, func(conn *transport.Conn, peer net.Conn) {
		server := &farEnd{Conn: peer, t: t}
		conn.Send(wire.Protocol1128.JoinRequest("", 0))
		server.hear()
		filler := slices.Repeat([]wire.Message{&wire.Chat{Text: strings.Repeat("x", 10)}}, 254) // the first read ends with a frame
		server.say(slices.Concat([]wire.Message{&wire.YourID{Player: 3}, &wire.KeyChange{Key: 0x12}, &wire.Chat{Text: strings.Repeat("x", 16)}},
			filler, []wire.Message{&wire.KeyChange{Key: 0x4f}})...)
		assert.Equal(t, &wire.KeyAck{Key: 0x4f, Player: 3}, server.hear())

		time.Sleep(30 * time.Millisecond)
		server.say(&wire.PingResult{Milliseconds: 7})
		conn.Send(&wire.ClientLeave{})
		assert.Equal(t, &wire.ClientLeave{}, server.hear(), "under the new key")
		require.NoError(t, peer.Close())
		received, _ := receiveAll(conn)
		assert.Equal(t, &wire.PingResult{Milliseconds: 7, Own: 30 * time.Millisecond}, received[len(received)-1])
	})
}

func TestOnlyTheRightKeyAckGetsItsTime(t *testing.T) {
	inMemory(t, func(conn *transport.Conn, peer net.Conn) {
		client := &farEnd{Conn: peer, t: t}
		client.say(wire.Protocol1128.JoinRequest("", 0))
		for _, m := range []wire.Message{&wire.YourID{Player: 3}, &wire.KeyChange{}} {
			time.Sleep(time.Second)
			conn.Send(m)
			client.hear()
		}
		for _, ack := range []*wire.KeyAck{{Player: 4}, {Key: 9, Player: 3}, {Player: 3}, {Player: 3}} {
			time.Sleep(10 * time.Millisecond)
			client.say(ack)
		}
		assert.Equal(t, &wire.PingResult{Milliseconds: 30}, client.hear())
		conn.Send(&wire.ServerQuit{})
		assert.Equal(t, &wire.ServerQuit{}, client.hear())
	})
}
