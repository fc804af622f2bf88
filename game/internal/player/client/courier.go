package client

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
)

// Shelf is where a client looks for the map that a server offers, and where it puts one that it was sent.
type Shelf interface {
	// Find returns nil unless it has that edition of the map.
	Find(name string, hash mapcopy.Hash) *terrain.Level
	Keep(name string, hash mapcopy.Hash, packed []byte) (*terrain.Level, error)
}

// mostHeld bounds the messages that wait for a map. A large game sends that many in several minutes.
const mostHeld = 1 << 15

// courier fetches the maps that a client lacks. It holds back the game's messages meanwhile, so neither the world nor a
// recording learns that a map was not there.
type courier struct {
	offer  *wire.MapOffer // the last one
	level  *terrain.Level // the offered map, once it is here
	packed []byte
	total  int
	told   int // the bytes of which the server has a receipt
	held   []wire.Message
}

func (f *courier) waiting() bool { return f.offer != nil && f.level == nil }

// Download words how far the map that the client waits for has come. The text is empty if it waits for none.
func (c *Client) Download() (text string, percent int) {
	f := &c.courier
	if !f.waiting() {
		return "", 0
	}
	return "Receiving the map " + world.Printable(f.offer.Map), 100 * len(f.packed) / max(f.total, 1)
}

// loadLevel is the world's LevelLoader.
func (c *Client) loadLevel(name string) (*terrain.Level, error) {
	if f := &c.courier; f.level != nil && f.offer.Map == name {
		return f.level, nil
	}
	return c.options.Levels(name)
}

// fetchError is a fault of a map, and not of the connection.
type fetchError struct{ error }

// next returns the next message for the world, or nil if there is none for now.
func (c *Client) next() (wire.Message, error) {
	f := &c.courier
	for range mostPerTick {
		if !f.waiting() && len(f.held) > 0 {
			message := f.held[0]
			f.held = f.held[1:]
			return message, nil
		}
		message, err := c.conn.Receive()
		if message == nil || c.options.Shelf == nil {
			c.sendReceipt()
			return message, err
		}
		switch m := message.(type) {
		case *wire.MapOffer:
			err = c.takeOffer(m)
		case *wire.MapPiece:
			err = c.takePiece(m)
		case *wire.Farewell, *wire.ServerQuit:
			return m, nil
		default:
			if !f.waiting() {
				return m, nil
			}
			if f.held = append(f.held, m); len(f.held) > mostHeld {
				err = errors.New("the server's map takes too long to arrive")
			}
		}
		if err != nil {
			return nil, fetchError{err}
		}
	}
	return nil, nil
}

func (c *Client) takeOffer(offer *wire.MapOffer) error {
	if c.courier.waiting() {
		return errors.New("the map changed while it was being sent; please join again")
	}
	c.courier = courier{offer: offer, level: c.options.Shelf.Find(offer.Map, offer.Hash)}
	c.conn.Send(&wire.MapReceipt{Hash: offer.Hash, Done: c.courier.level != nil})
	return nil
}

func (c *Client) takePiece(piece *wire.MapPiece) (err error) {
	f := &c.courier
	if !f.waiting() {
		return nil
	}
	if piece.Total > mapcopy.Largest {
		return fmt.Errorf("the server's map %.40q %w", f.offer.Map, mapcopy.ErrTooLarge)
	}
	if f.packed, f.total = append(f.packed, piece.Bytes...), piece.Total; len(f.packed) < f.total {
		return nil
	}
	if f.level, err = c.options.Shelf.Keep(f.offer.Map, f.offer.Hash, f.packed); err != nil {
		return err
	}
	f.packed = nil
	c.conn.Send(&wire.MapReceipt{Hash: f.offer.Hash, Done: true})
	return nil
}

// sendReceipt asks for more of the map, once all that has arrived is read.
func (c *Client) sendReceipt() {
	if f := &c.courier; f.waiting() && len(f.packed) > f.told {
		f.told = len(f.packed)
		c.conn.Send(&wire.MapReceipt{Hash: f.offer.Hash, Received: f.told})
	}
}
