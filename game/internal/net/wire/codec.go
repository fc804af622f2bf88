package wire

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/panzer8/panzer8/game/terrain"
)

// codec moves fields into bytes or out of them. Writing never stores into a field, since messages are shared.
type codec struct {
	dialect Dialect
	code    code
	bytes   []byte // what is written so far, or what is left to read
	reading bool
	fault   string // the first thing found wrong while reading
}

// require records a fault of the message being read, unless ok.
func (c *codec) require(ok bool, fault string) {
	if !ok && c.fault == "" {
		c.fault = fault
	}
}

// more reports whether there are bytes left to read.
func (c *codec) more() bool { return len(c.bytes) > 0 && c.fault == "" }

func (c *codec) is1128() bool { return c.dialect == Protocol1128 }

// tail reports whether to visit the fields that Full puts after the last one of 1122.
func (c *codec) tail() bool { return c.dialect == Full && (!c.reading || c.more()) }

// extraTail is tail for an extra, whose fields are the same in Full and in 1128.
func (c *codec) extraTail() bool { return c.dialect != Protocol1122 && (!c.reading || c.more()) }

// take consumes size bytes, or returns none if the message ends before them.
func (c *codec) take(size int) []byte {
	if size > len(c.bytes) {
		c.require(false, fmt.Sprintf("%d bytes too short", size-len(c.bytes)))
		return nil
	}
	taken := c.bytes[:size]
	c.bytes = c.bytes[size:]
	return taken
}

type integer interface {
	~int | ~int8 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// number visits a little-endian integer of size bytes.
func number[T integer](c *codec, field *T, size int, signed bool) {
	if !c.reading {
		for i := range size {
			c.bytes = append(c.bytes, byte(int64(*field)>>(8*i)))
		}
		return
	}
	var value int64
	for i, b := range c.take(size) {
		value |= int64(b) << (8 * i)
	}
	if unused := 64 - 8*size; signed {
		value = value << unused >> unused
	}
	*field = T(value)
}

func u8[T integer](c *codec, field *T)  { number(c, field, 1, false) }
func u16[T integer](c *codec, field *T) { number(c, field, 2, false) }
func u32[T integer](c *codec, field *T) { number(c, field, 4, false) }
func i8[T integer](c *codec, field *T)  { number(c, field, 1, true) }
func i16[T integer](c *codec, field *T) { number(c, field, 2, true) }
func i32[T integer](c *codec, field *T) { number(c, field, 4, true) }
func i64[T integer](c *codec, field *T) { number(c, field, 8, true) }

// store sets a field that was read in another form than it is kept in.
func store[T comparable](c *codec, field *T, value T) {
	if c.reading {
		*field = value
	}
}

func (c *codec) flag(field *bool) {
	var value uint8
	if *field {
		value = 1
	}
	u8(c, &value)
	store(c, field, value != 0)
}

func (c *codec) float(field *float32) {
	bits := math.Float32bits(*field)
	u32(c, &bits)
	store(c, field, math.Float32frombits(bits))
}

func (c *codec) tile(field *terrain.Tile) {
	i32(c, &field.X)
	i32(c, &field.Y)
}

func (c *codec) pixel(field *terrain.Pixel) {
	i32(c, &field.X)
	i32(c, &field.Y)
}

func (c *codec) raw(field []byte) {
	if c.reading {
		copy(field, c.take(len(field)))
	} else {
		c.bytes = append(c.bytes, field...)
	}
}

// unused visits bytes that are written as zeros and never read.
func (c *codec) unused(size int) { c.raw(make([]byte, size)) }

// fixedText visits size bytes of text that ends at a NUL. Longer text is cut, both ways.
func (c *codec) fixedText(field *string, size int) {
	buffer := make([]byte, size)
	copy(buffer[:size-1], c.encode(*field, size-1))
	c.raw(buffer)
	text, _, _ := bytes.Cut(buffer[:size-1], []byte{0})
	store(c, field, c.decode(text))
}

// countedText visits a u16 length and that much text.
func (c *codec) countedText(field *string) {
	text := c.encode(*field, math.MaxUint16)
	size := len(text)
	u16(c, &size)
	if c.reading {
		*field = c.decode(c.take(size))
	} else {
		c.raw(text)
	}
}

// trailingText visits text that runs to the end of the message. Text that would not fit a frame is cut.
func (c *codec) trailingText(field *string) {
	if c.reading {
		*field = c.decode(c.take(len(c.bytes)))
		return
	}
	const room = MaxMessageSize - 4 // no message has more than four bytes before its text
	c.raw(c.encode(*field, room))
}

// encode returns the bytes of as many whole characters as there is room for. One that Latin-1 lacks becomes a question mark.
func (c *codec) encode(text string, room int) []byte {
	encoded := make([]byte, 0, len(text))
	for _, r := range text {
		before := len(encoded)
		switch {
		case c.is1128():
			encoded = utf8.AppendRune(encoded, r)
		case r > unicode.MaxLatin1:
			encoded = append(encoded, '?')
		default:
			encoded = append(encoded, byte(r))
		}
		if len(encoded) > room {
			return encoded[:before]
		}
	}
	return encoded
}

func (c *codec) decode(text []byte) string {
	if c.is1128() {
		return strings.ToValidUTF8(string(text), "?")
	}
	decoded, _ := charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a character, so this cannot fail
	return string(decoded)
}
