package wire

import "github.com/panzer8/panzer8/game/internal/rules"

// MaxMapName is the longest map name that GameSetup carries, in characters of 1122 and in bytes of 1128.
const MaxMapName = 31

// GameSetup describes the running game to a joining client, which must own the map.
type GameSetup struct {
	MaxPlayers, MaxUnits int
	Map                  string
	Clouds               int
	Wind                 float32 // pixels a second
	Type                 rules.GameType
	PowerUps             bool
	FragLimit            int
	TimeLimit            int // minutes
	Elapsed              int // seconds
	FlagTime             int // least minutes between two changes of flag

	Detailed bool // whether the server has given the rest
	Details
}

// Details is the part of a GameSetup that 1122 lacks.
type Details struct {
	MapStyle   string
	UnitStyles StyleList

	OccupationPercent int
	Outposts          bool
	Zone              rules.Zone
	OutpostLimit      int
	MultiIP           bool
	Alliances         bool
	Respawn           rules.RespawnType
	LowScoreLimit     int
}

func (m *GameSetup) fields(c *codec) {
	u16(c, &m.MaxPlayers)
	u16(c, &m.MaxUnits)
	c.fixedText(&m.Map, MaxMapName+1)
	if c.is1128() {
		m.styleFields(c)
	}
	i32(c, &m.Clouds)
	c.float(&m.Wind)
	c.gameType(&m.Type, 4)
	c.flag(&m.PowerUps)
	if c.is1128() {
		m.ruleFields(c)
	}
	i32(c, &m.FragLimit)
	i32(c, &m.TimeLimit)
	i32(c, &m.Elapsed)
	// Elapsed is as wide as the sender's C time type. We write the 64-bit form and read both.
	after := 4
	if c.is1128() {
		after = 8
	}
	if !c.reading || len(c.bytes) >= 4+after {
		c.unused(4)
	}
	i32(c, &m.FlagTime)
	switch {
	case c.is1128():
	case c.tail() && (c.reading || m.Detailed):
		u8(c, &m.Type)
		m.styleFields(c)
		m.ruleFields(c)
	default:
		return
	}
	i32(c, &m.LowScoreLimit)
	store(c, &m.Detailed, true)
}

func (d *Details) styleFields(c *codec) {
	c.fixedText(&d.MapStyle, mapStyleRoom+1)
	c.fixedText((*string)(&d.UnitStyles), styleListRoom+1)
}

func (d *Details) ruleFields(c *codec) {
	u8(c, &d.OccupationPercent)
	c.flag(&d.Outposts)
	u8(c, &d.Zone)
	limit := min(d.OutpostLimit, 255)
	u8(c, &limit)
	store(c, &d.OutpostLimit, limit)
	c.flag(&d.MultiIP)
	c.flag(&d.Alliances)
	u8(c, &d.Respawn)
}

// gameType visits a game type. Where 1122's readers look, one that they lack is written as the nearest that they know.
func (c *codec) gameType(field *rules.GameType, size int) {
	written := *field
	switch {
	case written == rules.MissionGame:
		written = rules.Objective
	case c.is1128():
	case written == rules.ObjectiveAndFrags:
		written = rules.Objective
	case written == rules.FragsOrTime:
		written = rules.FragLimit
	}
	number(c, &written, size, size > 1)
	store(c, field, written)
}

// Terms returns what the round is played for, as far as a setup tells, on a map with some outposts. For what it leaves out,
// they are those of a NetPanzer server whose admin has changed nothing.
func (m *GameSetup) Terms(outposts int) rules.Terms {
	details := Details{OccupationPercent: 75, Outposts: true, Zone: rules.PadZone, Alliances: true}
	if m.Detailed {
		details = m.Details
	}
	return rules.Terms{
		Type: m.Type, FragLimit: m.FragLimit, TimeLimit: m.TimeLimit,
		OutpostsToWin: rules.OutpostsToWin(outposts, details.OccupationPercent), OutpostLimit: details.OutpostLimit,
		Zone: details.Zone, Outposts: details.Outposts, Alliances: details.Alliances,
		QuickEast: m.Detailed, GivingUp: m.Detailed, // both came with the details
	}
}
