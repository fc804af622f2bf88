package match

import (
	"errors"
	"net/netip"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/ban"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Host starts a match that others can join over the network, and returns where. It keeps its bans in the user's folder.
// Step it in real time, without pauses.
func Host(set *data.Set, files userdir.Dir, options server.Options) (*Match, netip.AddrPort, error) {
	var err error
	if options.Bans, err = ban.Read(files.Bans()); err != nil {
		return nil, netip.AddrPort{}, err
	}
	m, err := New(set, options)
	if err != nil {
		return nil, netip.AddrPort{}, err
	}
	address, err := m.Server.Listen()
	if err == nil {
		err = m.Server.ListenForBrowsers(set, "")
	}
	if err != nil {
		return nil, address, errors.Join(err, m.Close())
	}
	return m, address, nil
}
