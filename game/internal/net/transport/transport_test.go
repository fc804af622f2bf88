package transport_test

import (
	"bytes"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/testkit/transporttest"
)

func receiveAll(conn wire.Conn) (messages []wire.Message, err error) {
	for {
		switch m, err := conn.Receive(); {
		case err != nil:
			return messages, err
		case m == nil:
			time.Sleep(time.Millisecond)
		default:
			messages = append(messages, m)
		}
	}
}

func TestEverythingSentBeforeCloseArrivesOverABadNetwork(t *testing.T) {
	listener, err := transport.Listen("127.0.0.1", 0)
	require.NoError(t, err)
	defer listener.Close()
	client, err := transport.Dial(t.Context(), transporttest.Lag(t, listener.Addr().String(), 200*time.Millisecond))
	require.NoError(t, err)

	var sent []wire.Message
	for i := range 50 {
		sent = append(sent, &wire.ChatRequest{Scope: wire.ToAll, Text: strings.Repeat("é", i)})
		client.Send(sent[i])
	}
	require.NoError(t, client.Close())

	var server *transport.Conn
	require.Eventually(t, func() bool { server = listener.Accept(); return server != nil }, time.Minute, time.Millisecond)
	received, err := receiveAll(server)
	require.ErrorIs(t, err, io.EOF)
	assert.Equal(t, sent, received)
	<-client.Done()
}

func TestPortInUseIsNamed(t *testing.T) {
	listener, err := transport.Listen("127.0.0.1", 0)
	require.NoError(t, err)
	defer listener.Close()
	_, err = transport.Listen("127.0.0.1", int(listener.Addr().Port()))
	assert.ErrorContains(t, err, "cannot serve on "+listener.Addr().String()+": bind: ")
}

// inMemory runs a test on a clock of its own, with the far end of the connection as raw bytes.
func inMemory(t *testing.T, test func(conn *transport.Conn, peer net.Conn)) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		conn := transport.NewConn(near)
		defer conn.Close()
		test(conn, far)
	})
}

func TestUnknownFramesAreSkippedAndMalformedOnesEndIt(t *testing.T) {
	inMemory(t, func(conn *transport.Conn, peer net.Conn) {
		for _, b := range []byte{3, 0, 99, 99, 0, 2, 0, 1, 4, 0xFF, 0xFF} {
			_, err := peer.Write([]byte{b})
			require.NoError(t, err)
		}
		received, err := receiveAll(conn)
		assert.Equal(t, []wire.Message{&wire.PingAck{}}, received)
		assert.ErrorIs(t, err, wire.ErrMalformed)
	})
}

func TestPeerThatDoesNotReadIsDropped(t *testing.T) {
	for _, frames := range []int{1, 20_000} {
		inMemory(t, func(conn *transport.Conn, _ net.Conn) {
			start := time.Now()
			for range frames {
				conn.Send(&wire.PingAck{})
			}
			assert.Zero(t, time.Since(start))
			_, err := receiveAll(conn)
			assert.ErrorIs(t, err, transport.ErrTooSlow)
		})
	}
}

func TestOnlyNetPanzerIsPaced(t *testing.T) {
	timeToSend := func(greeting, m wire.Message, frames int) (elapsed time.Duration) {
		inMemory(t, func(conn *transport.Conn, peer net.Conn) {
			_, err := peer.Write(wire.AppendFrame(nil, greeting))
			require.NoError(t, err)
			synctest.Wait()
			start := time.Now()
			for range frames {
				conn.Send(m)
			}
			_, err = io.CopyN(io.Discard, peer, int64(frames*len(wire.AppendFrame(nil, m))))
			require.NoError(t, err)
			elapsed = time.Since(start)
		})
		return elapsed
	}
	assert.Greater(t, timeToSend(&wire.Ping{}, &wire.PingAck{}, 200), 350*time.Millisecond)
	assert.Greater(t, timeToSend(&wire.Ping{}, &wire.Profile{}, 11), 700*time.Millisecond)
	assert.Less(t, timeToSend(&wire.Hello{}, &wire.Profile{}, 1000), 5*time.Millisecond)
}

func TestOnlyALastingFloodOfUnknownFramesEndsIt(t *testing.T) {
	for perSecond, want := range map[int]error{400: io.EOF, 1000: transport.ErrFlood} {
		inMemory(t, func(conn *transport.Conn, peer net.Conn) {
			for range 30 {
				_, _ = peer.Write(bytes.Repeat([]byte{2, 0, 99, 99}, perSecond)) // fails once it is dropped
				time.Sleep(time.Second)
			}
			require.NoError(t, peer.Close())
			_, err := receiveAll(conn)
			assert.ErrorIs(t, err, want)
		})
	}
}
