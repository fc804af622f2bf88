package main

import (
	"context"
	"errors"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/app"
)

// connectFlags are those for joining a server elsewhere.
type connectFlags struct {
	Connect  *remote.Address `group:"Network" short:"c" placeholder:"HOST[:PORT]" help:"Join a server. A netpanzer:// link will do too."`
	Password bool            `group:"Network" help:"With --connect: ask for the game's password first."`
	Bot      *remote.Address `group:"Network" short:"b" placeholder:"HOST[:PORT]" help:"Let a bot play on a server, without a window. --bots gives its level."`
	Link     *link           `arg:"" optional:"" help:"A netpanzer://HOST[:PORT] link to join."`
}

// link is an address as a web browser hands it over. It needs its scheme, so that a stray word is not taken for a host.
type link struct{ remote.Address }

// UnmarshalText lets kong read the argument.
func (l *link) UnmarshalText(text []byte) error {
	if !strings.HasPrefix(strings.ToLower(string(text)), remote.Scheme) {
		return errors.New("only a " + remote.Scheme + " link may stand without a flag; --connect takes any address")
	}
	return l.Address.UnmarshalText(text)
}

// server returns the server that the player wants to join, or nil.
func (f connectFlags) server() *remote.Address {
	if f.Link != nil {
		return &f.Link.Address
	}
	return f.Connect
}

func (f *flags) validateConnect() error {
	switch player, bot := f.Join.server() != nil, f.Join.Bot != nil; {
	case f.Join.Connect != nil && f.Join.Link != nil:
		return errors.New("--connect and a link exclude each other")
	case f.Dedicated: // as in NetPanzer, it wins
		return nil
	case (player || bot) && (f.Simulate != nil || f.Map != ""):
		return errors.New("--simulate and --map start a game here, so they do not go with joining one")
	case player && (bot || f.Bots != nil):
		return errors.New("--connect does not go with --bot or --bots")
	case bot && f.Bots != nil && len(f.Bots.difficulties) != 1:
		return errors.New("--bot runs one bot, so give --bots one level: " + rules.DifficultyChoices)
	}
	return nil
}

// runConnect opens the window and joins a server.
func runConnect(ctx context.Context, p *program) error {
	address := *p.flags.Join.server()
	address.Locked = address.Locked || p.flags.Join.Password
	return p.openWindow(ctx, func(n *app.Navigator) error {
		n.Join(address, false)
		return nil
	})
}
