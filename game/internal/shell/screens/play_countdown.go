package screens

import (
	"fmt"
	"strconv"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// countdown counts from five in public chat. It takes two presses, since one stray key would send six lines to everybody.
type countdown struct {
	armedFor  time.Duration
	linesLeft int
	nextIn    time.Duration
}

func (c *countdown) request(p *play) {
	switch {
	case c.linesLeft > 0:
	case c.armedFor > 0:
		*c = countdown{linesLeft: 6}
	default:
		c.armedFor = 3 * time.Second
		p.hud.Print(fmt.Sprintf("Press %s again to count down in public chat", p.env.Settings.Keys.Countdown))
	}
}

func (c *countdown) update(p *play, elapsed time.Duration) {
	c.armedFor = max(c.armedFor-elapsed, 0)
	if c.nextIn = max(c.nextIn-elapsed, 0); c.linesLeft == 0 || c.nextIn > 0 {
		return
	}
	c.linesLeft, c.nextIn = c.linesLeft-1, time.Second
	line := "Go!"
	if c.linesLeft > 0 {
		line = strconv.Itoa(c.linesLeft) + "..."
	}
	p.session.Client.Say(wire.ToAll, line)
}
