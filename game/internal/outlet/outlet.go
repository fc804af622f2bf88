// Package outlet carries lines of text to a stream that nobody may be reading, such as standard error, without making the
// game wait.
package outlet

import (
	"bytes"
	"io"
	"log/slog"
	"sync"
	"time"
	"unicode"
)

const (
	backlog  = 4 << 20     // bytes; more are dropped
	patience = time.Second // at the end, for each line
)

// Outlet is an io.Writer that never blocks, for any number of goroutines. What does not fit its backlog is dropped, and
// a line in its place says how much. Control characters are left out, so that a stranger's text cannot steer a terminal.
type Outlet struct {
	mu      sync.Mutex
	changed sync.Cond
	waiting []entry
	size    int // bytes that wait
	closed  bool

	wrote, done chan struct{}
}

type entry struct {
	text    []byte
	dropped int // lines, behind this one
}

// New starts an outlet. Close it in the end.
func New(stream io.Writer) *Outlet {
	o := &Outlet{wrote: make(chan struct{}, 1), done: make(chan struct{})}
	o.changed.L = &o.mu
	go o.run(stream)
	return o
}

// Write takes whole lines, and never fails.
func (o *Outlet) Write(lines []byte) (int, error) {
	text := bytes.Map(plain, lines)
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.size+len(text) > backlog && len(o.waiting) > 0 {
		o.waiting[len(o.waiting)-1].dropped += bytes.Count(text, []byte{'\n'})
	} else if !o.closed {
		o.waiting, o.size = append(o.waiting, entry{text: text}), o.size+len(text)
		o.changed.Signal()
	}
	return len(lines), nil
}

func plain(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return -1
	}
	return r
}

func (o *Outlet) run(stream io.Writer) {
	defer close(o.done)
	notices := slog.New(slog.NewTextHandler(stream, nil))
	for next, more := o.take(); more; next, more = o.take() {
		_, _ = stream.Write(next.text) // there is nowhere left to report a failure to
		if next.dropped > 0 {
			notices.Warn("lines were dropped, since nobody read them in time", "count", next.dropped)
		}
		select {
		case o.wrote <- struct{}{}:
		default:
		}
	}
}

func (o *Outlet) take() (next entry, more bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.waiting) == 0 {
		if o.closed {
			return entry{}, false
		}
		o.changed.Wait()
	}
	next, o.waiting = o.waiting[0], o.waiting[1:]
	o.size -= len(next.text)
	return next, true
}

// Close waits until all is written, or the stream has taken nothing for a second.
func (o *Outlet) Close() {
	o.mu.Lock()
	o.closed = true
	o.changed.Signal()
	o.mu.Unlock()
	for {
		select {
		case <-o.wrote:
		case <-o.done:
			return
		case <-time.After(patience):
			return
		}
	}
}
