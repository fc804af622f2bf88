package wire

import "io"

// Conn carries messages to and from one peer, in order. No call waits, so a slow peer cannot delay a tick.
type Conn interface {
	// Send queues a message. A failure shows up as an error of Receive.
	Send(Message)
	// Receive returns the next message, or nil if none is waiting.
	// After the last message of a closed connection it returns an error: io.EOF for an orderly close.
	Receive() (Message, error)
	// Close ends the connection. The peer still gets what was sent before.
	Close() error
	// Address returns the peer's host and port, or LocalAddress.
	Address() string
}

// LocalAddress is the address of a peer in the same process.
const LocalAddress = "local"

// Pipe returns the two ends of a connection in memory. Both must be used from one goroutine.
func Pipe() (Conn, Conn) {
	var there, back queue
	return &pipeEnd{in: &back, out: &there}, &pipeEnd{in: &there, out: &back}
}

type queue struct {
	messages []Message
	next     int
	closed   bool
}

type pipeEnd struct{ in, out *queue }

func (p *pipeEnd) Send(m Message) {
	if !p.out.closed {
		p.out.messages = append(p.out.messages, m)
	}
}

func (p *pipeEnd) Receive() (Message, error) {
	in := p.in
	if in.next < len(in.messages) {
		in.next++
		return in.messages[in.next-1], nil
	}
	clear(in.messages)
	in.messages, in.next = in.messages[:0], 0
	if in.closed {
		return nil, io.EOF
	}
	return nil, nil
}

func (p *pipeEnd) Close() error {
	p.in.closed, p.out.closed = true, true
	return nil
}

func (*pipeEnd) Address() string { return LocalAddress }
