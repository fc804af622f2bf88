package sound

// fractionBits is the precision of a position between two frames of a clip.
const fractionBits = 24

// sum is a frame of the stream while voices are being added to it.
type sum struct{ left, right int32 }

// voice is a clip that is playing. The zero voice is silent.
type voice struct {
	clip     *clip
	position int64 // in frames of the clip, with fractionBits
	level    stereoGain
	repeats  bool
	started  int64 // by the mixer's clock
}

func (v voice) ended() bool {
	return v.clip == nil || v.position>>fractionBits >= int64(v.clip.frames())
}

// addTo adds the voice's next frames to sums, converted to the stream's rate.
func (v *voice) addTo(sums []sum, volume gain) {
	if v.ended() {
		return
	}
	left, right := int32(v.level.left*volume/fullGain), int32(v.level.right*volume/fullGain)
	step := int64(v.clip.rate) << fractionBits / Rate
	end := int64(v.clip.frames()) << fractionBits
	samples, channels, position := v.clip.samples, v.clip.channels, v.position
	for i := range sums {
		before := int(position>>fractionBits) * channels
		after := min(before+channels, len(samples)-channels)
		level := between(samples[before], samples[after], position)
		sums[i].left += level * left / int32(fullGain)
		if channels > 1 {
			level = between(samples[before+channels-1], samples[after+channels-1], position)
		}
		sums[i].right += level * right / int32(fullGain)
		if position += step; position >= end {
			if !v.repeats {
				break
			}
			position %= end
		}
	}
	v.position = position
}

// between returns the level at a position, on the line between the samples before and after it.
func between(before, after int16, position int64) int32 {
	const weightBits = 12
	weight := int32(position>>(fractionBits-weightBits)) & (1<<weightBits - 1)
	return int32(before) + (int32(after)-int32(before))*weight>>weightBits
}
