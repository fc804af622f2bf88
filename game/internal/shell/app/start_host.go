package app

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
)

// Host opens the lobby of a game that others can join. Its server runs on a copy of the settings, so that what its admins
// change ends with the game.
func (n *Navigator) Host(first string) {
	options := server.Options{Settings: n.env.Settings.Clone(), Map: first, Seed: rand.Uint64(), Log: n.env.Log, Lobby: true}
	n.host(first, n.env.Data, options, func() { n.Menus.ShowHost(first) })
}

func (n *Navigator) host(title string, set *data.Set, options server.Options, back func()) {
	n.Menus.Load(title, back, func(_ context.Context, report func(string, int)) (menus.Loaded, error) {
		report("Loading the map and opening the port", 30)
		game, address, err := match.Host(set, n.files, options)
		if err != nil {
			return menus.Loaded{}, err
		}
		h := hosting{Navigator: n, match: game, settings: options.Settings, address: address}
		return n.loadedOn(set, game, func() (node.Node, error) { return h.gather(back) }), nil
	})
}

// hosting is a game that this program serves to others.
type hosting struct {
	*Navigator
	match    *match.Match
	settings *settings.Settings // the server's
	address  netip.AddrPort
}

// gather seats the host, before any guest can be, and returns the lobby.
func (h hosting) gather(back func()) (node.Node, error) {
	seat := h.newSeat("")
	seat.sortie = h.sortieOf(h.match.Server)
	seat.options.Spectate = !seat.knowsFlag() && seat.sortie.Mission == nil
	player := h.match.Join(seat.options)
	for player.World.Phase == world.Joining {
		if err := h.match.Step(); err != nil {
			return nil, errors.Join(err, seat.Close())
		}
	}
	session := play.Session{Client: player, Close: h.match.Close, Greeting: h.greeting()}
	return h.Menus.GatheringPage(menus.Gathering{
		Client: player, Step: h.match.Step, Close: closers{h.match, seat}.Close, Back: back, Sortie: seat.sortie,
		Address: reachableAt(h.address, ""), Host: h.match.Server, Settings: h.settings, Notice: h.invitation(),
		Begin: func() (node.Node, error) { return h.begin(seat, session) },
	}), nil
}

// begin returns the play screen. Without a map cycle, the map that was chosen in the lobby repeats.
func (h hosting) begin(seat *seat, session play.Session) (node.Node, error) {
	if seat.sortie.Mission != nil {
		seat.rematch, session.Step = h.retry, h.match.Step
		return seat.play(session, h.match.Server)
	}
	w, cycle := session.Client.World, h.settings.Game.MapCycle
	if len(cycle) == 0 {
		h.settings.Game.MapCycle = []string{w.Level.Name}
	}
	if len(cycle) < 2 {
		cycle = h.env.Data.MapNames()
	}
	wanted := "" // waits while the server is busy with the next map of its cycle
	seat.rematch = func() { wanted = w.Level.Name }
	seat.nextMap = func() { wanted = mapAfter(w.Level.Name, cycle) }
	session.Step = func() error {
		if wanted != "" && h.changeLevel(wanted) {
			wanted = ""
		}
		return h.match.Step()
	}
	return seat.play(session, h.match.Server)
}

func (h hosting) caller() console.Caller {
	return console.Caller{Print: func(answer string) { h.env.Log.Info("changing the map", "answer", answer) }}
}

func (h hosting) changeLevel(name string) (begun bool) {
	return h.match.Server.Console().Run(h.caller(), "changelevel "+name) == nil
}

// retry plays a hosted mission again. The server refuses only while it is already loading that.
func (h hosting) retry() { _ = h.match.Server.Retry(h.caller()) }

func (h hosting) greeting() string {
	greeting := fmt.Sprintf("You are hosting on port %d. Leaving ends the game for everybody.", h.address.Port())
	if h.settings.Server.Public && len(h.settings.Server.MasterServers) > 0 {
		greeting += " The game is public: the master servers list it."
	}
	return strings.TrimSpace(greeting + " " + h.invitation())
}

// invitation names the link to send to friends, if browsers can join.
func (h hosting) invitation() string {
	if address := h.match.Server.WebAddress(); address.IsValid() {
		return "In a browser, friends join at " + reachableAt(address, "http://")
	}
	return ""
}

// reachableAt returns what guests type to join. A server that listens everywhere has this machine's addresses.
func reachableAt(listening netip.AddrPort, scheme string) string {
	const mostShown = 2
	if !listening.Addr().IsUnspecified() {
		return scheme + listening.String()
	}
	interfaces, _ := net.InterfaceAddrs() // without any, the port is all that can be told
	var own []netip.Addr
	for _, network := range interfaces {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
			own = append(own, prefix.Addr())
		}
	}
	if slices.ContainsFunc(own, netip.Addr.Is4) {
		own = slices.DeleteFunc(own, netip.Addr.Is6) // too long to read out
	}
	if len(own) == 0 {
		return fmt.Sprint("this machine, port ", listening.Port())
	}
	var shown []string
	for _, address := range own[:min(len(own), mostShown)] {
		shown = append(shown, scheme+netip.AddrPortFrom(address, listening.Port()).String())
	}
	return strings.Join(shown, " or ")
}
