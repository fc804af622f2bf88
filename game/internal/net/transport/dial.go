package transport

import (
	"context"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/internal/rules"
)

const dialWait = 10 * time.Second

// A WebSocket carries the same bytes as TCP, in binary messages that are cut anywhere.
const (
	WebSocketPath = "play"   // where players connect, relative to the server's page
	LargestPacket = 16 << 10 // the most bytes that a browser may put in one message
)

// keepAlive finds a vanished peer within a minute. The protocol lets both sides stay silent for ever.
func keepAlive() net.KeepAliveConfig {
	return net.KeepAliveConfig{Enable: true, Idle: 20 * time.Second, Interval: 10 * time.Second, Count: 4}
}

// Dial connects to the server at HOST[:PORT]. It waits for ten seconds at most; ctx has no hold on the finished connection.
func Dial(ctx context.Context, address string) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialWait)
	defer cancel()
	socket, err := openSocket(ctx, WithPort(address, rules.DefaultPort))
	if err != nil {
		return nil, err
	}
	conn := NewConn(socket)
	go conn.pulse()
	return conn, nil
}

// WithPort completes HOST to HOST:PORT, and leaves an address that has a port as it is.
func WithPort(address string, port int) string {
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(port))
}
