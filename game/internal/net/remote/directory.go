package remote

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// Listing is what is known of one server.
type Listing struct {
	Address Address
	Status  *master.Status // nil until it has answered
	Ping    time.Duration
	Silent  bool // it was asked, and did not answer
	Nearby  bool // it answered on the local network
}

// Compatible reports whether the server has answered that it speaks one of our protocols.
func (l Listing) Compatible() bool { return l.Release() != "" }

// Release returns the version of NetPanzer whose protocol the server speaks, or the empty string if it is not Compatible.
func (l Listing) Release() string {
	if dialect, spoken := wire.DialectOf(cmp.Or(l.Status, &master.Status{}).Protocol); spoken {
		return dialect.Release()
	}
	return ""
}

// Directory is one search for servers, which goes on in the background.
type Directory struct {
	Listings []Listing
	Failures []error // of the masters and the local network

	findings <-chan master.Finding // nil once the search is over
	stop     context.CancelFunc
}

// Search starts looking for servers. Those that the sources name are listed at once, unless their address is none.
func Search(sources master.Sources) *Directory {
	d := &Directory{}
	named := sources.Servers
	sources.Servers = nil
	for _, text := range named {
		if address, err := ParseAddress(text); err == nil {
			sources.Servers = append(sources.Servers, d.listing(address).Address.HostPort)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	d.findings, d.stop = master.Browse(ctx, sources), stop
	return d
}

// Find returns the index of a server's listing, or -1.
func (d *Directory) Find(address Address) int {
	return slices.IndexFunc(d.Listings, func(l Listing) bool { return l.Address.HostPort == address.HostPort })
}

func (d *Directory) listing(address Address) *Listing {
	if i := d.Find(address); i >= 0 {
		return &d.Listings[i]
	}
	d.Listings = append(d.Listings, Listing{Address: address})
	return &d.Listings[len(d.Listings)-1]
}

// Searching reports whether more may be found.
func (d *Directory) Searching() bool { return d.findings != nil }

// Poll takes in what has been found, without waiting, and reports whether there was anything.
func (d *Directory) Poll() (changed bool) {
	for {
		select {
		case finding, open := <-d.findings:
			if !open {
				d.findings = nil
				return true
			}
			d.note(finding)
			changed = true
		default:
			return changed
		}
	}
}

func (d *Directory) note(finding master.Finding) {
	if finding.Address == "" {
		d.Failures = append(d.Failures, finding.Err)
		return
	}
	address, err := ParseAddress(finding.Address)
	if err != nil {
		return // a master listed nonsense
	}
	l := d.listing(address)
	l.Nearby = l.Nearby || finding.Origin == master.Local
	if finding.Status != nil {
		l.Status, l.Ping, l.Address.Locked = finding.Status, finding.Ping, finding.Status.Password
	}
	l.Silent = l.Status == nil
}

// Sort puts the favourites first. Then come the servers that can be joined: the nearby ones, the fullest, the quickest.
func (d *Directory) Sort(isFavourite func(Address) bool) {
	first := func(a, b bool) int { return rank(b) - rank(a) }
	players := func(l Listing) int { return cmp.Or(l.Status, &master.Status{}).NumPlayers }
	slices.SortFunc(d.Listings, func(a, b Listing) int {
		return cmp.Or(
			first(isFavourite(a.Address), isFavourite(b.Address)), first(a.Compatible(), b.Compatible()),
			first(a.Status != nil, b.Status != nil), first(a.Nearby, b.Nearby), cmp.Compare(players(b), players(a)),
			cmp.Compare(a.Ping, b.Ping), strings.Compare(a.Address.HostPort, b.Address.HostPort),
		)
	})
}

func rank(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// Close ends the search, without waiting.
func (d *Directory) Close() { d.stop() }
