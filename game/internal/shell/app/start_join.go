package app

import (
	"context"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/terrain"
)

// Join joins a remote server, to play or only to watch, by way of the Loading screen. If that fails, the way back leads to
// the Join page.
func (n *Navigator) Join(address remote.Address, watch bool) {
	v := visit{Navigator: n, address: address, watch: watch}
	if address.Locked {
		n.env.Nodes.Start(v.askPassword(false))
	} else {
		v.connect("")
	}
}

func (n *Navigator) holdings() remote.Holdings {
	return remote.Holdings{Data: n.env.Data, Files: n.files}
}

// visit is an attempt to join a remote server.
type visit struct {
	*Navigator
	address remote.Address
	watch   bool
}

// back leads to the Join page. A browser has none, and one server to play on.
func (v visit) back() {
	if v.Menus.Online {
		v.Menus.ShowJoin(v.address.HostPort)
		return
	}
	v.Menus.ShowMain()
	v.env.Ask(v.address.HostPort, "You are not in this server's game.",
		kit.Action{Text: "Join", Do: func() { v.Join(v.address, v.watch) }}, kit.Action{Text: "Play alone", Do: v.env.Nodes.CloseOverlay})
}

func (v visit) askPassword(refused bool) node.Node {
	return v.Menus.PasswordPage(v.address.HostPort, refused, v.connect, v.back)
}

func (v visit) connect(password string) {
	if v.env.InBrowser() {
		v.lendFlag()
	}
	seat := v.newSeat(password)
	shelf := &guestData{Holdings: remote.Holdings{Data: v.env.Chosen(), Files: v.files}, builtin: v.env.Builtin, onChange: seat.recorder.PlayedOn}
	seat.recorder.PlayedOn(shelf.Data)
	seat.options.Shelf = shelf
	seat.options.Levels = func(name string) (*terrain.Level, error) { return shelf.Level(name) }
	v.Menus.Load(v.address.HostPort, v.back, func(ctx context.Context, report func(string, int)) (menus.Loaded, error) {
		game, err := remote.Join(ctx, v.address, seat.options, report)
		switch {
		case errors.Is(err, client.ErrPassword):
			return menus.Loaded{Start: func() (node.Node, error) { return v.askPassword(password != ""), nil }}, seat.Close()
		case err != nil:
			return menus.Loaded{Closer: seat}, err
		}
		return v.loadedOn(shelf.Data, closers{game, seat}, func() (node.Node, error) { return v.play(seat, game, password) }), nil
	})
}

// lendFlag gives one who has never chosen a flag one that goes by their name, so that a link leads straight to their tanks.
func (v visit) lendFlag() {
	player := &v.env.Settings.Player
	flags := slices.DeleteFunc(v.env.Data.FlagNames(), func(name string) bool {
		return strings.Contains(strings.ToLower(name), "bot") || strings.Contains(strings.ToLower(name), "afk")
	})
	if player.Flag == "" && len(flags) > 0 {
		player.Flag = flags[crc32.ChecksumIEEE([]byte(player.Name))%uint32(len(flags))]
	}
}

func (v visit) play(seat *seat, game *remote.Game, password string) (node.Node, error) {
	v.env.Save(func(s *settings.Settings) { s.Join.Address = v.address.HostPort })
	seat.sortie = v.sortieHeard(game.Client.World)
	sprites := spriteCheck{env: v.env, holdings: v.holdings()}
	w, hostLeft := game.Client.World, false
	step := func() error {
		if hostLeft {
			w.Step()
			return nil
		}
		err := game.Step()
		sprites.follow(w)
		if hostLeft = err != nil && w.Mission.Result.Outcome != rules.Undecided; hostLeft { // the guest may still be reading the result
			seat.tell("The host has left")
			return nil
		}
		return err
	}
	rejoin := func() { v.connect(password) }
	begin := func() (node.Node, error) {
		return seat.play(play.Session{Client: game.Client, Step: step, Close: game.Close, Spectator: v.watch, Rejoin: rejoin}, nil)
	}
	if !game.Client.World.InLobby() {
		return begin()
	}
	if !v.watch && (seat.knowsFlag() || seat.sortie.Mission != nil) {
		game.Client.SetFlag(seat.options.Flag) // so that the player's tanks come with everybody else's
	}
	return v.Menus.GatheringPage(menus.Gathering{
		Client: game.Client, Step: game.Step, Close: closers{game, seat}.Close, Begin: begin, Back: v.back, Rejoin: rejoin,
		Address: v.address.HostPort, Sortie: seat.sortie,
	}), nil
}

// spriteCheck tells the player when a server's unit types, which may change with each round, need sprites that the data lacks.
type spriteCheck struct {
	env      *kit.Env
	holdings remote.Holdings
	checked  bool // in this round
	told     string
}

func (c *spriteCheck) follow(w *world.World) {
	if w.Phase == world.Loading || c.checked {
		c.checked = w.Phase != world.Loading
		return
	}
	c.checked = true
	if missing := c.holdings.MissingSprites(w.Profiles); missing != "" && missing != c.told {
		c.told = missing
		c.env.ShowProblem("Missing sprites", missing)
	}
}

// closers closes several things, in order.
type closers []io.Closer

func (all closers) Close() (err error) {
	for _, closer := range all {
		err = errors.Join(err, closer.Close())
	}
	return err
}
