//go:build !linux

package transport

import "net"

// limitStall keeps the system from accepting megabytes on behalf of a peer that does not read, so that a write soon
// blocks and its deadline counts.
func limitStall(socket *net.TCPConn) error { return socket.SetWriteBuffer(32 << 10) }
