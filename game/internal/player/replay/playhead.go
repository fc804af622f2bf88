package replay

import (
	"encoding/binary"
	"errors"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

// Playhead is a place in a replay, and the world there.
type Playhead struct {
	World *world.World // the same pointer after a seek

	replay        *Replay
	chunk, offset int // where the next tick begins in the stream
}

// At returns a new playhead, on the tick of the game that is nearest to the given one.
func (r *Replay) At(tick unit.Tick) *Playhead {
	p := r.keyframes.before(tick).clone()
	p.Seek(tick)
	return p
}

func (p *Playhead) clone() *Playhead {
	clone := *p
	clone.World = p.World.Clone()
	return &clone
}

// Step plays one tick, and reports whether there was one left.
func (p *Playhead) Step() bool {
	if p.World.Tick >= p.replay.End {
		return false
	}
	if p.offset == len(p.replay.stream[p.chunk]) {
		p.chunk, p.offset = p.chunk+1, 0
	}
	return p.playTick() == nil // Load has played every tick up to End, so this one does too
}

// Seek goes to the tick of the game that is nearest to the given one. The world is then as if it had been played up to there.
func (p *Playhead) Seek(tick unit.Tick) {
	tick = min(max(tick, p.replay.Start), p.replay.End)
	if key := p.replay.keyframes.before(tick); tick < p.World.Tick || key.World.Tick > p.World.Tick {
		*p.World, p.chunk, p.offset = *key.World.Clone(), key.chunk, key.offset
	}
	for more := true; more && p.World.Tick < tick; {
		more = p.Step()
	}
}

var errUnfinished = errors.New("a tick has no end")

func (p *Playhead) playTick() error {
	const sizeSize = 2
	p.World.Step()
	for {
		rest := p.replay.stream[p.chunk][p.offset:]
		if len(rest) < sizeSize {
			return errUnfinished
		}
		size := int(binary.LittleEndian.Uint16(rest))
		if sizeSize+size > len(rest) {
			return errUnfinished
		}
		if p.offset += sizeSize + size; size == 0 {
			return nil
		}
		message, err := wire.Decode(rest[sizeSize : sizeSize+size])
		if _, isCycle := message.(*wire.CycleMap); isCycle {
			p.World.LoadLevelsWith(p.replay.maps.at(p.World.Tick))
		}
		if err == nil {
			err = p.World.Apply(message)
		}
		if err != nil && !errors.Is(err, wire.ErrUnknown) {
			return err
		}
	}
}
