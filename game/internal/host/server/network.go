package server

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	gameVersion    = "0.8.7" // of the NetPanzer that we play with
	acceptsPerTick = 16
	statusInterval = unit.Second / 2
)

// network is a server's port, and the goroutines that speak for it.
type network struct {
	listener *transport.Listener
	status   atomic.Pointer[master.Status]
	public   bool
	nextBeat unit.Tick

	alive context.Context
	stop  context.CancelFunc
	work  sync.WaitGroup
}

// Listen opens the server to the network, at server.bindaddress and server.port, and returns where it can be reached.
func (s *Server) Listen() (netip.AddrPort, error) {
	listener, err := transport.Listen(s.settings.Server.BindAddress, s.settings.Server.Port)
	if err != nil {
		return netip.AddrPort{}, err
	}
	n := &network{listener: listener}
	n.alive, n.stop = context.WithCancel(context.Background())
	n.status.Store(s.status())
	n.work.Go(func() { master.Answer(listener.UDP, n.status.Load) })
	s.network = n
	s.log.Info("listening", "address", listener.Addr(), "name", s.settings.Server.Name)
	return listener.Addr(), nil
}

func (s *Server) stopListening() error {
	n := s.network
	if n == nil {
		return nil
	}
	s.network = nil
	n.stop()
	defer n.work.Wait()
	return n.listener.Close()
}

func (s *Server) acceptFromNetwork() {
	if s.network == nil {
		return
	}
	for range acceptsPerTick {
		conn := s.network.listener.Accept()
		if conn == nil {
			return
		}
		s.Accept(conn)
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
		n.work.Go(func() {
			err := master.Heartbeat(n.alive, address, int(n.listener.Addr().Port()), wire.Version)
			if err != nil && n.alive.Err() == nil {
				s.log.Warn("heartbeat failed", "error", err)
			}
		})
	}
}

// reach says in words who can join.
func (s *Server) reach() string {
	switch {
	case s.network == nil:
		return "not on the network"
	case s.network.public:
		return fmt.Sprint("public, at ", s.network.listener.Addr())
	default:
		return fmt.Sprint("not public, at ", s.network.listener.Addr())
	}
}

func (s *Server) status() *master.Status {
	r, terms := s.round, s.told.terms
	status := &master.Status{
		Protocol: wire.Version, Name: s.settings.Server.Name, Version: gameVersion,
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
