package transport

import (
	"errors"
	"net"
	"os"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// NetPanzer empties its socket into a ring of 200 frames once a loop, and loses all 200 if the ring fills up. At this pace
// it may stall for a third of a second. It is known to stall while it loads the sprites of a Profile.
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
	var frames []byte
	for {
		closing := c.isClosing() // asked first, so that nothing can be queued behind the last batch
		batch, rest := c.nextBatch()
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
		// Whole frames in one write: NetPanzer's server runs its flood checks again for each fragment.
		frames = frames[:0]
		for _, m := range batch {
			frames = wire.AppendFrame(frames, m)
		}
		if err := c.writeAll(frames); err != nil {
			c.giveUp(err)
			return
		}
		c.pause(rest)
	}
}

// nextBatch takes the messages for one write, and says how long to rest after it.
func (c *Conn) nextBatch() (batch []wire.Message, rest time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	size := min(len(c.outbox), gatheredFrames)
	if !c.ours.Load() {
		size = min(size, pacedFrames)
		rest = pacedInterval * time.Duration(size) / pacedFrames
		if i := slices.IndexFunc(c.outbox[:size], isProfile); i >= 0 {
			size, rest = i+1, profileStall
		}
	}
	batch, c.outbox = c.outbox[:size], c.outbox[size:]
	return batch, rest
}

func isProfile(m wire.Message) bool {
	_, is := m.(*wire.Profile)
	return is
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
