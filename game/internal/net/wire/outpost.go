package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Rally sets where an outpost's new units gather. The server echoes it to the owner.
type Rally rules.Rally

func (m *Rally) fields(c *codec) {
	u16(c, &m.Outpost)
	c.tile(&m.Tile)
}

// Production sets what an outpost builds, and restarts its countdown. The server echoes it to the owner.
type Production rules.Production

func (m *Production) fields(c *codec) {
	u16(c, &m.Outpost)
	u8(c, &m.Type)
	c.flag(&m.On)
}

// Ownership says whose an outpost is.
type Ownership struct {
	Outpost rules.OutpostID
	Owner   rules.PlayerID
}

func (m *Ownership) fields(c *codec) {
	u16(c, &m.Outpost)
	u8(c, &m.Owner)
}

// Occupation announces a new owner. It changes both players' tallies, stops production and resets the rally.
type Occupation struct{ Ownership }

// ObjectiveSync tells a joining client an owner, and changes nothing else.
type ObjectiveSync struct{ Ownership }

// Disown gives up outposts. The player must be the sender.
type Disown struct {
	since1128
	rules.Disown
}

func (m *Disown) fields(c *codec) {
	u16(c, &m.Outpost)
	u8(c, &m.Player)
	c.flag(&m.All)
}
