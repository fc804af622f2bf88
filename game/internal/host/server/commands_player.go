package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/ban"
	"github.com/panzer8/panzer8/game/internal/net/throttle"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

func (s *Server) playerCommands() []console.Command {
	levels, _ := s.settings.Lookup("server.botlevel")
	return []console.Command{
		{Name: "listplayers", Help: "List the players, with slot, score and address", Run: s.listPlayers},
		s.aboutPlayer("kick", "Disconnect a player", s.kick),
		s.aboutPlayer("destroyunits", "Destroy a player's units, which makes it respawn", s.destroyUnits),
		s.aboutPlayer("mute", "Keep a player out of the chat, until the server stops", s.muting(true)),
		s.aboutPlayer("unmute", "Let a player chat again", s.muting(false)),
		{Name: "ban", Args: "PLAYER|ADDRESS[/BITS]", Help: "Disconnect and refuse an address for good", Run: s.ban, Suggest: s.names},
		{Name: "unban", Args: "ADDRESS[/BITS]", Help: "Lift a ban", Run: s.unban},
		{Name: "listbans", Help: "List the bans", Run: s.listBans},
		{
			Name: "addbot", Args: "[LEVEL]", Help: "Add a bot; kick removes it", Suggest: func() []string { return levels.Choices },
			Run: s.addNamedBot,
		},
	}
}

// aboutPlayer makes a command that acts on one player, and answers with what act returns.
func (s *Server) aboutPlayer(name, help string, act func(*peer) (string, error)) console.Command {
	return console.Command{Name: name, Args: "PLAYER", Help: help, Suggest: s.names, Run: func(caller console.Caller, args string) error {
		p, err := s.playerCalled(args)
		if err != nil {
			return err
		}
		outcome, err := act(p)
		if err == nil {
			caller.Printf("%s %s.", p.name, outcome)
		}
		return err
	}}
}

// playerCalled finds a player by slot number or by name. A number is always a slot, so no name can pose as one.
func (s *Server) playerCalled(text string) (*peer, error) {
	if text == "" {
		return nil, console.ErrUsage
	}
	matches := func(p *peer) bool { return strings.EqualFold(p.name, text) }
	if slot, err := strconv.Atoi(text); err == nil {
		matches = func(p *peer) bool { return int(p.id) == slot }
	}
	if p := s.findPlayer(matches); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("no player has the slot or name %.40q; try listplayers", text)
}

func (s *Server) names() []string {
	var names []string
	for p := range s.players() {
		names = append(names, p.name)
	}
	return names
}

func (s *Server) listPlayers(caller console.Caller, _ string) error {
	const row = "%4v %-24s %5v %6v %6v %8v %s"
	caller.Printf(row, "slot", "name", "kills", "losses", "points", "outposts", "address")
	for p := range s.players() {
		tally, address := s.round.sim.Tally(p.id), p.conn.Address()
		if p.isBot() {
			address = "bot"
		}
		if p.muted {
			address += " (muted)"
		}
		caller.Printf(row, p.id, p.name, tally.Kills, tally.Losses, tally.Points(), tally.Outposts, address)
	}
	return nil
}

func (s *Server) kick(p *peer) (string, error) {
	if p.role == host {
		return "", errors.New("the host cannot be kicked")
	}
	if s.isSide(p.id) {
		return "", errors.New("a side of the mission cannot be kicked")
	}
	s.drop(p, wire.AlertKicked, "kicked by an admin")
	return "was kicked", nil
}

func (s *Server) destroyUnits(p *peer) (string, error) {
	s.round.sim.DestroyUnits(p.id)
	return "has lost all units", nil
}

func (s *Server) muting(muted bool) func(*peer) (string, error) {
	return func(p *peer) (string, error) {
		if p.muted = muted; muted {
			s.admin.muted[throttle.Subscriber(p.ip)] = true
			return "is muted", nil
		}
		delete(s.admin.muted, throttle.Subscriber(p.ip))
		return "may chat again", nil
	}
}

func (s *Server) ban(caller console.Caller, whom string) error {
	network, note, err := s.networkOf(whom)
	if err != nil {
		return err
	}
	err = s.options.Bans.Add(network, note)
	s.log.Info("banned", "network", network, "note", note)
	caller.Printf("%s is banned.", network)
	s.dropBanned()
	if err != nil {
		return fmt.Errorf("the ban is not saved: %w", err)
	}
	return nil
}

// networkOf looks for a player first, or one could have a stranger banned in its place by taking that address as a name.
func (s *Server) networkOf(whom string) (network netip.Prefix, note string, err error) {
	p, err := s.playerCalled(whom)
	if err != nil {
		if network, err := ban.Parse(whom); err == nil {
			return network, "by address", nil
		}
		return network, "", err
	}
	if p.role != guest {
		return network, "", fmt.Errorf("%s plays on this machine, and has no address to ban", p.name)
	}
	return ban.Of(p.ip), p.name, nil
}

func (s *Server) dropBanned() {
	for _, p := range s.peers {
		if p.role == guest && s.options.Bans.Holds(p.ip) {
			s.drop(p, wire.AlertKicked, "you are banned from this server")
		}
	}
}

func (s *Server) unban(caller console.Caller, address string) error {
	if address == "" {
		return console.ErrUsage
	}
	network, err := ban.Parse(address)
	if err != nil {
		return err
	}
	if err := s.options.Bans.Remove(network); err != nil {
		return err
	}
	caller.Printf("%s may join again.", network)
	return nil
}

func (s *Server) listBans(caller console.Caller, _ string) error {
	lines := s.options.Bans.Lines()
	if len(lines) == 0 {
		caller.Print("Nobody is banned.")
	}
	for _, line := range lines {
		caller.Print(line)
	}
	return nil
}

func (s *Server) addNamedBot(_ console.Caller, name string) error {
	difficulty, err := rules.ParseDifficulty(cmp.Or(name, s.settings.Server.BotLevel.String()))
	if err != nil {
		return err
	}
	return s.AddBot(difficulty)
}
