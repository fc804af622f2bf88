package client

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
)

var (
	// ErrPassword is the refusal of a server that wants another password.
	ErrPassword = errors.New("wrong password")
	// errUnanswered is how NetPanzer's server meets the other version's protocol.
	errUnanswered = errors.New("the server closed the connection without a word")
)

// versionError is the refusal of a server that names another protocol.
type versionError struct{ version int }

func (e versionError) Error() string {
	return fmt.Sprintf("the server speaks protocol %d, and we speak %d (NetPanzer 0.8.7) and %d (0.9)",
		e.version, wire.Protocol1122.Version(), wire.Protocol1128.Version())
}

// OtherProtocolMayDo reports whether an error of Step is a refusal of the protocol that was tried, and not of both.
func OtherProtocolMayDo(err error) bool {
	if refusal, ok := errors.AsType[versionError](err); ok {
		_, spoken := wire.DialectOf(refusal.version)
		return spoken
	}
	return errors.Is(err, errUnanswered)
}

// joining is how far the handshake has come.
type joining struct {
	observer   bool
	greeted    bool // the server has said something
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
		c.conn.Send(&wire.Fluent{})
		if c.options.Shelf != nil {
			c.conn.Send(&wire.TakesMaps{})
		}
		c.conn.Send(&wire.ConnectRequest{})
	case *wire.ConnectResult:
		if m.Result != wire.SlotOK {
			return slotRefusal(m.Result)
		}
		c.conn.Send(&wire.ClientSettings{Name: c.options.Name, Flag: c.options.Flag, Mind: c.options.mind()})
	case *wire.GameSetup:
		c.preferStyle(c.options.Style)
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
		return versionError{ack.Version}
	case wire.JoinBusy:
		return errors.New("the server is busy: too many are waiting to join")
	case wire.JoinAddressInUse:
		return errAddressInUse
	case wire.JoinWrongPassword:
		return ErrPassword
	case wire.JoinBanned:
		return errors.New("you are banned from this server")
	case wire.JoinNoRemoteBots:
		return errors.New("the server admits bots only from its own machine, at 127.0.0.1")
	case wire.JoinNotAuthenticated:
		return errors.New("the server admits only players that it has authenticated")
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
