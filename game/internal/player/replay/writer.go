package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"log/slog"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// piece is what a writer is given: a finished chunk, or ticks or a further map to make one of.
type piece struct {
	chunk []byte
	ticks []byte
	last  unit.Tick
	level *terrain.Level
}

// writer compresses a recording and appends it to its files, each chunk in one write, so that a killed process loses none.
type writer struct {
	queue         chan piece
	closing, done chan struct{}
	alarm         alarm

	files    []io.WriteCloser // those that have not failed
	deflated bytes.Buffer
	deflater *flate.Writer

	base    data.Base
	carried map[MapID]bool
}

func startWriter(options Options, level *terrain.Level, header Header) *writer {
	const backlog = 1024 // pieces, which are about a second each
	w := &writer{queue: make(chan piece, backlog), closing: make(chan struct{}), done: make(chan struct{}), alarm: options.alarm()}
	w.base, w.carried = options.Data, map[MapID]bool{}
	keep := options.Settings.Replay.Keep
	named := options.Named.next()
	go func() {
		defer close(w.done)
		w.deflater, _ = flate.NewWriter(&w.deflated, flate.DefaultCompression) // fails only for a wrong level
		// Without ticks, a file would be a poor exchange for the one that it replaces.
		first := append(w.copyOf(level), w.compress(<-w.queue)...)
		if options.Archive != nil {
			w.adopt(options.Archive.create(header, keep, options.Log))
			w.append(first)
		}
		if !named.IsZero() {
			w.adopt(named.Begin(append(opening(header), first...)))
		}
		w.run()
	}()
	return w
}

func (w *writer) adopt(file io.WriteCloser, err error) {
	if err != nil {
		w.alarm.notRecorded(err)
		return
	}
	w.files = append(w.files, file)
}

func (w *writer) append(chunk []byte) {
	w.files = slices.DeleteFunc(w.files, func(file io.WriteCloser) bool {
		_, err := file.Write(chunk)
		if err != nil {
			w.alarm.raise("recording stopped; what was written still plays", slog.Any("error", err))
			_ = file.Close() // the first error is the one to tell
		}
		return err != nil
	})
}

func (w *writer) run() {
	for next := range w.queue {
		if next.ticks != nil && len(w.files) > 0 {
			next.chunk = w.compress(next)
		} else if next.level != nil {
			next.chunk = append(w.copyOf(next.level), jsonChunk(mapChunk, Identify(next.level))...)
		}
		w.append(next.chunk)
		w.rest()
	}
	for _, file := range w.files {
		if err := file.Close(); err != nil {
			w.alarm.raise("the recording may be incomplete", slog.Any("error", err))
		}
	}
}

// copyOf returns the chunk that carries a map, or nil if the file needs none.
func (w *writer) copyOf(level *terrain.Level) []byte {
	id := Identify(level)
	if w.carried[id] {
		return nil
	}
	packed := mapcopy.ForFile(level, w.base)
	if packed == nil {
		return nil
	}
	w.carried[id] = true
	hash := mapcopy.ParseHash(id.Hash)
	return appendChunk(nil, copyChunk, append(hash[:], packed...))
}

// rest lets pieces gather. Waking the writer for each would cost a simulation more than all the rest of recording.
func (w *writer) rest() {
	if len(w.queue) == 0 {
		select {
		case <-w.closing:
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (w *writer) compress(next piece) []byte {
	w.deflated.Reset()
	w.deflated.Write(binary.LittleEndian.AppendUint32(nil, uint32(next.last)))
	_, _ = w.deflater.Write(next.ticks) // writing to memory cannot fail
	_ = w.deflater.Flush()
	return appendChunk(nil, ticksChunk, w.deflated.Bytes())
}

// offer queues a piece, and reports whether there was room. A simulation may outrun a healthy disk, so it waits a little.
func (w *writer) offer(next piece) bool {
	const patience = 2 * time.Second
	select {
	case w.queue <- next:
		return true
	case <-time.After(patience):
		return false
	}
}

// finish waits for the files to be closed, unless the disk hangs.
func (w *writer) finish() {
	const patience = 10 * time.Second
	close(w.queue)
	close(w.closing)
	select {
	case <-w.done:
	case <-time.After(patience):
		w.alarm.raise("the recording may be incomplete: the disk does not answer")
	}
}
