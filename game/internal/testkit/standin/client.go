package standin

import (
	"io"
	"time"
)

// spriteTime is how long the real client is deaf for each style of a Profile.
const spriteTime = 70 * time.Millisecond

// Client is the stand-in's client. It joins, picks a style and a flag, answers keys, and watches.
type Client struct {
	verdict
	server  line
	name    string
	style   byte
	crashes crashes
}

// Join plays through a connection until the server hangs up, or sends what the real client could not take.
func Join(server io.ReadWriteCloser, name string, style byte) *Client {
	c := &Client{server: line{socket: server}, name: name, style: style}
	waiting := make(chan message, ring-1)
	go func() {
		defer close(waiting)
		c.end(c.listen(waiting))
	}()
	go func() {
		defer server.Close()
		c.end(c.run(waiting))
	}()
	return c
}

func (c *Client) listen(waiting chan<- message) error {
	for {
		m, err := c.server.read()
		if err != nil {
			return err
		}
		select {
		case waiting <- m:
		default:
			return faultf("%d frames while it was busy", ring)
		}
	}
}

func (c *Client) run(waiting <-chan message) error {
	request := append(message{2, 0, 0x68, 0x04, 0, 0}, make([]byte, 32)...)
	c.server.write(append(request, 1))
	began := time.Now()
	for m := range waiting {
		if err := c.crashes.hear(time.Since(began), m); err != nil {
			return err
		}
		c.count(m)
		if m.kind() == profile {
			time.Sleep(spriteTime * time.Duration(c.crashes.styles))
			c.crashes.settled = time.Since(began) + 5*time.Second
		}
		if err := c.answer(m); err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) answer(m message) error {
	switch kind := m.kind(); {
	case kind == joinAck && (m[2] != 0 || m.u32(3) != 1128):
		return faultf("refusal %d from version %d", m[2], m.u32(3))
	case kind == startConnect:
		c.server.write(message{2, 5})
	case kind == connectResult:
		settings := append(message{2, 7, 1}, make([]byte, 301)...)
		copy(settings[3:23], c.name)
		c.server.write(settings)
	case kind == gameSetup:
		c.server.write(message{2, 12})
	case kind == profile && !c.crashes.joined:
		c.server.write(message{2, 13})
	case kind == progress && m[2] == stageDone:
		c.server.write(message{3, 8, c.style})
		c.server.write(append(message{3, 2}, make([]byte, 280)...))
	case kind == keyChange:
		c.server.write(append(message{1, 7, m[2]}, c.crashes.slot...))
	}
	return nil
}
