package screens

import (
	"context"
	"errors"
	"io"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const longestPassword = 31 // of a game, on the wire

// Connect joins a remote server, behind the Loading screen. If that fails, the way back leads to the Join page.
func (env *Env) Connect(address remote.Address) { visit{env: env, address: address}.begin() }

// visit is an attempt to join a remote server.
type visit struct {
	env     *Env
	address remote.Address
	watch   bool
}

func (v visit) begin() {
	if v.address.Locked {
		v.env.Nodes.Start(v.askPassword(""))
	} else {
		v.connect("")
	}
}

func (v visit) back() { v.env.showJoinAt(v.address.HostPort) }

// askPassword returns the screen that asks for a password, after the given one was refused.
func (v visit) askPassword(refused string) node.Node {
	const width, height = 440, 100
	m := v.env.newBareMenu("defaultMB.bmp")
	paper := ui.Rect((menuWidth-width)/2, paperTop+120, width, height)
	m.addPaper(paper)
	m.actions, m.view.OnEsc = paper.Max, v.back
	m.actions.X -= paperMargin

	notice := &ui.Label{Text: "This game needs a password."}
	if refused != "" {
		notice.Text, notice.Color = "That password is wrong.", m.desktop.Theme.Accent
	}
	f := m.form(paper.Inset(2*paperMargin), 80)
	f.heading(v.address.HostPort)
	notice.Rect = f.take(controlHeight)
	field := &ui.InputField{Rect: f.row("Password"), MaxLength: longestPassword, Secret: true}
	m.view.Add(notice, field)
	m.view.Focus(field)
	m.addAction("Join", func() { v.connect(field.Text()) })
	m.addAction("Cancel", v.back)
	return m
}

func (v visit) connect(password string) {
	seat := v.env.newSeat(password)
	v.env.load(v.address.HostPort, v.back, func(ctx context.Context, report func(string, int)) (loaded, error) {
		game, err := remote.Join(ctx, v.address, seat.options, report)
		switch {
		case errors.Is(err, client.ErrPassword):
			return loaded{start: func() (node.Node, error) { return v.askPassword(password), nil }}, seat.Close()
		case err != nil:
			return loaded{closer: seat}, err
		}
		return loaded{closer: closers{game, seat}, start: func() (node.Node, error) { return v.play(seat, game) }}, nil
	})
}

func (v visit) play(seat *seat, game *remote.Game) (node.Node, error) {
	v.env.save(func(s *settings.Settings) { s.Join.Address = v.address.HostPort })
	sprites := spriteCheck{env: v.env}
	step := func() error {
		err := game.Step()
		sprites.follow(game.Client.World)
		return err
	}
	return seat.play(Session{Client: game.Client, Step: step, Close: game.Close, Spectator: v.watch}, nil)
}

// spriteCheck tells the player when a server's unit types, which may change with each round, need sprites that the data lacks.
type spriteCheck struct {
	env     *Env
	checked bool // in this round
	told    string
}

func (c *spriteCheck) follow(w *world.World) {
	if w.Phase == world.Loading || c.checked {
		c.checked = w.Phase != world.Loading
		return
	}
	c.checked = true
	if missing := (remote.Holdings{Data: c.env.Data, Files: c.env.Files}).MissingSprites(w.Profiles); missing != "" && missing != c.told {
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
