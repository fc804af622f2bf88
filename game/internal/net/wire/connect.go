package wire

import (
	"math"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// The messages of joining and leaving, in the order of a join.

// JoinRequest is a client's first frame.
type JoinRequest struct {
	Version  int
	Password string
}

func (m *JoinRequest) fields(c *codec) {
	u32(c, &m.Version)
	c.fixedText(&m.Password, 32)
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
}

func (m *ClientSettings) fields(c *codec) {
	c.fixedText(&m.Name, 64)
	c.raw(m.Flag[:])
}

// MaxMapName is the longest map name that GameSetup carries, in characters.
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
}

func (m *GameSetup) fields(c *codec) {
	u16(c, &m.MaxPlayers)
	u16(c, &m.MaxUnits)
	c.fixedText(&m.Map, MaxMapName+1)
	i32(c, &m.Clouds)
	wind := math.Float32bits(m.Wind)
	u32(c, &wind)
	store(c, &m.Wind, math.Float32frombits(wind))
	i32(c, &m.Type)
	c.flag(&m.PowerUps)
	i32(c, &m.FragLimit)
	i32(c, &m.TimeLimit)
	i32(c, &m.Elapsed)
	// Elapsed is as wide as the sender's C time type. We write the 64-bit form and read both.
	if !c.reading || len(c.bytes) >= 8 {
		c.unused(4)
	}
	i32(c, &m.FlagTime)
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
