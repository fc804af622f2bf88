package remote

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Scheme starts the links that lists of servers publish.
const Scheme = "netpanzer://"

// Address is where a server is.
type Address struct {
	HostPort string // always with a port, and in lower case
	Locked   bool   // the link ended in /p: ask for a password first
}

var hostName = regexp.MustCompile(`^[a-z0-9_][a-z0-9_.-]{0,252}$`)

// ParseAddress reads HOST[:PORT] or netpanzer://HOST[:PORT][/p].
func ParseAddress(text string) (Address, error) {
	bare := strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), Scheme), "/")
	bare, locked := strings.CutSuffix(bare, "/p")
	if bare == "" {
		return Address{}, errors.New("the server's address is missing")
	}
	host, port, err := net.SplitHostPort(transport.WithPort(bare, rules.DefaultPort))
	if _, notIP := netip.ParseAddr(host); err != nil || notIP != nil && !hostName.MatchString(host) || strings.Contains(bare, "/") {
		return Address{}, fmt.Errorf("%.80q is no server address: write HOST, HOST:PORT or %sHOST:PORT", text, Scheme)
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return Address{}, fmt.Errorf("%.80q: the port must be a number from 1 to 65535", text)
	}
	return Address{HostPort: net.JoinHostPort(host, strconv.FormatUint(number, 10)), Locked: locked}, nil
}

// UnmarshalText lets an Address be the value of a flag.
func (a *Address) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAddress(string(text))
	return err
}
