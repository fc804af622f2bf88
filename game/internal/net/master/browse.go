package master

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/rules"
)

const (
	parallelQueries = 32
	discoveryWait   = 2 * time.Second
)

// Origin is where a server was heard of.
type Origin uint8

// The origins.
const (
	Known Origin = iota // from Sources.Servers
	Public
	Local
)

// Sources is where to look for servers.
type Sources struct {
	Servers   []string         // HOST[:PORT], such as favourites
	Masters   []string         // HOST[:PORT]
	Broadcast []netip.AddrPort // see LocalNetwork
}

// Finding is one result of [Browse]: a server's answer, a server's silence, or, without an Address, the failure of a source.
type Finding struct {
	Address string // as in Sources.Servers, or IP:PORT
	Origin  Origin
	Status  *Status // nil if Err is set
	Ping    time.Duration
	Err     error
}

// LocalNetwork returns the broadcast addresses that reach servers on the LAN, at the usual port and the nine after it.
func LocalNetwork() []netip.AddrPort {
	var targets []netip.AddrPort
	for offset := range uint16(10) {
		targets = append(targets, netip.AddrPortFrom(netip.AddrFrom4([4]byte{255, 255, 255, 255}), rules.DefaultPort+offset))
	}
	return targets
}

// Browse asks all sources at once, in the background. Each address is reported once for each origin, as its answer comes in.
// The channel is closed when nothing is left to wait for. Cancel ctx to stop sooner; nobody need then read on.
func Browse(ctx context.Context, sources Sources) <-chan Finding {
	b := &browser{findings: make(chan Finding, mostServers), turns: make(chan struct{}, parallelQueries)}
	for _, address := range sources.Servers {
		b.ask(ctx, address, Known)
	}
	for _, master := range sources.Masters {
		b.work.Go(func() {
			servers, err := List(ctx, master)
			if err != nil {
				b.report(ctx, Finding{Origin: Public, Err: err})
			}
			for _, address := range servers {
				b.ask(ctx, address, Public)
			}
		})
	}
	if len(sources.Broadcast) > 0 {
		b.work.Go(func() {
			if err := b.discover(ctx, sources.Broadcast); err != nil {
				b.report(ctx, Finding{Origin: Local, Err: fmt.Errorf("local network: %w", err)})
			}
		})
	}
	go func() {
		b.work.Wait()
		close(b.findings)
	}()
	return b.findings
}

type browser struct {
	findings chan Finding
	turns    chan struct{}
	work     sync.WaitGroup
	asked    sync.Map // of Finding, with only Address and Origin set
}

func (b *browser) report(ctx context.Context, finding Finding) {
	select {
	case b.findings <- finding:
	case <-ctx.Done():
	}
}

func (b *browser) ask(ctx context.Context, address string, origin Origin) {
	finding := Finding{Address: address, Origin: origin}
	if _, repeated := b.asked.LoadOrStore(finding, true); repeated {
		return
	}
	b.work.Go(func() {
		b.turns <- struct{}{}
		finding.Status, finding.Ping, finding.Err = Query(ctx, address)
		<-b.turns
		b.report(ctx, finding)
	})
}

func (b *browser) discover(ctx context.Context, targets []netip.AddrPort) error {
	conn, err := net.ListenUDP("udp4", nil)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, discoveryWait)
	defer cancel()
	context.AfterFunc(ctx, func() { conn.Close() })

	asked := time.Now()
	for _, target := range targets {
		if _, err := conn.WriteToUDPAddrPort([]byte(statusRequest), target); err != nil {
			return err
		}
	}
	heard := map[netip.AddrPort]bool{}
	for reply := make([]byte, largestReply); len(heard) < mostServers; {
		n, from, err := conn.ReadFromUDPAddrPort(reply)
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if status, err := parseStatus(reply[:max(n, 0)]); err == nil && !heard[from] {
			heard[from] = true
			b.report(ctx, Finding{Address: from.String(), Origin: Local, Status: status, Ping: time.Since(asked)})
		}
	}
	return nil
}
