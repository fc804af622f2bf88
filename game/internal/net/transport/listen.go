package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/throttle"
)

// One address may open this many connections at once, which fills the largest game twice, and then five a second.
const (
	acceptBurst    = 128
	acceptInterval = 200 * time.Millisecond
)

// Listener holds a server's port: TCP for players, and UDP for status queries.
type Listener struct {
	UDP      *net.UDPConn // nil where the system refused it
	UDPFault error        // why it did

	tcp      net.Listener
	accepted chan *Conn
	open     sync.WaitGroup

	mu         sync.Mutex
	perAddress *throttle.ByAddress
	closed     bool
}

// Listen opens a port on one address, or on all if host is empty. Port 0 picks a free one.
func Listen(host string, port int) (*Listener, error) {
	l, err := listen(host, port)
	for tries := 0; err == nil && l.UDP == nil && port == 0 && tries < 8; tries++ { // a free TCP port may be taken for UDP
		l.tcp.Close()
		l, err = listen(host, port)
	}
	if err != nil {
		return nil, err
	}
	go l.accept()
	return l, nil
}

func listen(host string, port int) (*Listener, error) {
	tcp, err := ListenTCP(net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	udp, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(tcp.Addr().(*net.TCPAddr).AddrPort()))
	return &Listener{
		UDP: udp, UDPFault: err, tcp: tcp, accepted: make(chan *Conn, 64), perAddress: throttle.New(acceptInterval, acceptBurst),
	}, nil
}

// ListenTCP opens a port whose connections end when a peer has vanished, or takes nothing more.
func ListenTCP(address string) (net.Listener, error) {
	config := net.ListenConfig{KeepAliveConfig: keepAlive()}
	tcp, err := config.Listen(context.Background(), "tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot serve on %s: %w", address, err)
	}
	return stallLimiter{tcp}, nil
}

type stallLimiter struct{ net.Listener }

func (l stallLimiter) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err == nil {
		_ = limitStall(socket.(*net.TCPConn)) // without it, such a peer only goes later
	}
	return socket, err
}

// Addr returns the address and the port that are being served.
func (l *Listener) Addr() netip.AddrPort { return l.tcp.Addr().(*net.TCPAddr).AddrPort() }

// Accept returns a new connection, or nil if none is waiting.
func (l *Listener) Accept() *Conn {
	select {
	case conn := <-l.accepted:
		return conn
	default:
		return nil
	}
}

func (l *Listener) accept() {
	for {
		switch socket, err := l.tcp.Accept(); {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of file descriptors, most likely
			time.Sleep(acceptInterval)
		default:
			l.Adopt(socket)
		}
	}
}

// Adopt takes a socket as if it had come to this port, and waits until there is room for it. If its address is over the limit,
// it closes the socket and reports false. The RemoteAddr must be a *net.TCPAddr.
func (l *Listener) Adopt(socket net.Conn) bool {
	l.mu.Lock()
	welcome := !l.closed && l.perAddress.Allow(socket.RemoteAddr().(*net.TCPAddr).AddrPort().Addr(), time.Now())
	if welcome {
		l.open.Add(1)
	}
	l.mu.Unlock()
	if !welcome {
		socket.Close()
		return false
	}
	conn := NewConn(socket)
	context.AfterFunc(conn.alive, l.open.Done)
	select {
	case l.accepted <- conn:
	case <-conn.Done():
	}
	return true
}

// Close frees the port, and waits until the connections have ended. Close those that were accepted first.
func (l *Listener) Close() error {
	err := l.tcp.Close()
	if l.UDP != nil {
		err = errors.Join(err, l.UDP.Close())
	}
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	ended := make(chan struct{})
	go func() {
		l.open.Wait()
		close(ended)
	}()
	for {
		select {
		case conn := <-l.accepted:
			conn.Close()
		case <-ended:
			return err
		}
	}
}
