// Package standin takes the place of NetPanzer 0.9.1 in tests, as a server and as a client. It fails wherever the real one is
// known to kick or crash. It works on bytes and shares nothing with package wire, so that a mistake there cannot hide itself.
package standin

import (
	"encoding/binary"
	"io"
	"sync"
	"time"
)

// A real peer looks at its socket once a loop, and loses frames when as many wait as its ring holds.
const (
	loop = 20 * time.Millisecond
	ring = 200
)

// kind is a message's class and id.
type kind uint16

const (
	multi          kind = 0x00_00
	resetLogic     kind = 0x01_01
	keyChange      kind = 0x01_06
	keyAck         kind = 0x01_07
	pingResult     kind = 0x01_08
	joinAck        kind = 0x02_01
	startConnect   kind = 0x02_02
	connectResult  kind = 0x02_06
	progress       kind = 0x02_09
	gameSetup      kind = 0x02_0a
	yourID         kind = 0x03_00
	flagSync       kind = 0x03_01
	flagUpdate     kind = 0x03_02
	playerState    kind = 0x03_03
	styleUpdate    kind = 0x03_08
	styleSync      kind = 0x03_09
	opcodes        kind = 0x04_00
	unitCreate     kind = 0x04_03
	setSpeed       kind = 0x04_05
	superUnit      kind = 0x04_0d
	armySpeed      kind = 0x04_0e
	armyReload     kind = 0x04_0f
	unitCreateFull kind = 0x04_10
	profile        kind = 0x05_00
	profileReset   kind = 0x05_01
	disown         kind = 0x07_02
	cycleMap       kind = 0x08_00
	chatRequest    kind = 0x0a_00

	extraClass = 200
	stageDone  = 6
)

// message is the bytes of a frame without its length, and not scrambled.
type message []byte

func (m message) kind() kind     { return kind(binary.BigEndian.Uint16(m)) }
func (m message) u16(at int) int { return int(binary.LittleEndian.Uint16(m[at:])) }
func (m message) i16(at int) int { return int(int16(m.u16(at))) }
func (m message) u32(at int) int { return int(binary.LittleEndian.Uint32(m[at:])) }

// items returns what a Multi holds, or else m alone.
func (m message) items() (items []message) {
	if m.kind() != multi {
		return []message{m}
	}
	for rest := m[2:]; len(rest) > 0; rest = rest[2+rest.u16(0):] {
		items = append(items, rest[2:2+rest.u16(0)])
	}
	return items
}

// line is one end of a connection. One goroutine reads it, and any may write.
type line struct {
	socket  io.ReadWriteCloser
	readKey byte

	writing  sync.Mutex
	writeKey byte
}

func (l *line) read() (message, error) {
	var size uint16
	if err := binary.Read(l.socket, binary.LittleEndian, &size); err != nil {
		return nil, err
	}
	if size < 2 || size > 510 {
		return nil, faultf("a frame of %d bytes", size)
	}
	m := make(message, size)
	if _, err := io.ReadFull(l.socket, m); err != nil {
		return nil, err
	}
	m[0], m[1] = m[0]^l.readKey, m[1]^l.readKey
	if m.kind() == keyChange || m.kind() == keyAck {
		l.readKey = m[2]
	}
	return m, nil
}

func (l *line) write(m message) {
	l.writing.Lock()
	defer l.writing.Unlock()
	frame := append(binary.LittleEndian.AppendUint16(nil, uint16(len(m))), m[0]^l.writeKey, m[1]^l.writeKey)
	_, _ = l.socket.Write(append(frame, m[2:]...)) // the reader notices a closed connection
	if m.kind() == keyChange || m.kind() == keyAck {
		l.writeKey = m[2]
	}
}
