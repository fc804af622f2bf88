package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/web"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	acceptsPerTick = 16
	statusInterval = unit.Second / 2
)

// port takes clients of either protocol. Its status can name only one, and each NetPanzer's browser lists only its own.
type port struct {
	*transport.Listener
	listedAs wire.Dialect
}

// network is a server's ports, and the goroutines that speak for them.
type network struct {
	ports    []port    // the main one first
	site     *web.Site // nil unless browsers may join
	status   atomic.Pointer[master.Status]
	public   bool
	nextBeat unit.Tick

	alive context.Context
	stop  context.CancelFunc
	work  sync.WaitGroup
}

// Listen opens the server to the network, at server.bindaddress and server.port, and returns where it can be reached.
func (s *Server) Listen() (netip.AddrPort, error) {
	n := &network{}
	n.alive, n.stop = context.WithCancel(context.Background())
	n.status.Store(s.status())
	s.network = n
	err := s.openPort(s.settings.Server.Port, s.ownDialect())
	if second := s.settings.Server.SecondPort; err == nil && second != 0 {
		err = s.openPort(second, s.ownDialect().Other())
	}
	if err != nil {
		return netip.AddrPort{}, errors.Join(err, s.stopListening())
	}
	return n.ports[0].Addr(), nil
}

// ownDialect returns the protocol of the NetPanzer whose rules are played.
func (s *Server) ownDialect() wire.Dialect {
	if s.round.game.Edition == rules.Edition09 {
		return wire.Protocol1128
	}
	return wire.Protocol1122
}

func (s *Server) openPort(number int, listedAs wire.Dialect) error {
	listener, err := transport.Listen(s.settings.Server.BindAddress, number)
	if err != nil {
		return err
	}
	n := s.network
	n.ports = append(n.ports, port{listener, listedAs})
	s.log.Info("listening", "address", listener.Addr(), "name", s.settings.Server.Name, "listed_as", listedAs.Release())
	if listener.UDP == nil {
		s.log.Warn("status queries go unanswered: players can join by address, but no list shows this server", "error", listener.UDPFault)
		return nil
	}
	n.work.Go(func() {
		master.Answer(listener.UDP, func() *master.Status {
			status := *n.status.Load()
			if status.Protocol, status.Version = listedAs.Version(), listedAs.Release(); listedAs == wire.Protocol1122 {
				status.MapStyle = ""
			}
			return &status
		})
	})
	return nil
}

func (s *Server) stopListening() (err error) {
	n := s.network
	if n == nil {
		return nil
	}
	s.network = nil
	n.stop()
	defer n.work.Wait()
	for _, p := range n.ports {
		err = errors.Join(err, p.Close())
	}
	if n.site != nil {
		err = errors.Join(err, n.site.Close())
	}
	return err
}

func (s *Server) acceptFromNetwork() {
	if s.network == nil {
		return
	}
	for _, p := range s.network.ports {
		for range acceptsPerTick {
			conn := p.Accept()
			if conn == nil {
				break
			}
			s.Accept(conn)
		}
	}
}

// publish keeps the status that queries get up to date, and a public server on the masters' lists.
func (s *Server) publish() {
	n := s.network
	if n == nil {
		return
	}
	if s.now%statusInterval == 0 {
		n.status.Store(s.status())
	}
	masters := s.settings.Server.MasterServers
	if public := s.settings.Server.Public && len(masters) > 0; public != n.public {
		if n.public, n.nextBeat = public, s.now; public {
			s.log.Warn("this server is public: server.public announces it to the master servers", "masters", masters)
		}
	}
	if !n.public || s.now < n.nextBeat {
		return
	}
	n.nextBeat = s.now + unit.Tick(master.HeartbeatInterval/unit.TickLength)
	for _, address := range masters {
		for _, p := range n.ports {
			n.work.Go(func() {
				err := master.Heartbeat(n.alive, address, int(p.Addr().Port()), p.listedAs.Version())
				if err != nil && n.alive.Err() == nil {
					s.log.Warn("heartbeat failed", "error", err)
				}
			})
		}
	}
}

// reach says in words who can join.
func (s *Server) reach() string {
	switch {
	case s.network == nil:
		return "not on the network"
	case s.network.public:
		return fmt.Sprint("public, at ", s.network.ports[0].Addr())
	default:
		return fmt.Sprint("not public, at ", s.network.ports[0].Addr())
	}
}

// status is what every port answers, but for the protocol and the version.
func (s *Server) status() *master.Status {
	r, terms := s.round, s.told.terms
	status := &master.Status{
		Name: s.settings.Server.Name, MapStyle: cmp.Or(r.game.MapStyle, data.DefaultMapStyle),
		Map: r.level.Name, MapCycle: fmt.Sprintf("%.500s", strings.Join(s.cycle(), ", ")), Password: s.settings.Game.GamePass != "",
		MaxPlayers: len(s.slots), GameStyle: terms.Type.String(), UnitsPerPlayer: r.game.MaxUnits / len(s.slots),
		Minutes:   int(r.sim.Clock() / unit.Minute),
		TimeLimit: terms.TimeLimit, FragLimit: terms.FragLimit, ObjectiveLimit: terms.OutpostsToWin,
	}
	for p := range s.players() {
		tally := r.sim.Tally(p.id)
		status.Players = append(status.Players, master.Player{
			Name: p.name, Kills: tally.Kills, Deaths: tally.Losses, Outposts: tally.Outposts, Points: tally.Points(),
			Slot: int(p.id), FlagChanges: s.slots[p.id].flagChanges, Flag: slices.Clone(p.flag[:]),
		})
	}
	status.NumPlayers = len(status.Players)
	return status
}
