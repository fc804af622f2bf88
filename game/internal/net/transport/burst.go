package transport

import (
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// NetPanzer 0.9's server counts each frame of over 27 bytes that follows another within 125 ms, until a longer gap, and drops
// the client at 19. A bare Order is short enough never to count. So it gets no batch, and a silence before chat and flags.
const silence = 200 * time.Millisecond

func (c *Conn) mindsBursts() bool { return !c.ours.Load() && c.stream.Dialect().MindsBursts() }

func (c *Conn) needsSilence(m wire.Message) bool {
	switch m.(type) {
	case *wire.ChatRequest, *wire.FlagUpdate:
		return c.mindsBursts()
	}
	return false
}

// enqueue adds a message to the outbox. A bare order takes the place of a waiting one that it would cancel, so that quick
// clicks for a large army cannot pile up behind the pace of writing.
func (c *Conn) enqueue(m wire.Message) {
	if !c.mindsBursts() || !slices.ContainsFunc(wire.Unbatch(m), is[*wire.Order]) {
		c.outbox = append(c.outbox, m)
		return
	}
	for _, item := range wire.Unbatch(m) {
		if i := slices.IndexFunc(c.outbox, func(waiting wire.Message) bool { return cancels(item, waiting) }); i >= 0 {
			c.outbox[i] = item
		} else {
			c.outbox = append(c.outbox, item)
		}
	}
}

func cancels(later, earlier wire.Message) bool {
	a, _ := later.(*wire.Order)
	b, _ := earlier.(*wire.Order)
	return a != nil && b != nil && a.Unit == b.Unit && (a.Command == rules.CommandFire) == (b.Command == rules.CommandFire)
}

func is[M wire.Message](m wire.Message) bool {
	_, ok := m.(M)
	return ok
}
