package wire

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// Dialect is a way of writing messages. The messages themselves hold all that any dialect can say; each writes what it can.
type Dialect uint8

// The dialects.
const (
	Protocol1122 Dialect = iota // NetPanzer 0.8.7's
	Protocol1128                // NetPanzer 0.9's
	// Full is 1122 that loses nothing: it has the messages that only 1128 has, and further fields after the last that 1122
	// knows. Those who read 1122 skip both. Replays are written in it, and two of us change to it by saying Fluent.
	Full
)

// Version is the protocol that a client tries first, and that every release of ours speaks.
const Version = 1122

const version1128 = 1128

// DialectOf returns the dialect of a protocol number, if we speak it.
func DialectOf(version int) (d Dialect, spoken bool) {
	if version == version1128 {
		return Protocol1128, true
	}
	return Protocol1122, version == Version
}

// Version returns the protocol's number.
func (d Dialect) Version() int {
	if d == Protocol1128 {
		return version1128
	}
	return Version
}

// Release returns what the NetPanzer that speaks d calls itself.
func (d Dialect) Release() string {
	if d == Protocol1128 {
		return "0.9.0"
	}
	return "0.8.7"
}

// Other returns the protocol of the other NetPanzer.
func (d Dialect) Other() Dialect {
	if d == Protocol1128 {
		return Protocol1122
	}
	return Protocol1128
}

// Lacks returns what a client that speaks d cannot follow.
func (d Dialect) Lacks() rules.Features {
	return [...]rules.Features{
		Protocol1122: rules.FeatureSpeed | rules.FeatureQuickEast, Protocol1128: rules.FeatureRadar, Full: 0,
	}[d]
}

// MindsRhythm reports whether NetPanzer's server drops a client whose orders come in an even, quick rhythm.
func (d Dialect) MindsRhythm() bool { return d != Protocol1128 }

// MindsBursts reports whether it drops one for long frames that closely follow other frames.
func (d Dialect) MindsBursts() bool { return d == Protocol1128 }

// Carries reports whether d has any way to write m.
func (d Dialect) Carries(m Message) bool {
	if _, isFluent := m.(*Fluent); isFluent {
		return d != Protocol1128
	}
	_, isNew := m.(newMessage)
	return !isNew || d != Protocol1122
}

// Append appends m's bytes, without a length, to buffer. The dialect must carry m.
func (d Dialect) Append(buffer []byte, m Message) []byte {
	code := d.codeOf(m)
	c := codec{dialect: d, code: code, bytes: append(buffer, code.class(), code.id())}
	m.fields(&c)
	return c.bytes
}

// AppendFrame appends m's length and bytes to buffer, or nothing if d does not carry m.
func (d Dialect) AppendFrame(buffer []byte, m Message) []byte {
	if !d.Carries(m) {
		return buffer
	}
	start := len(buffer)
	buffer = d.Append(append(buffer, 0, 0), m)
	binary.LittleEndian.PutUint16(buffer[start:], uint16(len(buffer)-start-lengthSize))
	return buffer
}

// Decode reads one message and keeps no reference to bytes. Bytes after the last field are ignored, which leaves room to grow.
// Protocol1122 is read as Full, since a peer changes from one to the other without a mark.
func (d Dialect) Decode(bytes []byte) (Message, error) {
	if err := checkSize(len(bytes)); err != nil {
		return nil, err
	}
	if d == Protocol1122 {
		d = Full
	}
	c := codec{dialect: d, code: code(binary.BigEndian.Uint16(bytes)), bytes: bytes[2:], reading: true}
	m := d.blank(c.code)
	if m == nil {
		return nil, fmt.Errorf("%w %d/%d", ErrUnknown, bytes[0], bytes[1])
	}
	if m.fields(&c); c.fault != "" {
		return nil, fmt.Errorf("%w %d/%d: %s", ErrMalformed, bytes[0], bytes[1], c.fault)
	}
	return m, nil
}

// SameName reports whether some client would show two players' names alike, but for letter case.
func SameName(a, b string) bool {
	old, newer := codec{dialect: Protocol1122}, codec{dialect: Protocol1128}
	return bytes.EqualFold(newer.encode(a, NameRoom), newer.encode(b, NameRoom)) ||
		strings.EqualFold(old.decode(old.encode(a, len(a))), old.decode(old.encode(b, len(b))))
}
