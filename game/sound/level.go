package sound

import "math"

// sum is a frame of the stream while voices are being added to it, on the scale of 16 bits.
type sum struct{ left, right float32 }

// level is a volume for each side.
type level struct{ left, right float32 }

func newLevel(volume, pan float64) level {
	volume, pan = clamp(volume, 0, 1), clamp(pan, -1, 1)
	return level{float32(volume * min(1-pan, 1)), float32(volume * min(1+pan, 1))}
}

func (l level) loudness() float32 { return max(l.left, l.right) }

func (l level) atLeast(other level) level {
	return level{max(l.left, other.left), max(l.right, other.right)}
}

const bandCount = 6

// band sorts levels by loudness: each band is half as loud as the one before, and the last has all that is fainter.
func (l level) band() int {
	band := 0
	for band < bandCount-1 && l.loudness() <= 0.5/float32(int(1)<<band) {
		band++
	}
	return band
}

// limiter turns a mix down at once when it is too loud, and slowly up again. Cutting the peaks off instead would crackle.
type limiter struct {
	excess float32 // by what share of the ceiling the recent peak was too loud; 0 at rest
}

// recovery is how much of the excess would go in a second, at the pace at which it starts to.
const recovery = 2

// fit keeps sums within a ceiling, which is a share of full scale.
func (l *limiter) fit(sums []sum, ceiling float32, rate int) {
	const inaudible = 1e-6 // ends the decay before it reaches the tiny numbers that processors are slow with
	perCeiling, kept := 1/(max(ceiling, inaudible)*math.MaxInt16), 1-recovery/float32(rate)
	fits := func(sample float32) bool { return sample*perCeiling <= 1 && sample*perCeiling >= -1 }
	for i, s := range sums {
		if l.excess == 0 && fits(s.left) && fits(s.right) {
			continue // the usual case, without max, which is a call in WebAssembly
		}
		peak := max(s.left, -s.left, s.right, -s.right)
		if l.excess = max(l.excess*kept, peak*perCeiling-1); l.excess < inaudible {
			l.excess = 0
			continue
		}
		sums[i] = sum{s.left / (1 + l.excess), s.right / (1 + l.excess)}
	}
}

// rest is fit for frames of silence.
func (l *limiter) rest(frames, rate int) {
	l.excess *= float32(math.Exp(-recovery * float64(frames) / float64(rate)))
}
