// Package client joins a server over any wire.Conn, keeps a world up to date, and sends a player's orders.
package client

import (
	"errors"
	"fmt"
	"io"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Options says who joins.
type Options struct {
	Name     string
	Password string
	Flag     wire.Flag
	Style    string // the unit style to start with, if the game has it
	Bot      bool
	Dialect  wire.Dialect // to begin with
	// Spectate holds the flag back. The player then has no units until SetFlag.
	Spectate bool
	Levels   world.LevelLoader
	// Shelf, if set, lets a server send the maps that the client lacks.
	Shelf Shelf
	// Tap, if set, sees each message from the server before the world does, with the tick it is stamped with.
	Tap func(unit.Tick, wire.Message)
	// AfterTick, if set, sees the world at the end of each Step that succeeds.
	AfterTick func(*world.World)
}

func (o *Options) mind() rules.Mind {
	if o.Bot {
		return rules.MindBot
	}
	return rules.MindHuman
}

// Client is one player's end of a game. Its caller steps it once a tick, from one goroutine.
type Client struct {
	World *world.World

	conn    wire.Conn
	options Options
	joining joining
	outbox  outbox
	plans   []plan
	style   styleChoice
	courier courier
	err     error
}

// Join starts joining the server at the other end of conn. Step carries it on, until World.Phase is past Joining.
func Join(conn wire.Conn, options Options) *Client {
	conn.Send(options.Dialect.JoinRequest(options.Password, options.mind()))
	c := &Client{conn: conn, options: options}
	c.World = world.New(c.loadLevel)
	return c
}

// Retry begins the join again on a new connection, in the other protocol, after a Step has failed with an error that
// OtherProtocolMayDo. The world goes on, so that Tap and AfterTick see one unbroken series of ticks.
func (c *Client) Retry(conn wire.Conn) {
	if c.options.AfterTick != nil {
		c.options.AfterTick(c.World)
	}
	c.conn, c.err, c.joining, c.options.Dialect = conn, nil, joining{}, c.options.Dialect.Other()
	conn.Send(c.options.Dialect.JoinRequest(c.options.Password, c.options.mind()))
}

// Watch follows a game through a connection that needs no handshake and has no slot, as a server's AddObserver returns.
// Of the options it uses Levels, Tap and AfterTick.
func Watch(conn wire.Conn, options Options) *Client {
	return &Client{World: world.New(options.Levels), conn: conn, options: options, joining: joining{observer: true}}
}

// Step lets one tick pass, takes in what the server has sent, and sends the orders that wait.
// An error says in plain words why the game is over for this client; every later Step returns it again.
func (c *Client) Step() error {
	if c.err != nil {
		return c.err
	}
	c.World.Step()
	if c.err = c.receive(); c.err != nil {
		_ = c.conn.Close() // the first error is the one to tell
		return c.err
	}
	c.followPlans()
	c.Flush()
	if c.options.AfterTick != nil {
		c.options.AfterTick(c.World)
	}
	return nil
}

// mostPerTick keeps a flooding server from freezing the caller.
const mostPerTick = 4096

func (c *Client) receive() error {
	for range mostPerTick {
		message, err := c.next()
		if fault, ok := errors.AsType[fetchError](err); ok {
			return fault.error
		}
		switch {
		case err != nil && !c.joining.greeted && !c.joining.observer && !errors.Is(err, wire.ErrMalformed):
			return errUnanswered
		case errors.Is(err, io.EOF):
			return errors.New("the server closed the connection")
		case err != nil:
			return fmt.Errorf("the connection broke: %w", err)
		case message == nil:
			return nil
		}
		c.joining.greeted = true
		if c.options.Tap != nil {
			c.options.Tap(c.World.Tick, message)
		}
		if err := c.World.Apply(message); err != nil {
			return err
		}
		if _, newMap := message.(*wire.CycleMap); newMap {
			c.plans, c.outbox.orders = nil, nil // their ids will mean other units
		}
		if err := c.answer(message); err != nil {
			return err
		}
	}
	return nil
}

// Close leaves the game.
func (c *Client) Close() error {
	if c.err == nil && c.World.Me != rules.Nobody {
		c.conn.Send(&wire.ClientLeave{Player: c.World.Me})
	}
	c.err = errors.New("left the game")
	return c.conn.Close()
}
