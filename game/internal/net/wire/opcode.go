package wire

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Square is a tile as one number: its row times the map's width, plus its column.
type Square uint32

// SquareOf returns the square of a tile on a ground.
func SquareOf(tile terrain.Tile, ground *terrain.Ground) Square {
	width, _ := ground.Size()
	return Square(tile.Y*width + tile.X)
}

// Tile returns the tile that s stands for on a ground. It may be off the map.
func (s Square) Tile(ground *terrain.Ground) terrain.Tile {
	width, _ := ground.Size()
	return terrain.Tile{X: int(s % Square(width)), Y: int(s / Square(width))}
}

// Op is the kind of an Opcode.
type Op uint8

// The kinds of opcode. Any other hangs NetPanzer's client.
const (
	OpMove       Op = iota + 1 // a step along Heading into Square begins
	OpTrackPoint               // the turret follows Point, or stops if not On
	OpTrackUnit                // the turret follows Target, or stops if not On
	OpFire                     // the weapon fires at Point
	opSync                     // known to NetPanzer, but never sent
	OpHitPoints                // health is now HitPoints
	OpDestruct                 // the unit explodes and is gone
)

// Opcode is one thing that a unit does. Fields that its kind does not use are zero.
type Opcode struct {
	Op        Op
	Heading   terrain.Direction
	On        bool
	Unit      unit.ID
	Target    unit.ID
	Square    Square
	HitPoints int
	Point     terrain.Pixel
}

func (o *Opcode) fields(c *codec) {
	u8(c, &o.Op)
	u16(c, &o.Unit)
	var flags uint8 // only of use with a message that no server sends
	u8(c, &flags)
	switch o.Op {
	case OpMove:
		o.moveFields(c)
	case OpTrackPoint:
		u16(c, &o.Point.X)
		u16(c, &o.Point.Y)
		c.flag(&o.On)
	case OpTrackUnit:
		u16(c, &o.Target)
		c.flag(&o.On)
	case OpFire:
		u16(c, &o.Point.X)
		u16(c, &o.Point.Y)
	case OpHitPoints:
		i16(c, &o.HitPoints)
	case opSync, OpDestruct:
	default:
		c.require(false, "no such opcode")
	}
}

// moveFields visits a step, which the wire gives as the way back to the tile that is left.
func (o *Opcode) moveFields(c *codec) {
	u32(c, &o.Square)
	var here terrain.Tile
	back := here.Sub(o.Heading.Offset())
	i8(c, &back.X)
	i8(c, &back.Y)
	c.require(back.Steps(here) == 1, "a step leads to a neighbouring tile")
	store(c, &o.Heading, back.Toward(here))
}

// Opcodes is a run of things that units do.
type Opcodes struct{ Records []Opcode }

func (m *Opcodes) fields(c *codec) {
	for i := range m.Records {
		m.Records[i].fields(c)
	}
	for c.reading && c.more() {
		var record Opcode
		record.fields(c)
		m.Records = append(m.Records, record)
	}
}

// BatchOpcodes copies records, in order, into messages that NetPanzer's buffer can hold.
func BatchOpcodes(records []Opcode) []Message {
	const bufferSize, largestRecord = 488, 10
	var batches []Message
	for batch := range slices.Chunk(slices.Clone(records), bufferSize/largestRecord) {
		batches = append(batches, &Opcodes{Records: batch})
	}
	return batches
}
