// Package wire holds the messages of NetPanzer's protocols 1122 and 1128, and their bytes in each [Dialect]. No other
// package knows an id or a layout.
//
// A frame is a little-endian u16 length and one message of 2 to 510 bytes. A message is a class, an id and unpadded
// little-endian fields. Text is Latin-1 in 1122, and UTF-8 in 1128 and here.
//
// Messages are passed as pointers, and nobody changes one after it is sent: in one process, all clients share it.
package wire

import (
	"errors"
	"fmt"
)

// The sizes that a message may have, in bytes.
const (
	minMessageSize = 2
	MaxMessageSize = 510
)

// lengthSize is the size of the number that a frame begins with.
const lengthSize = 2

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

// Append is that of the dialect Full.
func Append(buffer []byte, m Message) []byte { return Full.Append(buffer, m) }

// AppendFrame is that of the dialect Full.
func AppendFrame(buffer []byte, m Message) []byte { return Full.AppendFrame(buffer, m) }

// Decode is that of the dialect Full.
func Decode(bytes []byte) (Message, error) { return Full.Decode(bytes) }

func checkSize(size int) error {
	if size < minMessageSize || size > MaxMessageSize {
		return fmt.Errorf("%w: length %d is outside %d to %d", ErrMalformed, size, minMessageSize, MaxMessageSize)
	}
	return nil
}
