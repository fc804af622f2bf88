package server

import (
	"cmp"
	"net"
	"net/netip"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/web"
)

// ListenForBrowsers opens the web port of a server that listens, if server.web asks for one. Its visitors get the art of a set,
// and the page in a folder; see web.Options.
func (s *Server) ListenForBrowsers(set *data.Set, folder string) (err error) {
	n, chosen := s.network, &s.settings.Server
	if !chosen.Web {
		return nil
	}
	host, port, _ := net.SplitHostPort(chosen.WebAddress) // the setting has checked it
	n.site, err = web.Open(web.Options{
		Address: net.JoinHostPort(cmp.Or(host, chosen.BindAddress), port), Proxies: chosen.WebProxies, Folder: folder,
		Data: set, Players: n.ports[0].Listener, Status: n.status.Load, Log: s.log,
	})
	if err == nil {
		s.log.Info("serving browsers", "address", n.site.Address)
	}
	return err
}

// WebAddress returns where browsers find the game. It is not valid if they cannot.
func (s *Server) WebAddress() netip.AddrPort {
	if s.network == nil || s.network.site == nil {
		return netip.AddrPort{}
	}
	return s.network.site.Address
}
