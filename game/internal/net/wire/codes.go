package wire

import (
	"reflect"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// code is a message's class and id.
type code uint16

func (c code) class() byte { return byte(c >> 8) }
func (c code) id() byte    { return byte(c) }

const (
	extraClass = 200

	codeOrder      code = 6 << 8
	codeExtraOrder code = extraClass<<8 | 5

	codeUnitCreate     code = 0x04_03
	codeUnitCreateFull code = 0x04_10 // in 1128, a UnitCreate that has Figures
)

// These are the codes in Full. 1128 numbers three of them otherwise.

func (*Multi) code() code          { return 0x00_00 }
func (*SetView) code() code        { return 0x01_00 }
func (*ResetLogic) code() code     { return 0x01_01 }
func (*ViewControl) code() code    { return 0x01_02 }
func (*Ping) code() code           { return 0x01_03 }
func (*PingAck) code() code        { return 0x01_04 }
func (*ConnectAlert) code() code   { return 0x01_05 }
func (*KeyChange) code() code      { return 0x01_06 }
func (*KeyAck) code() code         { return 0x01_07 }
func (*PingResult) code() code     { return 0x01_08 }
func (*JoinRequest) code() code    { return 0x02_00 }
func (*JoinAck) code() code        { return 0x02_01 }
func (*StartConnect) code() code   { return 0x02_02 }
func (*ConnectRequest) code() code { return 0x02_05 }
func (*ConnectResult) code() code  { return 0x02_06 }
func (*ClientSettings) code() code { return 0x02_07 }
func (*QueuePosition) code() code  { return 0x02_08 }
func (*Progress) code() code       { return 0x02_09 }
func (*GameSetup) code() code      { return 0x02_0a }
func (*SetupPing) code() code      { return 0x02_0b }
func (*SetupAck) code() code       { return 0x02_0c }
func (*NextProfile) code() code    { return 0x02_0d }
func (*ClientLeave) code() code    { return 0x02_0f }
func (*ServerQuit) code() code     { return 0x02_10 }
func (*YourID) code() code         { return 0x03_00 }
func (*FlagSync) code() code       { return 0x03_01 }
func (*FlagUpdate) code() code     { return 0x03_02 }
func (*PlayerState) code() code    { return 0x03_03 }
func (*Score) code() code          { return 0x03_04 }
func (*AllyRequest) code() code    { return 0x03_05 }
func (*AllyUpdate) code() code     { return 0x03_06 }
func (*FlagTimer) code() code      { return 0x03_07 }
func (*StyleUpdate) code() code    { return 0x03_08 }
func (*StyleSync) code() code      { return 0x03_09 }
func (*Opcodes) code() code        { return 0x04_00 }
func (*UnitCreate) code() code     { return codeUnitCreate }
func (*UnitsDone) code() code      { return 0x04_04 }
func (*SetSpeed) code() code       { return 0x04_05 }
func (*SetReload) code() code      { return 0x04_06 }
func (*SetDamage) code() code      { return 0x04_07 }
func (*ArmyDamage) code() code     { return 0x04_08 }
func (*ArmyRepair) code() code     { return 0x04_0c }
func (*SuperUnit) code() code      { return 0x04_0d }
func (*ArmySpeed) code() code      { return 0x04_0e }
func (*ArmyReload) code() code     { return 0x04_0f }
func (*Profile) code() code        { return 0x05_00 }
func (*ProfileReset) code() code   { return 0x05_01 }
func (*Rally) code() code          { return 0x07_00 }
func (*Production) code() code     { return 0x07_01 }
func (*Occupation) code() code     { return 0x07_02 }
func (*ObjectiveSync) code() code  { return 0x07_03 }
func (*Disown) code() code         { return 0x07_04 }
func (*CycleMap) code() code       { return 0x08_00 }
func (*RoundStart) code() code     { return 0x08_01 }
func (*PowerUpCreate) code() code  { return 0x09_00 }
func (*PowerUpHit) code() code     { return 0x09_01 }
func (*ChatRequest) code() code    { return 0x0a_00 }
func (*Chat) code() code           { return 0x0a_01 }
func (*Hello) code() code          { return 0xc8_00 }
func (*Rules) code() code          { return 0xc8_01 }
func (*Winner) code() code         { return 0xc8_02 }
func (*Farewell) code() code       { return 0xc8_03 }
func (*UnitState) code() code      { return 0xc8_04 }
func (*SlotPlan) code() code       { return 0xc8_06 }
func (*SeatRequest) code() code    { return 0xc8_07 }
func (*Lobby) code() code          { return 0xc8_08 }
func (*Beacon) code() code         { return 0xc8_09 }
func (*Fluent) code() code         { return 0xc8_0a }
func (*MissionHeading) code() code { return 0xc8_0b }
func (*MissionTask) code() code    { return 0xc8_0c }
func (*MissionMarker) code() code  { return 0xc8_0d }
func (*MissionLine) code() code    { return 0xc8_0e }
func (*MissionCamera) code() code  { return 0xc8_0f }
func (*MissionLimit) code() code   { return 0xc8_10 }
func (*MissionWave) code() code    { return 0xc8_11 }
func (*MissionResult) code() code  { return 0xc8_12 }
func (*MissionDeed) code() code    { return 0xc8_13 }
func (*UnitGone) code() code       { return 0xc8_14 }
func (*TakesMaps) code() code      { return 0xc8_15 }
func (*MapOffer) code() code       { return 0xc8_16 }
func (*MapReceipt) code() code     { return 0xc8_17 }
func (*MapPiece) code() code       { return 0xc8_18 }
func (*Refit) code() code          { return 0xc8_19 }

// messageTypes finds a message's type by its code. It is never changed.
var messageTypes = typesByCode(
	&Multi{},
	&SetView{}, &ResetLogic{}, &ViewControl{}, &Ping{}, &PingAck{}, &ConnectAlert{}, &KeyChange{}, &KeyAck{}, &PingResult{},
	&JoinRequest{}, &JoinAck{}, &StartConnect{}, &ConnectRequest{}, &ConnectResult{}, &ClientSettings{},
	&QueuePosition{}, &Progress{}, &GameSetup{}, &SetupPing{}, &SetupAck{}, &NextProfile{}, &ClientLeave{},
	&ServerQuit{},
	&YourID{}, &FlagSync{}, &FlagUpdate{}, &PlayerState{}, &Score{}, &AllyRequest{}, &AllyUpdate{}, &FlagTimer{},
	&StyleUpdate{}, &StyleSync{},
	&Opcodes{}, &UnitCreate{}, &UnitsDone{},
	&SetSpeed{}, &SetReload{}, &SetDamage{}, &ArmyDamage{}, &ArmyRepair{}, &SuperUnit{}, &ArmySpeed{}, &ArmyReload{},
	&Profile{}, &ProfileReset{},
	&Rally{}, &Production{}, &Occupation{}, &ObjectiveSync{}, &Disown{},
	&CycleMap{}, &RoundStart{},
	&PowerUpCreate{}, &PowerUpHit{},
	&ChatRequest{}, &Chat{},
	&Hello{}, &Rules{}, &Winner{}, &Farewell{}, &UnitState{}, &SlotPlan{}, &SeatRequest{}, &Lobby{}, &Beacon{}, &Fluent{},
	&MissionHeading{}, &MissionTask{}, &MissionMarker{}, &MissionLine{}, &MissionCamera{},
	&MissionLimit{}, &MissionWave{}, &MissionResult{}, &MissionDeed{}, &UnitGone{},
	&TakesMaps{}, &MapOffer{}, &MapReceipt{}, &MapPiece{},
	&Refit{},
	&Order{Command: rules.CommandMove}, &Order{Command: rules.CommandStop},
)

func typesByCode(samples ...Message) map[code]reflect.Type {
	types := make(map[code]reflect.Type, len(samples))
	for _, sample := range samples {
		types[sample.code()] = reflect.TypeOf(sample).Elem()
	}
	return types
}

// renumbered lists the codes of Disown, Occupation and ObjectiveSync, in Full and in 1128. It is never changed.
var renumbered = [...]struct{ full, in1128 code }{{0x07_04, 0x07_02}, {0x07_02, 0x07_03}, {0x07_03, 0x07_04}}

func (d Dialect) codeOf(m Message) code {
	if d != Protocol1128 {
		return m.code()
	}
	if create, ok := m.(*UnitCreate); ok && create.Figures != nil {
		return codeUnitCreateFull
	}
	for _, pair := range renumbered {
		if m.code() == pair.full {
			return pair.in1128
		}
	}
	return m.code()
}

// blank returns a new message of the type that a code stands for, or nil.
func (d Dialect) blank(written code) Message {
	c := written
	if d == Protocol1128 && written == codeUnitCreateFull {
		c = codeUnitCreate
	}
	for _, pair := range renumbered {
		if d == Protocol1128 && written == pair.in1128 {
			c = pair.full
		}
	}
	messageType, known := messageTypes[c]
	if !known {
		return nil
	}
	return reflect.New(messageType).Interface().(Message)
}

// empty is the body of a message that has no fields.
type empty struct{}

func (empty) fields(*codec) {}

// since1128 is part of each message that 1122 lacks, and makes it a newMessage.
type since1128 struct{}

type newMessage interface{ isNew() }

func (since1128) isNew() {}
