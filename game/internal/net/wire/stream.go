package wire

import (
	"encoding/binary"
	"fmt"
	"io"
	"sync/atomic"
)

// Stream turns the messages of one connection into frames and back. The JoinRequest that passes, either way, settles its
// dialect. One goroutine may read while another writes. The zero value is ready.
type Stream struct {
	dialect atomic.Uint32
	settled atomic.Bool
	// The class and id of each frame are XORed with its direction's key, which a KeyChange or KeyAck sets for those after it.
	readKey, writeKey byte
}

// Dialect returns how messages are written now.
func (s *Stream) Dialect() Dialect { return Dialect(s.dialect.Load()) }

// AppendFrame appends m's frame to buffer, or nothing if the dialect does not carry m.
func (s *Stream) AppendFrame(buffer []byte, m Message) []byte {
	s.settle(m)
	start := len(buffer)
	if buffer = s.Dialect().AppendFrame(buffer, m); len(buffer) > start {
		scramble(buffer[start+lengthSize:], s.writeKey)
		s.writeKey = keyAfter(m, s.writeKey)
	}
	return buffer
}

// ReadFrame reads and decodes the next frame. After an ErrUnknown, r stands at the frame that follows.
func (s *Stream) ReadFrame(r io.Reader) (Message, error) {
	var buffer [MaxMessageSize]byte
	if _, err := io.ReadFull(r, buffer[:lengthSize]); err != nil {
		return nil, err
	}
	size := int(binary.LittleEndian.Uint16(buffer[:]))
	if err := checkSize(size); err != nil {
		return nil, err
	}
	if _, err := io.ReadFull(r, buffer[:size]); err != nil {
		return nil, fmt.Errorf("frame of %d bytes: %w", size, err)
	}
	scramble(buffer[:], s.readKey)
	m, err := s.Dialect().Decode(buffer[:size])
	s.settle(m)
	if _, isFluent := m.(*Fluent); isFluent {
		s.dialect.CompareAndSwap(uint32(Protocol1122), uint32(Full))
	}
	s.readKey = keyAfter(m, s.readKey)
	return m, err
}

func (s *Stream) settle(m Message) {
	if request, ok := m.(*JoinRequest); ok && !s.settled.Swap(true) {
		dialect, _ := request.Dialect()
		s.dialect.Store(uint32(dialect))
	}
}

func scramble(message []byte, key byte) {
	message[0] ^= key
	message[1] ^= key
}

func keyAfter(m Message, key byte) byte {
	switch m := m.(type) {
	case *KeyChange:
		return m.Key
	case *KeyAck:
		return m.Key
	}
	return key
}
