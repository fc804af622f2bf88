package transport

import (
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// In a quiet game, a peer's system takes minutes of messages for a program that has stopped, and the protocol has no
// question that a client must answer. So our client repeats its Hello to our server, which misses it after writeWait.
const pulseInterval = 5 * time.Second

// pulse repeats the Hello for as long as the game takes what arrives.
func (c *Conn) pulse() {
	for c.alive.Err() == nil {
		c.pause(pulseInterval)
		if c.ours.Load() && len(c.inbox) < inboxSize {
			c.Send(&wire.Hello{})
		}
	}
}

// pulseWatch counts a peer's Hellos. From the second on, it is known to have a pulse.
type pulseWatch int

func (w *pulseWatch) hear(m wire.Message) {
	if _, isHello := m.(*wire.Hello); isHello {
		*w++
	}
}

// deadline returns by when the next message is due, or the zero time.
func (w *pulseWatch) deadline() time.Time {
	if *w > 1 {
		return time.Now().Add(writeWait)
	}
	return time.Time{}
}
