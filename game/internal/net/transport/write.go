package transport

import (
	"errors"
	"net"
	"os"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// NetPanzer empties its socket into a ring of 200 frames once a loop, and loses all 200 if the ring fills up. At this pace
// it may stall for a third of a second. It is known to stall while it loads the sprites of a Profile, once for each style.
const (
	pacedFrames   = 10
	pacedInterval = 20 * time.Millisecond
	profileStall  = 80 * time.Millisecond
)

// For everybody else, a short pause gathers the messages of one tick into few packets.
const (
	gatheredFrames = 128
	gatherInterval = time.Millisecond
)

func (c *Conn) write() {
	var (
		frames  []byte
		wroteAt time.Time
	)
	for {
		closing := c.isClosing() // asked first, so that nothing can be queued behind the last batch
		batch := c.nextBatch()
		if len(batch) == 0 {
			if closing {
				c.hangUp()
				return
			}
			select {
			case <-c.queued:
				c.pause(gatherInterval)
			case <-c.closing:
			case <-c.alive.Done():
				return
			}
			continue
		}
		if c.needsSilence(batch[0]) {
			c.pause(silence - time.Since(wroteAt))
		}
		// Whole frames in one write: NetPanzer's server runs its flood checks again for each fragment.
		frames = frames[:0]
		for _, m := range batch {
			frames = c.stream.AppendFrame(frames, m)
			c.pinger.wrote(m)
			if setup, ok := m.(*wire.GameSetup); ok {
				c.styles = len(setup.UnitStyles.Names())
			}
		}
		if err := c.writeAll(frames); err != nil {
			c.giveUp(err)
			return
		}
		wroteAt = time.Now()
		c.restAfter(batch)
	}
}

// nextBatch takes the messages for one write.
func (c *Conn) nextBatch() (batch []wire.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	size := min(len(c.outbox), gatheredFrames)
	if !c.ours.Load() {
		for i := 1; i < size; i++ {
			// NetPanzer's client counts on reading the end of its join together with the state before it.
			full := i >= pacedFrames && !is[*wire.Progress](c.outbox[i])
			if full || is[*wire.Profile](c.outbox[i-1]) || c.needsSilence(c.outbox[i]) {
				size = i
			}
		}
	}
	batch, c.outbox = c.outbox[:size], c.outbox[size:]
	return batch
}

// restAfter gives NetPanzer the time to take in a write. During a join it asks for each next Profile, which ends the wait.
func (c *Conn) restAfter(batch []wire.Message) {
	switch {
	case c.ours.Load():
	case !is[*wire.Profile](batch[len(batch)-1]):
		c.pause(pacedInterval * time.Duration(len(batch)) / pacedFrames)
	default:
		select {
		case <-time.After(profileStall * time.Duration(max(c.styles, 1))):
		case <-c.earlyEnd():
		case <-c.alive.Done():
		}
	}
}

// earlyEnd returns nil unless a Profile is next, since a stream of other frames must not begin while the peer may be loading.
func (c *Conn) earlyEnd() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.outbox) > 0 && is[*wire.Profile](c.outbox[0]) {
		return c.loaded
	}
	return nil
}

func (c *Conn) writeAll(frames []byte) error {
	if err := c.socket.SetWriteDeadline(time.Now().Add(writeWait)); err != nil {
		return err
	}
	_, err := c.socket.Write(frames)
	return err
}

// giveUp ends the connection after a failed write. If the peer has hung up, its last words are read first.
func (c *Conn) giveUp(err error) {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		c.end(ErrTooSlow)
	}
	c.pause(closeWait)
	c.end(err)
}

// hangUp tells the peer that nothing more will come. The reader ends the connection when the peer has hung up too.
func (c *Conn) hangUp() {
	if tcp, ok := c.socket.(*net.TCPConn); !ok || tcp.CloseWrite() != nil {
		c.end(net.ErrClosed)
	}
}
