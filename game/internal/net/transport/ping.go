package transport

import (
	"io"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// pinger plays either half of the exchange that a server's KeyChange begins. It is here, and not in the game's loop, so that
// the times are the network's alone, and a game that stalls while it loads a map still answers.
type pinger struct {
	mu      sync.Mutex
	slot    *wire.YourID    // the client's, once it has passed either way
	asked   *wire.KeyChange // written, and not yet answered
	owed    *wire.KeyChange // read, and not yet answered
	wroteAt time.Time       // of our last KeyChange or KeyAck
}

func (p *pinger) wrote(m wire.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch m := m.(type) {
	case *wire.YourID:
		p.slot = m
	case *wire.KeyChange:
		p.asked, p.wroteAt = m, time.Now()
	case *wire.KeyAck:
		p.wroteAt = time.Now()
	}
}

// heard returns what is due in answer after a frame, or nil. NetPanzer's server drops a client that answers any key but the
// latest, and leaves one alone that answers none, so a KeyAck waits until all that has arrived is read.
func (p *pinger) heard(m wire.Message, caughtUp bool) (answer wire.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch m := m.(type) {
	case *wire.YourID:
		p.slot = m
	case *wire.KeyChange:
		p.owed = m
	case *wire.PingResult:
		if !p.wroteAt.IsZero() {
			m.Own = time.Since(p.wroteAt)
		}
	case *wire.KeyAck:
		if p.asked != nil && p.slot != nil && m.Key == p.asked.Key && m.Player == p.slot.Player {
			p.asked = nil
			return &wire.PingResult{Milliseconds: float32(time.Since(p.wroteAt).Seconds() * 1000)}
		}
	}
	if p.owed != nil && p.slot != nil && caughtUp {
		answer, p.owed = &wire.KeyAck{Key: p.owed.Key, Player: p.slot.Player}, nil
	}
	return answer
}

// gauge tells whether its last read emptied the socket.
type gauge struct {
	io.Reader
	emptied bool
}

func (g *gauge) Read(buffer []byte) (int, error) {
	n, err := g.Reader.Read(buffer)
	g.emptied = n < len(buffer)
	return n, err
}
