package music

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/sound"
)

// fullScale is what a part of level 1 peaks at. It keeps the whole band well under the guns, and far from clipping.
const fullScale = 0.135 * math.MaxInt16

// bus is a frame while voices are being added to it.
type bus struct{ left, right, hall float32 }

// synth turns notes into frames.
type synth struct {
	rate    int
	voices  []voice
	started uint32
	halls   [2]hall
	block   [48]bus
}

func newSynth(rate int) *synth {
	return &synth{rate: rate, halls: [2]hall{newHall(rate, 1), newHall(rate, 1.043)}}
}

// start sounds a note, and holds it for a little less than some frames, so that the next one is heard to begin.
func (s *synth) start(n note, frames int) {
	const concertA, concertHertz, heldShare = 69, 440, 0.92
	level, pan := n.part.level*n.strength, n.part.pan
	s.started++
	s.voices = append(s.voices, voice{
		instrument: n.part.instrument, left: level * min(1-pan, 1), right: level * min(1+pan, 1),
		cycles: float32(concertHertz*math.Exp2(float64(n.pitch-concertA)/float64(octave))) / float32(s.rate),
		held:   heldShare * float32(frames) / float32(s.rate), hiss: s.started * 2654435761,
	})
}

func (s *synth) releaseAll() {
	for i := range s.voices {
		s.voices[i].held = 0
	}
}

func (s *synth) mix(out []sound.Frame) {
	for frames := range slices.Chunk(out, len(s.block)) {
		block := s.block[:len(frames)]
		clear(block)
		for i := range s.voices {
			s.voices[i].addTo(block, s.rate)
		}
		for i, b := range block {
			frames[i] = sound.Frame{Left: sample(b.left + s.halls[0].answer(b.hall)), Right: sample(b.right + s.halls[1].answer(b.hall))}
		}
	}
	s.voices = slices.DeleteFunc(s.voices, func(v voice) bool { return v.silent() })
}

func sample(level float32) int16 {
	return int16(min(max(int32(level*fullScale), -math.MaxInt16), math.MaxInt16))
}
