package wire

import (
	"errors"
	"slices"
)

// Multi carries several messages in one frame. It may be empty, and never holds another Multi.
type Multi struct{ Items []Message }

func (m *Multi) fields(c *codec) {
	for _, item := range m.Items {
		c.bytes = c.dialect.AppendFrame(c.bytes, item)
	}
	for c.reading && c.more() {
		var size int
		u16(c, &size)
		bytes := c.take(size)
		c.require(!slices.Equal(bytes[:min(len(bytes), 2)], []byte{0, 0}), "a Multi inside a Multi")
		if c.fault != "" {
			return
		}
		switch item, err := c.dialect.Decode(bytes); {
		case err == nil:
			m.Items = append(m.Items, item)
		case !errors.Is(err, ErrUnknown):
			c.require(false, err.Error())
		}
	}
}

// Batch is that of the dialect Full. Its Multis fit a frame in 1122 too, and in 1128 unless units have Figures.
func Batch(messages []Message) []Message { return Full.Batch(messages) }

// Batch packs messages, in order, into as few Multis as will hold them.
// NetPanzer loses the length of what it unpacks, so never batch Opcodes, Profile or chat.
func (d Dialect) Batch(messages []Message) []Message {
	var (
		batches []Message
		current *Multi
		room    int
		frame   []byte
	)
	for _, m := range messages {
		if frame = d.AppendFrame(frame[:0], m); len(frame) > room || current == nil {
			current, room = &Multi{}, MaxMessageSize-minMessageSize
			batches = append(batches, current)
		}
		current.Items = append(current.Items, m)
		room -= len(frame)
	}
	return batches
}

// Unbatch returns the messages that m stands for: a Multi's items, or m alone.
func Unbatch(m Message) []Message {
	if multi, ok := m.(*Multi); ok {
		return multi.Items
	}
	return []Message{m}
}
