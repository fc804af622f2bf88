package world

import (
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// Ping is how long a message and its answer take. A server measures it every ten seconds, or never.
type Ping struct {
	Known                  bool
	Server, Client         time.Duration // the latest times, as each side measured them
	MeanServer, MeanClient time.Duration // each new time counts half
}

func (p *Ping) add(m *wire.PingResult) {
	const longest = time.Minute
	p.Server, p.Client = 0, min(max(m.Own, 0), longest)
	if m.Milliseconds > 0 { // and so a number
		p.Server = time.Duration(min(float64(m.Milliseconds)*float64(time.Millisecond), float64(longest)))
	}
	if !p.Known {
		p.Known, p.MeanServer, p.MeanClient = true, p.Server, p.Client
	}
	p.MeanServer, p.MeanClient = (p.MeanServer+p.Server)/2, (p.MeanClient+p.Client)/2
}
