//go:build !js

package web

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/throttle"
)

// One address may be a room full of people, and a browser's first visit takes six connections and up to a hundred requests.
const (
	mostConnections           = 1024 // that are no players yet
	mostConnectionsPerAddress = 128
	requestBurst              = 1024
	requestInterval           = 100 * time.Millisecond
)

// gate knows who a visitor is, and how much each has asked for.
type gate struct {
	proxies []netip.Prefix

	mu          sync.Mutex
	requests    *throttle.ByAddress
	connections map[net.Conn]netip.Addr // to their subscribers
	perAddress  map[netip.Addr]int
}

func newGate(proxies []netip.Prefix) *gate {
	return &gate{
		proxies: proxies, requests: throttle.New(requestInterval, requestBurst),
		connections: map[net.Conn]netip.Addr{}, perAddress: map[netip.Addr]int{},
	}
}

func (g *gate) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(g.proxies, func(proxies netip.Prefix) bool { return proxies.Contains(address.Unmap().WithZone("")) })
}

// visitor returns where a request comes from. Each proxy appends the address that it sees to X-Forwarded-For, so the list is
// read from its end, for as long as the writer is a proxy of ours. What stands before that, anybody may have made up.
func (g *gate) visitor(r *http.Request) (netip.AddrPort, error) {
	socket, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return socket, err
	}
	address := socket.Addr()
	for _, entry := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		if entry = strings.TrimSpace(entry); entry == "" || !g.isProxy(address) {
			break
		}
		if withPort, err := netip.ParseAddrPort(entry); err == nil {
			address = withPort.Addr()
		} else if address, err = netip.ParseAddr(entry); err != nil {
			return socket, errors.New("the proxy's X-Forwarded-For holds no address")
		}
	}
	return netip.AddrPortFrom(address.Unmap().WithZone(""), socket.Port()), nil
}

func (g *gate) allows(visitor netip.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.requests.Allow(visitor, time.Now())
}

// count closes a connection that is one too many. One that has become a player's is the game's to limit.
func (g *gate) count(conn net.Conn, state http.ConnState) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch subscriber, counted := g.connections[conn]; {
	case state == http.StateNew:
		socket, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // without one, it shares the limit of all such
		subscriber = throttle.Subscriber(socket.Addr())
		if len(g.connections) >= mostConnections || g.perAddress[subscriber] >= mostConnectionsPerAddress && !g.isProxy(socket.Addr()) {
			conn.Close()
			return
		}
		g.connections[conn] = subscriber
		g.perAddress[subscriber]++
	case counted && (state == http.StateClosed || state == http.StateHijacked):
		delete(g.connections, conn)
		if g.perAddress[subscriber]--; g.perAddress[subscriber] == 0 {
			delete(g.perAddress, subscriber)
		}
	}
}
