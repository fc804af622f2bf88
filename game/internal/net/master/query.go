package master

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/rules"
)

const (
	statusRequest = `\status\final\`
	largestReply  = 32 << 10
	queryTries    = 3
	queryWait     = time.Second
)

// ErrNoAnswer is the cause of an error about a server that stays silent.
var ErrNoAnswer = errors.New("no answer")

// Query asks the server at HOST[:PORT] for its status, and returns the time the answer took. It tries three times, a
// second apart. A host is asked over IPv4 and IPv6 at once, since UDP cannot tell on which of them a server listens.
func Query(ctx context.Context, address string) (*Status, time.Duration, error) {
	type outcome struct {
		status *Status
		ping   time.Duration
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	networks := []string{"udp4", "udp6"}
	outcomes := make(chan outcome, len(networks))
	for _, network := range networks {
		go func() {
			status, ping, err := queryOver(ctx, network, transport.WithPort(address, rules.DefaultPort))
			outcomes <- outcome{status, ping, err}
		}()
	}
	var failure error
	for range networks {
		o := <-outcomes
		if o.err == nil {
			return o.status, o.ping, nil
		}
		if failure == nil || progress(o.err) > progress(failure) {
			failure = o.err
		}
	}
	return nil, 0, failure
}

// progress ranks a failure by how far the query came, so that "no IPv6 address" never hides what happened over IPv4.
func progress(failure error) int {
	_, noAddress := errors.AsType[*net.AddrError](failure)
	_, noName := errors.AsType[*net.DNSError](failure)
	_, ofNetwork := errors.AsType[*net.OpError](failure)
	switch {
	case noAddress || noName:
		return 0
	case errors.Is(failure, ErrNoAnswer):
		return 2
	case ofNetwork:
		return 1
	}
	return 3 // the answer was no status
}

func queryOver(ctx context.Context, network, address string) (*Status, time.Duration, error) {
	conn, hangUp, err := dial(ctx, network, address)
	if err != nil {
		return nil, 0, err
	}
	defer hangUp()
	reply := make([]byte, largestReply)
	for range queryTries {
		asked := time.Now()
		if _, err := conn.Write([]byte(statusRequest)); err != nil {
			return nil, 0, err
		}
		if err := conn.SetReadDeadline(asked.Add(queryWait)); err != nil {
			return nil, 0, err
		}
		n, err := conn.Read(reply)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			continue
		}
		if err != nil {
			return nil, 0, fmt.Errorf("%w: %w", ErrNoAnswer, err)
		}
		status, err := parseStatus(reply[:n])
		return status, time.Since(asked), err
	}
	return nil, 0, ErrNoAnswer
}

// dial opens a connection that closes when ctx ends.
func dial(ctx context.Context, network, address string) (conn net.Conn, hangUp func(), err error) {
	if conn, err = new(net.Dialer).DialContext(ctx, network, address); err != nil {
		return nil, nil, err
	}
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	return conn, func() { stop(); conn.Close() }, nil
}
