package transport

import (
	"context"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

func TestOnlyAPulseThatStopsEndsAQuietConnection(t *testing.T) {
	for _, pulsing := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			near, far := net.Pipe()
			server, client := NewConn(near), NewConn(far)
			defer server.end(nil)
			defer client.end(nil)
			if pulsing {
				go client.pulse()
			}
			client.Send(&wire.Hello{})
			server.Send(&wire.Rules{})
			time.Sleep(10 * time.Minute)
			require.NoError(t, server.alive.Err())

			for range inboxSize { // which nobody takes
				server.Send(&wire.PingAck{})
			}
			time.Sleep(writeWait + pulseInterval)
			assert.Equal(t, pulsing, os.IsTimeout(context.Cause(server.alive)))
		})
	}
}
