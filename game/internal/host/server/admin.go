package server

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/net/throttle"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// admin is the console, and what guards the way to it.
type admin struct {
	console   *console.Console
	scripted  *script.Commands
	countdown console.Countdown
	muted     map[netip.Addr]bool // so that joining again does not end it

	joinGuesses, loginGuesses *throttle.ByAddress
}

func newAdmin() admin {
	return admin{
		muted:        map[netip.Addr]bool{},
		joinGuesses:  throttle.New(5*time.Second, 10),
		loginGuesses: throttle.New(time.Minute, 3),
	}
}

// Console returns the console that admins use, with the game and server settings. The reload command replaces it.
func (s *Server) Console() *console.Console { return s.admin.console }

// buildConsole loads the command scripts afresh. They can add commands, but not replace ours.
func (s *Server) buildConsole() {
	var err error
	if s.admin.scripted, err = script.LoadServerCommands(s.options.Data, s.settings, scriptHost{s}, s.log); err != nil {
		s.log.Warn("script failed", "error", err)
	}
	c := console.New(s.settings, "game", "server")
	c.Add(s.gameCommands()...)
	c.Add(s.playerCommands()...)
	c.Add(s.settingCommands()...)
	c.Add(s.admin.scripted.List()...)
	c.Changed = s.settingChanged
	s.admin.console = c
}

func (s *Server) settingChanged(setting settings.Setting) error {
	if setting.Key == "game.map" {
		s.settings.Game.Map = s.round.level.Name
		return errors.New(`game.map only shows the map; use "changelevel NAME"`)
	}
	s.noteChange(setting)
	var fault error
	switch setting.Key {
	case "game.mapcycle":
		fault = s.checkMaps(s.cycle()...)
	case "game.unit_profiles":
		fault = s.checkProfiles()
	}
	if fault != nil {
		return fmt.Errorf("%s is set, but %w", setting.Key, fault)
	}
	return nil
}

func (s *Server) noteChange(setting settings.Setting) {
	s.log.Info("setting changed", "to", setting.String())
	for _, p := range s.peers {
		s.endOldLogin(p)
	}
}

func (s *Server) checkProfiles() error {
	if _, err := s.newLoader().profiles(); err != nil {
		return fmt.Errorf("no round can start with it: %w", cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// endOldLogin logs a peer out if the password has changed, so that changing it back lets nobody in again.
func (s *Server) endOldLogin(p *peer) {
	if p.adminPass != "" && p.adminPass != s.settings.Game.AdminPass {
		p.adminPass = ""
		p.tell("The admin password has changed, so you are logged out.")
	}
}

func (s *Server) isAdmin(p *peer) bool {
	return p.role == host || p.adminPass != "" && p.adminPass == s.settings.Game.AdminPass
}

// obey runs a command that came as chat.
func (s *Server) obey(p *peer, line string) {
	name, args := console.SplitWord(strings.TrimPrefix(strings.TrimSpace(line), "/"))
	if strings.EqualFold(name, "server") { // as players type it
		name, args = console.SplitWord(args)
	}
	switch name = strings.ToLower(name); {
	case name == "adminlogin":
		s.logIn(p, args)
	case name == "adminlogout":
		p.adminPass = ""
		p.tell("You are logged out.")
	case !s.isAdmin(p):
		p.tell(`Server commands are for admins: "/server adminlogin PASSWORD".`)
	default:
		err := s.admin.console.Run(console.Caller{Slot: p.id, Print: p.tell}, name+" "+args)
		if err != nil {
			p.tell(err.Error())
			return
		}
		command, _, _ := strings.Cut(name, "=") // never the arguments, which may be a password
		s.log.Info("admin command", "name", p.name, "command", command)
	}
}

func (s *Server) logIn(p *peer, password string) {
	switch wanted := s.settings.Game.AdminPass; {
	case wanted == "":
		p.tell("This server has no admin password.")
	case s.admin.loginGuesses.Exhausted(p.ip, s.clock()):
		p.tell("Too many wrong passwords; wait a minute.")
	case !samePassword(password, wanted):
		s.admin.loginGuesses.Allow(p.ip, s.clock())
		s.log.Warn("admin login failed", "name", p.name, "address", p.conn.Address())
		p.tell("Wrong password.")
	default:
		p.adminPass = wanted
		s.log.Info("admin logged in", "name", p.name, "address", p.conn.Address())
		p.tell(`You are now an admin. "/server help" lists the commands.`)
	}
}

// samePassword compares in a time that gives away neither the text nor its length.
func samePassword(given, wanted string) bool {
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(wanted))
	return subtle.ConstantTimeCompare(a[:], b[:]) == 1
}
