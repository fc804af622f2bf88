package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"syscall/js"
)

// openSocket opens a WebSocket to the server that the page came from, which is the only one that accepts the page's origin.
// The browser's own WebSocket is used directly: the library's would bring net/http along, and drops what arrived just before
// a close, which is the reason for a kick.
func openSocket(ctx context.Context, address string) (net.Conn, error) {
	url := js.Global().Get("URL").New(WebSocketPath, js.Global().Get("location").Get("href"))
	scheme, usualPort := "ws:", 80
	if url.Get("protocol").String() == "https:" {
		scheme, usualPort = "wss:", 443
	}
	if own := WithPort(url.Get("host").String(), usualPort); address != own {
		return nil, fmt.Errorf("this page can join only %s, which it came from: open the other server's link", own)
	}
	url.Set("protocol", scheme)

	s := &browserSocket{socket: js.Global().Get("WebSocket").New(url), news: make(chan struct{}, 1)}
	s.socket.Set("binaryType", "arraybuffer")
	s.listen()
	select {
	case <-s.news:
	case <-ctx.Done():
		s.socket.Call("close")
		return nil, ctx.Err()
	}
	if !s.opened {
		return nil, errors.New("the server is not running, or takes no players from this page") // a browser does not tell which
	}
	near, far := net.Pipe()
	go s.deliver(far)
	go s.forward(far)
	return near, nil
}

// browserSocket gathers a WebSocket's events, whose handlers must never wait.
type browserSocket struct {
	socket js.Value
	news   chan struct{}
	opened bool

	mu      sync.Mutex
	arrived []byte
	closed  bool
}

func (s *browserSocket) listen() {
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.mu.Lock()
		defer s.mu.Unlock()
		switch event := args[0]; event.Get("type").String() {
		case "open":
			s.opened = true
		case "message":
			array := js.Global().Get("Uint8Array").New(event.Get("data"))
			bytes := make([]byte, array.Length())
			js.CopyBytesToGo(bytes, array)
			s.arrived = append(s.arrived, bytes...)
		case "close":
			s.closed = true
			handler.Release()
		}
		signal(s.news)
		return nil
	})
	for _, name := range []string{"onopen", "onmessage", "onclose"} {
		s.socket.Set(name, handler)
	}
}

// deliver passes on all that arrives, and then the end.
func (s *browserSocket) deliver(pipe net.Conn) {
	defer pipe.Close()
	for {
		s.mu.Lock()
		arrived, closed := s.arrived, s.closed
		s.arrived = nil
		s.mu.Unlock()
		if len(arrived) > 0 {
			if _, err := pipe.Write(arrived); err != nil {
				return
			}
		}
		if closed {
			return
		}
		<-s.news
	}
}

// forward sends what the game writes. The browser finishes sending before it closes.
func (s *browserSocket) forward(pipe net.Conn) {
	defer s.socket.Call("close")
	buffer := make([]byte, LargestPacket)
	for {
		size, err := pipe.Read(buffer)
		if err != nil {
			return
		}
		array := js.Global().Get("Uint8Array").New(size)
		js.CopyBytesToJS(array, buffer[:size])
		s.socket.Call("send", array)
	}
}
