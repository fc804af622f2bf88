package wire

import (
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// OutpostID is an outpost's place in its map's list.
type OutpostID uint16

// Rally sets where an outpost's new units gather. The server echoes it to the owner.
type Rally struct {
	Outpost OutpostID
	Tile    terrain.Tile
}

func (m *Rally) fields(c *codec) {
	u16(c, &m.Outpost)
	c.tile(&m.Tile)
}

// Production sets what an outpost builds, and restarts its countdown. The server echoes it to the owner.
type Production struct {
	Outpost OutpostID
	Type    unit.Type
	On      bool
}

func (m *Production) fields(c *codec) {
	u16(c, &m.Outpost)
	u8(c, &m.Type)
	c.flag(&m.On)
}

// Ownership says whose an outpost is.
type Ownership struct {
	Outpost OutpostID
	Owner   PlayerID
}

func (m *Ownership) fields(c *codec) {
	u16(c, &m.Outpost)
	u8(c, &m.Owner)
}

// Occupation announces a new owner. It changes both players' tallies, stops production and resets the rally.
type Occupation struct{ Ownership }

// ObjectiveSync tells a joining client an owner, and changes nothing else.
type ObjectiveSync struct{ Ownership }

// BuildPeriod returns the time between two units of a type, which server and client each count for themselves.
func BuildPeriod(profile *unit.Profile) unit.Tick {
	return unit.Tick(max(profile.BuildTime, 1)) * unit.Second
}
