package transport

import (
	"net"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestTheSystemEndsAPlayersStallAfterThirtySeconds(t *testing.T) {
	listener, err := Listen("127.0.0.1", 0)
	require.NoError(t, err)
	defer listener.Close()
	player, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	defer player.Close()

	raw, err := (<-listener.accepted).socket.(*net.TCPConn).SyscallConn()
	require.NoError(t, err)
	require.NoError(t, raw.Control(func(fd uintptr) {
		milliseconds, err := unix.GetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT)
		assert.NoError(t, err)
		assert.Equal(t, 30*time.Second, time.Duration(milliseconds)*time.Millisecond)
	}))
}
