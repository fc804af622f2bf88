//go:build !js

package transport

import (
	"context"
	"net"
)

func openSocket(ctx context.Context, address string) (net.Conn, error) {
	dialer := net.Dialer{KeepAliveConfig: keepAlive()}
	return dialer.DialContext(ctx, "tcp", address)
}
