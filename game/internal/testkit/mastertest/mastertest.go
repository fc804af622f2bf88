// Package mastertest offers a master server and status-only game servers on the loopback interface, for tests.
package mastertest

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/master"
)

// Master is as strict as the public ones: a request comes in one write, with its tokens in their usual order.
type Master struct {
	Address string

	mu      sync.Mutex
	servers []string
}

// NewMaster starts a master that lists the given IP:PORT addresses, and every server that sends it a heartbeat.
func NewMaster(tb testing.TB, servers ...string) *Master {
	tb.Helper()
	m := &Master{servers: servers}
	m.Address = serve(tb, m.answer)
	return m
}

// Servers returns the addresses listed so far.
func (m *Master) Servers() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.servers)
}

var heartbeat = regexp.MustCompile(`^\\heartbeat\\gamename\\netpanzer\\port\\(\d+)\\protocol\\\d+\\final\\$`)

func (m *Master) answer(conn net.Conn) {
	buffer := make([]byte, 512)
	n, _ := conn.Read(buffer)
	request := string(buffer[:n])
	if beat := heartbeat.FindStringSubmatch(request); beat != nil {
		m.add(net.JoinHostPort(conn.RemoteAddr().(*net.TCPAddr).IP.String(), beat[1]))
	} else if request == `\list\gamename\netpanzer\final\` {
		for _, server := range m.Servers() {
			address := netip.MustParseAddrPort(server)
			fmt.Fprintf(conn, `\ip\%s\port\%d`, address.Addr(), address.Port())
		}
	} else {
		fmt.Fprint(conn, `\error\Invalid command\`)
		return
	}
	fmt.Fprint(conn, `\final\`)
}

func (m *Master) add(server string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !slices.Contains(m.servers, server) {
		m.servers = append(m.servers, server)
	}
}

// Saying starts a master that gives the same reply to everything and never hangs up, and returns its address.
// With an empty reply it is a dead master.
func Saying(tb testing.TB, reply string) string {
	tb.Helper()
	return serve(tb, func(conn net.Conn) {
		fmt.Fprint(conn, reply)
		_, _ = io.Copy(io.Discard, conn)
	})
}

func serve(tb testing.TB, handle func(net.Conn)) string {
	tb.Helper()
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	require.NoError(tb, err)
	tb.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

// Server starts a game server that only answers status queries, and returns its address. With a nil status it stays silent.
func Server(tb testing.TB, status *master.Status) string {
	tb.Helper()
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(tb, err)
	tb.Cleanup(func() { conn.Close() })
	if status != nil {
		go master.Answer(conn, func() *master.Status { return status })
	}
	return conn.LocalAddr().String()
}
