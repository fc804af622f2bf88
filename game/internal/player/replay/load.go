package replay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// These bound the time that loading takes. Work counts each unit and shot once for each tick.
const (
	mostWork int64 = 1 << 32
	tickWork       = 4 // what an empty tick costs

	// A recorder ends a chunk each second. Ticks beyond that can be packed a thousand to a byte, so the file must earn them.
	packedWork        = 1 << 25
	packedWorkPerByte = 256
)

// loader plays a file through for the first time.
type loader struct {
	replay   *Replay
	chunks   *reader
	inflater inflater
	head     Playhead
	survey   survey
	work     int64
	packed   int64 // the part of work that was for ticks beyond the first second of a chunk
}

// Load reads a replay. Whatever is wrong after the game's first tick only ends it early, and becomes its Fault.
func Load(ctx context.Context, source io.Reader, data Data) (*Replay, error) {
	chunks, header, err := newReader(source)
	if err != nil {
		return nil, err
	}
	r := &Replay{Header: header, maps: newMaps(data, header.Origin())}
	l := &loader{replay: r, chunks: chunks, head: Playhead{World: world.New(r.maps.at(1)), replay: r}}
	r.keyframes.offer(&l.head)

	err = l.readAll(ctx)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case r.Start == 0 && err == nil:
		return nil, fmt.Errorf("%w: it holds no game", ErrDamaged)
	case r.Start == 0:
		return nil, err
	case err != nil:
		r.Fault = fmt.Errorf("%w; it plays up to %s (tick %d)", err, Clock(r.End), r.End)
	}
	r.History = l.survey.finish()
	return r, nil
}

func (l *loader) readAll(ctx context.Context) error {
	maps := l.replay.maps
	for ctx.Err() == nil {
		kind, body, err := l.chunks.next()
		if err == nil && kind != copyChunk && maps.editions == nil {
			err = maps.require(l.replay.Map, 0)
		}
		switch {
		case err != nil || kind == endChunk:
			return err
		case kind == ticksChunk:
			err = l.playTicks(ctx, body)
		case kind == copyChunk:
			maps.copy = slices.Clone(body)
		case kind == mapChunk:
			var id MapID
			if err = decodeJSON(l.chunks, body, &id); err == nil {
				err = maps.require(id, l.head.World.Tick)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) playTicks(ctx context.Context, body []byte) error {
	r, w := l.replay, l.head.World
	last, deflated, err := l.chunks.splitTicks(body, w.Tick)
	if err != nil {
		return err
	}
	ticks, err := l.inflater.inflate(deflated)
	if errors.Is(err, ErrTooLarge) {
		return err
	} else if err != nil {
		return l.chunks.damaged(err.Error())
	}
	r.stream = append(r.stream, slices.Clone(ticks))
	l.head.chunk, l.head.offset = len(r.stream)-1, 0

	for first := w.Tick; w.Tick < last && ctx.Err() == nil; {
		if err := l.head.playTick(); errors.Is(err, ErrMap) {
			return err
		} else if err != nil {
			return l.chunks.damaged(err.Error())
		}
		if err := l.charge(w, w.Tick-first > unit.Second); err != nil {
			return err
		}
		l.accept(w)
	}
	if l.head.offset < len(ticks) {
		return l.chunks.damaged("it holds more ticks than it says")
	}
	return nil
}

func (l *loader) charge(w *world.World, packed bool) error {
	work := int64(len(w.Units) + len(w.Shots))
	if l.work += work; packed {
		l.packed += work + tickWork
	}
	switch {
	case l.work > mostWork:
		return fmt.Errorf("%w: it has too many units for its length", ErrTooLarge)
	case l.packed > packedWork+packedWorkPerByte*l.chunks.end:
		return fmt.Errorf("%w: it lasts far longer than a recording of its size can", ErrTooLarge)
	}
	return nil
}

// accept adds a tick that has played without a fault.
func (l *loader) accept(w *world.World) {
	r := l.replay
	r.End = w.Tick
	r.keyframes.offer(&l.head)
	if r.Start == 0 && w.Phase != world.Joining {
		r.Start = w.Tick
	}
	if r.Start != 0 {
		l.survey.observe(w)
	}
}
