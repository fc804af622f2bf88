package sound

import "slices"

// Voice is a handle on a clip that was started. Once the clip has ended, and for the zero Voice, its methods do nothing.
type Voice struct {
	mixer *Mixer
	id    uint64
}

// Playing reports whether the clip has neither ended nor been stopped or dropped.
func (v Voice) Playing() (playing bool) {
	v.change(func(*voice) { playing = true })
	return playing
}

// Stop ends the clip.
func (v Voice) Stop() { v.change(func(playing *voice) { playing.clip = nil }) }

// Set changes the volume and the pan.
func (v Voice) Set(volume, pan float64) {
	v.change(func(playing *voice) { playing.level = newLevel(volume, pan) })
}

// SetPitch plays the clip faster or slower, from 1/16 to 16 times: 2 is an octave higher.
func (v Voice) SetPitch(pitch float64) {
	v.change(func(playing *voice) { playing.pitch = clamp(pitch, 1.0/16, 16) })
}

func (v Voice) change(how func(*voice)) {
	m := v.mixer
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if at := slices.IndexFunc(m.voices, func(playing voice) bool { return playing.id == v.id }); at >= 0 {
		how(&m.voices[at])
		m.voices = slices.DeleteFunc(m.voices, voice.ended)
	}
}

// fractionBits is the precision of a position between two frames of a clip.
const fractionBits = 24

// voice is a clip that is playing. The zero voice is silent.
type voice struct {
	id       uint64
	clip     *Clip
	position int64 // in frames of the clip, with fractionBits
	level    level
	pitch    float64
	repeats  bool
	started  int64 // by the mixer's clock
}

func (v voice) ended() bool { return v.position>>fractionBits >= int64(v.clip.frames()) }

// band keeps loops apart, or a steady hum would lift the ceiling of all that is nearly as loud.
func (v *voice) band() int {
	if v.repeats {
		return bandCount + v.level.band()
	}
	return v.level.band()
}

// addTo adds the voice's next frames to sums, converted to the stream's rate, and returns how many it had.
func (v *voice) addTo(sums []sum, rate int) (added int) {
	if v.ended() {
		return 0
	}
	step := int64(v.pitch * float64(v.clip.rate) / float64(rate) * (1 << fractionBits))
	end := int64(v.clip.frames()) << fractionBits
	samples, channels, position := v.clip.samples, v.clip.channels, v.position
	for ; added < len(sums) && position < end; added++ {
		before := int(position>>fractionBits) * channels
		after := min(before+channels, len(samples)-channels)
		sample := between(samples[before], samples[after], position)
		sums[added].left += sample * v.level.left
		if channels > 1 {
			sample = between(samples[before+1], samples[after+1], position)
		}
		sums[added].right += sample * v.level.right
		if position += step; position >= end && v.repeats {
			position %= end
		}
	}
	v.position = position
	return added
}

// between returns the level at a position, on the line between the samples before and after it.
func between(before, after int16, position int64) float32 {
	weight := float32(position&(1<<fractionBits-1)) / (1 << fractionBits)
	return float32(before) + (float32(after)-float32(before))*weight
}
