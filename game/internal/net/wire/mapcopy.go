package wire

// The extras with which a server sends its map. Package mapcopy says what the hash and the bytes are.

// PieceSize is the most bytes of a map that a MapPiece holds.
const PieceSize = 496

// TakesMaps follows a client's Hello, and asks for a MapOffer before each map. Like Hello, it must stay empty.
type TakesMaps struct{ empty }

// MapOffer comes before the GameSetup or CycleMap that names the same map. The client answers with MapReceipt.
type MapOffer struct {
	Hash [32]byte
	Map  string
}

func (m *MapOffer) fields(c *codec) {
	c.raw(m.Hash[:])
	c.countedText(&m.Map)
}

// MapReceipt says how much of an offered map a client has. Unless it is Done, that asks for more.
type MapReceipt struct {
	Hash     [32]byte
	Received int // bytes
	Done     bool
}

func (m *MapReceipt) fields(c *codec) {
	c.raw(m.Hash[:])
	i32(c, &m.Received)
	c.flag(&m.Done)
}

// MapPiece is the next part of the map that was offered last.
type MapPiece struct {
	Total int // bytes of all pieces
	Bytes string
}

func (m *MapPiece) fields(c *codec) {
	i32(c, &m.Total)
	size := len(m.Bytes)
	u16(c, &size)
	if c.reading {
		m.Bytes = string(c.take(size))
	} else {
		c.bytes = append(c.bytes, m.Bytes...)
	}
}
