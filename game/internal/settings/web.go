package settings

import (
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// listeningAddress is [HOST:]PORT. It is kept as HOST:PORT, with an empty host for a lone port.
func listeningAddress() syntax[string] {
	return syntax[string]{
		Setting: Setting{Allowed: "PORT or HOST:PORT"},
		format:  func(address string) string { return strings.TrimPrefix(address, ":") },
		parse: func(text string) (string, bool) {
			if text = strings.TrimSpace(text); !strings.Contains(text, ":") {
				text = ":" + text
			}
			host, port, _ := net.SplitHostPort(text) // after an error there is no port
			_, err := strconv.ParseUint(port, 10, 16)
			_, isLine := line(255).parse(host)
			return text, err == nil && isLine
		},
	}
}

// network is an IP address, or a range of them such as 10.0.0.0/8.
func network() syntax[netip.Prefix] {
	return syntax[netip.Prefix]{
		format: func(prefix netip.Prefix) string {
			if prefix.IsSingleIP() {
				return prefix.Addr().String()
			}
			return prefix.String()
		},
		parse: func(text string) (netip.Prefix, bool) {
			if address, err := netip.ParseAddr(text); err == nil {
				return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), true
			}
			prefix, err := netip.ParsePrefix(text)
			return prefix, err == nil
		},
	}
}
