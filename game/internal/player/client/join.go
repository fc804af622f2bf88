package client

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
)

// ErrPassword is the refusal of a server that wants another password.
var ErrPassword = errors.New("wrong password")

// joining is how far the handshake has come.
type joining struct {
	observer   bool
	done       bool
	queuePlace int
}

// QueuePlace returns the client's place, from 1, among those who wait to join, or 0 if it does not wait.
func (c *Client) QueuePlace() int { return c.joining.queuePlace }

// answer plays the client's half of the handshake, and recognises its end and the game's.
func (c *Client) answer(message wire.Message) error {
	switch m := message.(type) {
	case *wire.ServerQuit:
		return errors.New("the server shut down")
	case *wire.Farewell:
		return errors.New(world.Printable(m.Reason))
	}
	if c.joining.done || c.joining.observer {
		return nil
	}
	switch m := message.(type) {
	case *wire.JoinAck:
		return joinRefusal(m)
	case *wire.QueuePosition:
		c.joining.queuePlace = m.Place
	case *wire.StartConnect:
		c.joining.queuePlace = 0
		c.conn.Send(&wire.Hello{})
		c.conn.Send(&wire.ConnectRequest{})
	case *wire.ConnectResult:
		if m.Result != wire.SlotOK {
			return slotRefusal(m.Result)
		}
		c.conn.Send(&wire.ClientSettings{Name: c.options.Name, Flag: c.options.Flag})
	case *wire.GameSetup:
		c.conn.Send(&wire.SetupAck{})
	case *wire.Profile:
		c.conn.Send(&wire.NextProfile{})
	case *wire.Progress:
		if c.joining.done = m.Stage == wire.StageDone; c.joining.done && !c.options.Spectate {
			c.SetFlag(c.options.Flag)
		}
	}
	return nil
}

var errAddressInUse = errors.New("the server allows one player from each address, and this one is in use")

func joinRefusal(ack *wire.JoinAck) error {
	switch ack.Result {
	case wire.JoinOK:
		return nil
	case wire.JoinWrongVersion:
		return fmt.Errorf("the server speaks protocol %d, and we speak %d (NetPanzer 0.8.7)", ack.Version, wire.Version)
	case wire.JoinBusy:
		return errors.New("the server is busy: too many are waiting to join")
	case wire.JoinAddressInUse:
		return errAddressInUse
	case wire.JoinWrongPassword:
		return ErrPassword
	case wire.JoinBanned:
		return errors.New("you are banned from this server")
	}
	return fmt.Errorf("the server refused, with code %d", ack.Result)
}

func slotRefusal(result wire.SlotResult) error {
	switch result {
	case wire.SlotFull:
		return errors.New("the server is full")
	case wire.SlotAddressInUse:
		return errAddressInUse
	}
	return fmt.Errorf("the server has no slot for us, with code %d", result)
}
