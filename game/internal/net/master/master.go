package master

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/transport"
)

const (
	gameName    = "netpanzer"
	masterPort  = 28900
	masterWait  = 12 * time.Second
	mostServers = 256
)

// HeartbeatInterval is how often a public server should announce itself. A master forgets it after five minutes.
const HeartbeatInterval = 4 * time.Minute

// Heartbeat tells the master at HOST[:PORT] that this machine serves on a port.
func Heartbeat(ctx context.Context, master string, port, protocol int) error {
	_, err := exchange(ctx, master, message("heartbeat", "gamename", gameName, "port", port, "protocol", protocol, "final"))
	return err
}

// List asks the master at HOST[:PORT] for the addresses of the public servers.
func List(ctx context.Context, master string) ([]string, error) {
	reply, err := exchange(ctx, master, message("list", "gamename", gameName, "final"))
	if err != nil {
		return nil, err
	}
	var servers []string
	for i := 0; i+3 < len(reply) && len(servers) < mostServers; i++ {
		if reply[i] != "ip" || reply[i+2] != "port" {
			continue
		}
		address, err := netip.ParseAddrPort(net.JoinHostPort(reply[i+1], reply[i+3]))
		if err == nil && address.Port() != 0 && (address.Addr().IsGlobalUnicast() || address.Addr().IsLoopback()) {
			servers = append(servers, address.String())
		}
	}
	return servers, nil
}

// exchange sends one request, in one write as masters require, and returns the tokens of the reply.
func exchange(ctx context.Context, master string, request []byte) ([]string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, masterWait, ErrNoAnswer)
	defer cancel()
	// IPv4, because a master lists the address that a heartbeat came from, and NetPanzer knows no other kind.
	conn, hangUp, err := dial(ctx, "tcp4", transport.WithPort(master, masterPort))
	if err != nil {
		return nil, fmt.Errorf("master %s: %w", master, err)
	}
	defer hangUp()
	var reply []string
	if _, err = conn.Write(request); err == nil {
		reply, err = readReply(conn)
	}
	if err != nil {
		return nil, fmt.Errorf("master %s: %w", master, cmp.Or(context.Cause(ctx), err))
	}
	return reply, nil
}

func readReply(conn io.Reader) ([]string, error) {
	var reply []byte
	for chunk := make([]byte, 4096); len(reply) < largestReply; {
		n, err := conn.Read(chunk)
		reply = append(reply, chunk[:n]...)
		words := tokens(reply)
		switch {
		case words[0] == "error" && len(words) > 1 && bytes.HasSuffix(reply, []byte{'\\'}):
			return nil, fmt.Errorf("refused: %.200q", words[1])
		case slices.Contains(words, "final"):
			return words, nil
		case err != nil:
			return nil, fmt.Errorf("reply cut short: %w", err)
		}
	}
	return nil, errors.New("reply too long")
}
