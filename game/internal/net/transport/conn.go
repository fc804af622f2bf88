// Package transport carries the protocol over TCP. Each connection has a reading and a writing goroutine with a bounded queue
// on either side, so that the game never waits for a peer.
package transport

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

const (
	inboxSize  = 512    // frames; beyond that the peer waits
	outboxSize = 16_384 // frames; beyond that the peer is dropped
	writeWait  = 30 * time.Second
	closeWait  = 2 * time.Second

	skippedPerSecond = 500              // unknown frames, which reach nobody who could count them
	longestFlood     = 15 * time.Second // of more than that
)

// ErrTooSlow is what Receive returns when the peer stopped reading what we send.
var ErrTooSlow = errors.New("the peer does not keep up")

// ErrFlood is what Receive returns when the peer keeps sending more unknown frames than we skip.
var ErrFlood = errors.New("flooding with unknown messages")

// Conn is a [wire.Conn] over a socket. Its methods may be called from any goroutine.
type Conn struct {
	socket net.Conn
	stream wire.Stream
	pinger pinger
	inbox  chan wire.Message
	ours   atomic.Bool // the peer has sent one of our extras, so it is not NetPanzer

	mu      sync.Mutex
	outbox  []wire.Message
	queued  chan struct{} // wakes the writer
	loaded  chan struct{} // tells it that the peer is done with a Profile
	closing chan struct{}
	styles  int // in which the peer loads each Profile; the writer's own

	alive context.Context // ends with the socket, and holds the cause
	end   context.CancelCauseFunc
}

// NewConn takes over a socket.
func NewConn(socket net.Conn) *Conn {
	c := &Conn{
		socket:  socket,
		inbox:   make(chan wire.Message, inboxSize),
		queued:  make(chan struct{}, 1),
		loaded:  make(chan struct{}, 1),
		closing: make(chan struct{}),
	}
	c.alive, c.end = context.WithCancelCause(context.Background())
	context.AfterFunc(c.alive, func() { socket.Close() })
	go func() {
		c.end(c.read())
		close(c.inbox)
	}()
	go c.write()
	return c
}

// Send queues a message.
func (c *Conn) Send(m wire.Message) { c.send(m, false) }

func (c *Conn) send(m wire.Message, urgent bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.isClosing() || c.alive.Err() != nil:
	case len(c.outbox) >= outboxSize:
		c.outbox = nil
		c.end(ErrTooSlow)
	case urgent:
		c.outbox = slices.Insert(c.outbox, 0, m)
	default:
		c.enqueue(m)
	}
	signal(c.queued)
}

func signal(listener chan<- struct{}) {
	select {
	case listener <- struct{}{}:
	default:
	}
}

// Receive returns the next message, or nil if none is waiting. After the last one it returns why the connection ended.
func (c *Conn) Receive() (wire.Message, error) {
	select {
	case m, open := <-c.inbox:
		if !open {
			return nil, context.Cause(c.alive)
		}
		return m, nil
	default:
		return nil, nil
	}
}

// Close returns at once. What is queued is still sent, for two seconds at most.
func (c *Conn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.isClosing() {
		close(c.closing)
		timer := time.AfterFunc(closeWait, func() { c.end(io.EOF) })
		context.AfterFunc(c.alive, func() { timer.Stop() })
	}
	return nil
}

// Done is closed when the connection has ended. Wait for it after Close, if the program is about to exit.
func (c *Conn) Done() <-chan struct{} { return c.alive.Done() }

// Address returns the peer's IP:PORT.
func (c *Conn) Address() string { return c.socket.RemoteAddr().String() }

func (c *Conn) isClosing() bool {
	select {
	case <-c.closing:
		return true
	default:
		return false
	}
}

func (c *Conn) read() error {
	socket := &gauge{Reader: c.socket}
	frames := bufio.NewReader(socket)
	skipping := rate.NewLimiter(skippedPerSecond, skippedPerSecond)
	var calm time.Time // when the peer was last well within that limit
	var watch pulseWatch
	for c.alive.Err() == nil {
		_ = c.socket.SetReadDeadline(watch.deadline()) // fails only on a closed socket, as the read then does
		m, err := c.stream.ReadFrame(frames)
		if answer := c.pinger.heard(m, socket.emptied && frames.Buffered() == 0); answer != nil {
			c.send(answer, true)
		}
		if errors.Is(err, wire.ErrUnknown) {
			if skipping.Tokens() > skippedPerSecond/2 {
				calm = time.Now()
			} else if time.Since(calm) > longestFlood && !c.isClosing() {
				return ErrFlood
			}
			c.pause(skipping.Reserve().Delay())
			continue
		}
		if err != nil {
			return err
		}
		watch.hear(m)
		if wire.IsExtra(m) {
			c.ours.Store(true)
		} else if is[*wire.NextProfile](m) {
			signal(c.loaded)
		}
		select {
		case c.inbox <- m:
		case <-c.closing: // read on, since closing a socket with unread data would destroy our last words
			c.pause(skipping.Reserve().Delay())
		case <-c.alive.Done():
		}
	}
	return nil
}

func (c *Conn) pause(duration time.Duration) {
	if duration > 0 {
		select {
		case <-time.After(duration):
		case <-c.alive.Done():
		}
	}
}
