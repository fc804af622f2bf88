package replay

import (
	"unsafe"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	keyframeGap    = 10 * unit.Second
	keyframeBudget = 64 << 20 // bytes
)

// keyframes are evenly spaced copies of the world to seek from, beginning at tick 0. They thin out to stay within their budget.
type keyframes struct {
	heads     []*Playhead
	doublings int // of the gap
	bytes     int
}

func (k *keyframes) gap() unit.Tick { return keyframeGap << k.doublings }

// offer is given the playhead after every tick.
func (k *keyframes) offer(p *Playhead) {
	if p.World.Tick%k.gap() != 0 {
		return
	}
	key := p.clone()
	key.World.Events = nil
	k.heads, k.bytes = append(k.heads, key), k.bytes+weigh(key.World)
	for k.bytes > keyframeBudget {
		k.heads, k.doublings, k.bytes = everyOther(k.heads), k.doublings+1, 0
		for _, kept := range k.heads {
			k.bytes += weigh(kept.World)
		}
	}
}

// before returns the last keyframe before a tick, not on it: playing the tick gives back its events.
func (k *keyframes) before(tick unit.Tick) *Playhead {
	return k.heads[min(int(max(tick-1, 0)/k.gap()), len(k.heads)-1)]
}

func everyOther[T any](all []T) []T {
	kept := make([]T, 0, cap(all))
	for i := 0; i < len(all); i += 2 {
		kept = append(kept, all[i])
	}
	return kept
}

func weigh(w *world.World) int {
	const profileText = 512 // at most; clones share it, but a stream may send new profiles for each
	return int(unsafe.Sizeof(*w)) + bytesOf(w.Units) + bytesOf(w.Shots) + bytesOf(w.Players) + bytesOf(w.Outposts) +
		bytesOf(w.PowerUps) + bytesOf(w.Profiles) + profileText*len(w.Profiles)
}

func bytesOf[T any](items []T) int {
	var item T
	return cap(items) * int(unsafe.Sizeof(item))
}
