package wire

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Our extras have a class of their own, which NetPanzer skips. All but Hello go only to a peer that has announced them.

// IsExtra reports whether m is one of our extras.
func IsExtra(m Message) bool { return m.code().class() == extraClass }

// Hello announces that a client knows our extras. It must stay empty: NetPanzer's server
// drops a client whose first two frames with a body are not JoinRequest and ClientSettings.
type Hello struct{ empty }

// Fluent follows a client's Hello in 1122, and says that it reads the dialect Full. A server that does so too answers in kind.
type Fluent struct{ empty }

// Rules announces our extras to a client, with what GameSetup leaves out or may have changed since.
// It comes during the join and before each round.
type Rules rules.Terms

func (m *Rules) fields(c *codec) {
	c.gameType(&m.Type, 1)
	i32(c, &m.FragLimit)
	i32(c, &m.TimeLimit)
	u16(c, &m.OutpostsToWin)
	u16(c, &m.OutpostLimit)
	u8(c, &m.Zone)
	c.flag(&m.Outposts)
	c.flag(&m.Alliances)
	if c.extraTail() {
		u8(c, &m.Type)
		c.flag(&m.QuickEast)
		c.flag(&m.GivingUp)
	}
	if c.extraTail() {
		u16(c, &m.ObjectiveTime)
	}
}

// Winner names who won, just before EndRound. It is Nobody if the round was cut short.
type Winner struct{ Player rules.PlayerID }

func (m *Winner) fields(c *codec) { u8(c, &m.Player) }

// Farewell tells a client why the server is about to close its connection.
type Farewell struct{ Reason string }

func (m *Farewell) fields(c *codec) { c.trailingText(&m.Reason) }

// UnitState gives what UnitCreate cannot: to a late joiner, and after a power-up.
type UnitState struct {
	Unit         unit.ID
	HitPoints    int
	Hull, Turret unit.Angle
	Gun          rules.Gun
}

func (m *UnitState) fields(c *codec) {
	u16(c, &m.Unit)
	i16(c, &m.HitPoints)
	u8(c, &m.Hull)
	u8(c, &m.Turret)
	c.require(m.Hull < unit.Angles && m.Turret < unit.Angles, "no such angle")
	u16(c, &m.Gun.Damage)
	u16(c, &m.Gun.Range)
	u8(c, &m.Gun.Reload)
	if c.extraTail() {
		u32(c, &m.Gun.Beyond)
	}
}
