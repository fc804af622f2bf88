//go:build !js

package web

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/panzer8/panzer8/game/internal/net/transport"
)

// The game limits the messages in a socket. These limit what it never sees.
const (
	packetWait = 10 * time.Second // from the beginning of a WebSocket message to its end
	pingBurst  = 20               // and then one a second. Browsers send none, but a proxy may
)

// admit makes a player's connection of a request, and carries its bytes until it ends.
func (s *Site) admit(w http.ResponseWriter, r *http.Request) {
	if !s.enter() {
		return
	}
	defer s.sockets.Done()
	ctx, hangUp := context.WithCancel(s.alive)
	defer hangUp()
	pings := rate.NewLimiter(1, pingBurst)
	onPong := func(context.Context, []byte) {
		if !pings.Allow() {
			hangUp()
		}
	}
	onPing := func(ctx context.Context, payload []byte) bool {
		onPong(ctx, payload)
		return true
	}
	// Accept refuses a page of any origin but the host that the request names.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OnPingReceived: onPing, OnPongReceived: onPong})
	if err != nil {
		s.options.Log.Debug("browser refused", "address", r.RemoteAddr, "reason", err)
		return
	}
	defer func() { _ = socket.CloseNow() }() // it is closed already, if all went well
	socket.SetReadLimit(transport.LargestPacket)

	near, far := net.Pipe()
	defer far.Close()
	if !s.options.Players.Adopt(visitorConn{near, netip.MustParseAddrPort(r.RemoteAddr)}) {
		_ = socket.Close(websocket.StatusTryAgainLater, "too many connections")
		return
	}
	var writing sync.WaitGroup
	writing.Go(func() { write(ctx, socket, far) })
	err = s.read(ctx, hangUp, socket, far)
	s.options.Log.Debug("browser gone", "address", r.RemoteAddr, "reason", err)
	far.Close()
	writing.Wait()
}

// enter counts a socket, unless the site is closing.
func (s *Site) enter() bool {
	s.closing.RLock()
	defer s.closing.RUnlock()
	if !s.closed {
		s.sockets.Add(1)
	}
	return !s.closed
}

// visitorConn is the game's end of a WebSocket.
type visitorConn struct {
	net.Conn
	from netip.AddrPort
}

func (c visitorConn) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(c.from) }

// read passes a browser's bytes to the game, until one of them ends.
func (s *Site) read(ctx context.Context, hangUp func(), socket *websocket.Conn, game net.Conn) error {
	defer context.AfterFunc(ctx, func() { game.Close() })()
	for {
		kind, message, err := socket.Reader(ctx)
		if err != nil {
			return err
		}
		limit := time.AfterFunc(s.packetWait, hangUp)
		packet, err := io.ReadAll(message)
		limit.Stop()
		if err != nil {
			return err
		}
		if kind != websocket.MessageBinary || len(packet) == 0 {
			return errors.New("a message is empty, or text")
		}
		if _, err := game.Write(packet); err != nil {
			return err
		}
	}
}

// write passes the game's bytes to a browser, and then says goodbye in good order, so that the last of them arrive.
func write(ctx context.Context, socket *websocket.Conn, game net.Conn) {
	defer game.Close()
	buffer := make([]byte, transport.LargestPacket)
	for {
		size, err := game.Read(buffer)
		if err != nil {
			_ = socket.Close(websocket.StatusNormalClosure, "") // nothing more could be done about a visitor that does not answer
			return
		}
		if socket.Write(ctx, websocket.MessageBinary, buffer[:size]) != nil {
			return
		}
	}
}
