// Package wire holds the messages of NetPanzer's protocol 1122 and their bytes. No other package knows an id or a layout.
//
// A frame is a little-endian u16 length and one message of 2 to 510 bytes. A message is a class, an id and unpadded
// little-endian fields. Text is Latin-1 on the wire and UTF-8 here.
//
// Messages are passed as pointers, and nobody changes one after it is sent: in one process, all clients share it.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// Version is the protocol that NetPanzer 0.8.7 speaks.
const Version = 1122

// The sizes that a message may have, in bytes.
const (
	minMessageSize = 2
	MaxMessageSize = 510
)

var (
	// ErrMalformed marks bytes that break the protocol. The connection cannot go on.
	ErrMalformed = errors.New("malformed message")
	// ErrUnknown marks a message of a class or id that we do not know. The protocol says to skip it.
	ErrUnknown = errors.New("unknown message")
)

// Message is a pointer to one of this package's message types.
type Message interface {
	code() code
	// fields visits the body in wire order. The same visit reads and writes, so the two cannot differ.
	fields(c *codec)
}

// Append appends m's bytes, without a length, to buffer.
func Append(buffer []byte, m Message) []byte {
	c := codec{bytes: append(buffer, m.code().class(), m.code().id())}
	m.fields(&c)
	return c.bytes
}

// AppendFrame appends m's length and bytes to buffer.
func AppendFrame(buffer []byte, m Message) []byte {
	start := len(buffer)
	buffer = Append(append(buffer, 0, 0), m)
	binary.LittleEndian.PutUint16(buffer[start:], uint16(len(buffer)-start-2))
	return buffer
}

// Decode reads one message and keeps no reference to bytes. Bytes after the last field are ignored, which leaves room to grow.
func Decode(bytes []byte) (Message, error) {
	if err := checkSize(len(bytes)); err != nil {
		return nil, err
	}
	m := blank(code(binary.BigEndian.Uint16(bytes)))
	if m == nil {
		return nil, fmt.Errorf("%w %d/%d", ErrUnknown, bytes[0], bytes[1])
	}
	c := codec{bytes: bytes[2:], reading: true}
	if m.fields(&c); c.fault != "" {
		return nil, fmt.Errorf("%w %d/%d: %s", ErrMalformed, bytes[0], bytes[1], c.fault)
	}
	return m, nil
}

// ReadFrame reads and decodes the next frame. After an ErrUnknown, r stands at the frame that follows.
func ReadFrame(r io.Reader) (Message, error) {
	var buffer [MaxMessageSize]byte
	if _, err := io.ReadFull(r, buffer[:2]); err != nil {
		return nil, err
	}
	size := int(binary.LittleEndian.Uint16(buffer[:]))
	if err := checkSize(size); err != nil {
		return nil, err
	}
	if _, err := io.ReadFull(r, buffer[:size]); err != nil {
		return nil, fmt.Errorf("frame of %d bytes: %w", size, err)
	}
	return Decode(buffer[:size])
}

func checkSize(size int) error {
	if size < minMessageSize || size > MaxMessageSize {
		return fmt.Errorf("%w: length %d is outside %d to %d", ErrMalformed, size, minMessageSize, MaxMessageSize)
	}
	return nil
}
