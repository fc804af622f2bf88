// Package remote is a client's dealings with servers elsewhere: their addresses, the list of them, joining one in real
// time, and saying in plain words why that failed.
package remote

import (
	"context"
	"errors"
	"fmt"
	"net"
	"syscall"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	greetingWait = 15 * time.Second
	// NetPanzer's server is silent to its queue for 27 s of a map change, and for 20 s behind each stalled joiner.
	joiningWait = time.Minute
	leavingWait = 200 * time.Millisecond
)

// Progress is told each step of a join, perhaps many times.
type Progress func(step string, percent int)

// Game is a client that has joined a remote server.
type Game struct {
	Client *client.Client

	conn    *transport.Conn
	stepped bool
}

// Join connects to a server and returns once the client is in its game. Cancelling ctx gives up. Progress may be nil.
// Nothing tells a server's protocol beforehand, so the other is tried if the first is refused.
func Join(ctx context.Context, address Address, options client.Options, progress Progress) (*Game, error) {
	if progress == nil {
		progress = func(string, int) {}
	}
	progress("Connecting to "+address.HostPort, 5)
	dial := func() (*transport.Conn, error) {
		conn, err := transport.Dial(ctx, address.HostPort)
		if err != nil {
			return nil, explainDial(address, err)
		}
		return conn, nil
	}
	return joinThrough(ctx, dial, options, progress)
}

// refusedOnWindows is WSAECONNREFUSED. Go has an ECONNREFUSED on Windows too, but no socket ever returns it.
const refusedOnWindows = syscall.Errno(10061)

func explainDial(address Address, err error) error {
	var lookup *net.DNSError
	var failure net.Error
	switch {
	case errors.As(err, &lookup) && lookup.IsNotFound:
		return fmt.Errorf("there is no host named %s: check the spelling", lookup.Name)
	case errors.As(err, &lookup):
		return fmt.Errorf("the name %s cannot be looked up: %s", lookup.Name, lookup.Err)
	case errors.Is(err, syscall.ECONNREFUSED), errors.Is(err, refusedOnWindows):
		return fmt.Errorf("no server is running at %s: check the address and the port", address.HostPort)
	case errors.As(err, &failure) && failure.Timeout():
		return fmt.Errorf("no answer from %s: the server is down, or a firewall is in the way", address.HostPort)
	}
	return fmt.Errorf("cannot connect: %w", err)
}

func joinThrough(ctx context.Context, dial func() (*transport.Conn, error), options client.Options, progress Progress) (*Game, error) {
	conn, err := dial()
	if err != nil {
		return nil, err
	}
	progress("Waiting for the server", 15)
	silence := time.NewTimer(greetingWait)
	defer silence.Stop()
	complaint := errors.New("the server does not answer; it may be overloaded, or no NetPanzer server at all")
	tap, joined := options.Tap, false
	options.Tap = func(tick unit.Tick, message wire.Message) {
		if tap != nil {
			tap(tick, message)
		}
		if !joined {
			silence.Reset(joiningWait)
			complaint = errors.New("the server fell silent while we were joining")
			reportJoining(message, progress)
		}
	}

	g := &Game{Client: client.Join(conn, options), conn: conn}
	ticks := time.NewTicker(unit.TickLength)
	defer ticks.Stop()
	for retried, downloaded := false, 0; !joined; {
		select {
		case <-ctx.Done():
			err = context.Cause(ctx)
		case <-silence.C:
			err = complaint
		case <-ticks.C:
			err = g.Client.Step()
			if step, percent := g.Client.Download(); step != "" {
				progress(step, 20+percent/2)
				if percent != downloaded {
					downloaded = percent
					silence.Reset(joiningWait)
				}
			}
		}
		if client.OtherProtocolMayDo(err) && !retried {
			if conn, err = dial(); err == nil {
				g.conn, retried = conn, true
				g.Client.Retry(conn)
				silence.Reset(greetingWait)
			}
		}
		if err != nil {
			return nil, errors.Join(err, g.Close())
		}
		joined = g.Client.World.Phase != world.Joining
	}
	return g, nil
}

func reportJoining(message wire.Message, progress Progress) {
	switch m := message.(type) {
	case *wire.QueuePosition:
		progress(fmt.Sprintf("Waiting to join, as number %d in the queue", m.Place), 20)
	case *wire.GameSetup:
		progress("Loading the map "+world.Printable(m.Map), 70)
	case *wire.YourID:
		progress("Receiving the players and their tanks", 85)
	}
}

// Step is the client's Step. The first call lets no time pass, so that the caller sees the events of the tick in which
// the join ended, such as the server's welcome.
func (g *Game) Step() error {
	if !g.stepped {
		g.stepped = true
		return nil
	}
	return g.Client.Step()
}

// Run steps the client in real time, and calls afterTick after each step, until the game or ctx ends. It returns why.
func (g *Game) Run(ctx context.Context, afterTick func()) error {
	ticks := time.NewTicker(unit.TickLength)
	defer ticks.Stop()
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticks.C:
			if err := g.Step(); err != nil {
				return err
			}
			afterTick()
		}
	}
}

// Close leaves the game, and gives the goodbye a moment to go out in case the program ends next.
func (g *Game) Close() error {
	err := g.Client.Close()
	select {
	case <-g.conn.Done():
	case <-time.After(leavingWait):
	}
	return err
}
