package wire

import (
	"time"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// Ping asks for a PingAck.
type Ping struct{ Player rules.PlayerID }

func (m *Ping) fields(c *codec) { u8(c, &m.Player) }

// PingAck answers a Ping.
type PingAck struct{ empty }

// KeyChange gives the key of the server's next frames, and asks for a KeyAck. With key 0 it only measures the ping.
type KeyChange struct {
	since1128
	Key byte
}

func (m *KeyChange) fields(c *codec) { u8(c, &m.Key) }

// KeyAck repeats a key, which is then that of the client's next frames. Neither counts inside a Multi.
type KeyAck struct {
	since1128
	Key    byte
	Player rules.PlayerID
}

func (m *KeyAck) fields(c *codec) {
	u8(c, &m.Key)
	u8(c, &m.Player)
}

// PingResult answers a KeyAck.
type PingResult struct {
	since1128
	Milliseconds float32       // from the KeyChange to the KeyAck, as the server measured it
	Own          time.Duration // from the KeyAck to this message. The client's end of the connection fills it in
}

func (m *PingResult) fields(c *codec) {
	c.float(&m.Milliseconds)
	if c.tail() {
		i64(c, &m.Own)
	}
}
