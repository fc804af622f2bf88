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
	for i := range sums {
		sample := v.clip.at(v.position)
		sums[i].left += sample.left * left / int32(fullGain)
		sums[i].right += sample.right * right / int32(fullGain)
		if v.position += step; v.position >= end {
			if !v.repeats {
				return
			}
			v.position %= end
		}
	}
}
