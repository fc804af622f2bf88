// Package transporttest makes the loopback interface behave like a bad network.
package transporttest

import (
	"math/rand/v2"
	"net"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Lag starts a proxy to target, and returns its address. It delays both directions, and cuts the stream at random bytes.
func Lag(tb testing.TB, target string, delay time.Duration) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	tb.Cleanup(func() { listener.Close() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				near.Close()
				continue
			}
			go relay(near, far, delay)
			go relay(far, near, delay)
		}
	}()
	return listener.Addr().String()
}

type packet struct {
	bytes []byte
	due   time.Time
}

func relay(from, to net.Conn, delay time.Duration) {
	underway := make(chan packet, 4096)
	go func() {
		defer close(underway)
		for {
			bytes := make([]byte, 2048)
			n, err := from.Read(bytes)
			if err != nil {
				return
			}
			underway <- packet{bytes[:n], time.Now().Add(delay)}
		}
	}()
	defer to.Close()
	random := rand.New(rand.NewPCG(1, 2))
	for p := range underway {
		time.Sleep(time.Until(p.due))
		for rest := p.bytes; len(rest) > 0; {
			size := min(len(rest), 1+random.IntN(1<<random.IntN(9)))
			_, _ = to.Write(rest[:size]) // the other direction notices a closed peer
			rest = rest[size:]
			time.Sleep(10 * time.Microsecond) // lets the reader see each piece alone
		}
	}
}
