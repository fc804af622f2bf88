package transport

import (
	"net"

	"golang.org/x/sys/unix"
)

// limitStall has the system end a connection whose peer has taken nothing for writeWait. A deadline on writing is not
// enough, since the system accepts megabytes on the peer's behalf, which is many minutes of a game.
func limitStall(socket *net.TCPConn) error {
	raw, err := socket.SyscallConn()
	if err != nil {
		return err
	}
	var refusal error
	if err := raw.Control(func(fd uintptr) {
		refusal = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(writeWait.Milliseconds()))
	}); err != nil {
		return err
	}
	return refusal
}
