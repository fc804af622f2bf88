package wire

import "github.com/panzer8/panzer8/game/internal/rules"

// The messages of joining and leaving, in the order of a join.

// JoinRequest is a client's first frame.
type JoinRequest struct {
	Version  int
	Password string
	Mind     rules.Mind // in 1128, whose request is one byte longer for it
}

// JoinRequest returns the first frame of a client that speaks d.
func (d Dialect) JoinRequest(password string, mind rules.Mind) *JoinRequest {
	request := &JoinRequest{Version: d.Version(), Password: password}
	if d == Protocol1128 {
		request.Mind = max(mind, rules.MindHuman)
	}
	return request
}

// Dialect returns the dialect whose layout the request has, and whether it names that version.
func (m *JoinRequest) Dialect() (d Dialect, spoken bool) {
	if m.Mind != rules.MindUnknown {
		d = Protocol1128
	}
	return d, m.Version == d.Version()
}

// It comes before a connection has a dialect, so it goes by its own size.
func (m *JoinRequest) fields(c *codec) {
	const passwordSize = 32
	u32(c, &m.Version)
	c.dialect, _ = m.Dialect()
	if c.reading && len(c.bytes) > passwordSize {
		c.dialect = Protocol1128
	}
	c.fixedText(&m.Password, passwordSize)
	if c.is1128() {
		u8(c, &m.Mind)
		store(c, &m.Mind, max(m.Mind, rules.MindHuman))
	}
}

// JoinResult is the server's answer to a JoinRequest.
type JoinResult uint8

// The join results.
const (
	JoinOK JoinResult = iota
	JoinWrongVersion
	JoinBusy
	JoinAddressInUse
	JoinWrongPassword
	JoinBanned
	JoinNoRemoteBots
	JoinNotAuthenticated
)

// JoinAck answers a JoinRequest, and names the server's version.
type JoinAck struct {
	Result  JoinResult
	Version int
}

func (m *JoinAck) fields(c *codec) {
	u8(c, &m.Result)
	u32(c, &m.Version)
}

// QueuePosition tells a waiting client its place, from 1.
type QueuePosition struct{ Place int }

func (m *QueuePosition) fields(c *codec) { u8(c, &m.Place) }

// StartConnect tells a client that its turn has come.
type StartConnect struct{ empty }

// ConnectRequest asks for a slot. NetPanzer's client may repeat it.
type ConnectRequest struct{ empty }

// SlotResult is the server's answer to a ConnectRequest.
type SlotResult uint8

// The slot results.
const (
	SlotOK SlotResult = iota
	SlotBusy
	SlotFull
	SlotAddressInUse
)

// ConnectResult answers a ConnectRequest.
type ConnectResult struct{ Result SlotResult }

func (m *ConnectResult) fields(c *codec) { u8(c, &m.Result) }

// ClientSettings names the joining player.
type ClientSettings struct {
	Name string
	Flag Flag
	Mind rules.Mind
}

func (m *ClientSettings) fields(c *codec) {
	if c.is1128() {
		u8(c, &m.Mind)
	}
	c.name(&m.Name)
	c.raw(m.Flag[:])
	if c.tail() {
		u8(c, &m.Mind)
	}
}

// SetupPing says that the client is still loading the map.
type SetupPing struct{ empty }

// SetupAck says that the client has loaded the map.
type SetupAck struct{ empty }

// NextProfile acknowledges a Profile during a join.
type NextProfile struct{ empty }

// Stage is how far a join has come.
type Stage uint8

// The stages. At StageProfiles a client empties its list of profiles, and at StageDone it enters the game.
const (
	StageProfiles Stage = iota + 1
	StagePlayers
	StagePlayersPercent
	StageUnits
	StageUnitsPercent
	StageDone
)

// Progress reports a stage of the join. Percent means something in the two percent stages only.
type Progress struct {
	Stage   Stage
	Percent int
}

func (m *Progress) fields(c *codec) {
	u8(c, &m.Stage)
	u8(c, &m.Percent)
}

// ClientLeave is a client's orderly exit. Servers ignore the field.
type ClientLeave struct{ Player rules.PlayerID }

func (m *ClientLeave) fields(c *codec) { u8(c, &m.Player) }

// ServerQuit announces that the server shuts down.
type ServerQuit struct{ empty }
