package synth

import (
	"math"

	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// rate is the number of samples a second.
const rate = 22050

// signal is a sound. Its methods return changed copies.
type signal []float64

// curve is a pitch or a loudness that changes over t seconds.
type curve func(t float64) float64

func steady(value float64) curve { return func(float64) float64 { return value } }

// decay falls from 1 to about a third in the given time, and so on.
func decay(seconds float64) curve { return func(t float64) float64 { return math.Exp(-t / seconds) } }

// glide slides from one pitch most of the way to another in the given time.
func glide(from, to, seconds float64) curve {
	return func(t float64) float64 { return paint.Lerp(to, from, decay(seconds/3)(t)) }
}

func silence(seconds float64) signal { return make(signal, int(seconds*rate)) }

func hiss(noise paint.Noise, seconds float64) signal {
	return silence(seconds).each(func(t, _ float64) float64 { return noise.White(int(math.Round(t*rate)), 0) })
}

// oscillate repeats a wave, whose phase runs from 0 to 1, at a changing pitch.
func oscillate(seconds float64, pitch curve, wave func(phase float64) float64) signal {
	phase := 0.0
	return silence(seconds).each(func(t, _ float64) float64 {
		_, phase = math.Modf(phase + pitch(t)/rate)
		return wave(phase)
	})
}

func tone(seconds float64, pitch curve) signal {
	return oscillate(seconds, pitch, func(phase float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

// each changes the samples in order.
func (s signal) each(change func(t, sample float64) float64) signal {
	out := make(signal, len(s))
	for i, sample := range s {
		out[i] = change(float64(i)/rate, sample)
	}
	return out
}

func (s signal) shaped(loudness curve) signal {
	return s.each(func(t, sample float64) float64 { return sample * loudness(t) })
}

// ended fades out the last fifth.
func (s signal) ended() signal {
	seconds := float64(len(s)) / rate
	return s.shaped(func(t float64) float64 { return paint.Fade(seconds, 0.8*seconds, t) })
}

func (s signal) lowPass(cutoff curve) signal {
	var first, second float64
	return s.each(func(t, sample float64) float64 {
		follow := 1 - math.Exp(-2*math.Pi*cutoff(t)/rate)
		first += follow * (sample - first)
		second += follow * (first - second)
		return second
	})
}

func (s signal) highPass(cutoff float64) signal { return s.with(s.lowPass(steady(cutoff)), 0, -1) }

func (s signal) overdriven(gain float64) signal {
	return s.each(func(_, sample float64) float64 { return math.Tanh(gain * sample) })
}

func (s signal) normalised(peak float64) signal {
	loudest := 0.0
	for _, sample := range s {
		loudest = max(loudest, math.Abs(sample))
	}
	return s.shaped(steady(peak / loudest))
}

// with mixes in another sound that starts after a delay in seconds.
func (s signal) with(other signal, delay, gain float64) signal {
	start := int(delay * rate)
	out := make(signal, max(len(s), start+len(other)))
	copy(out, s)
	for i, sample := range other {
		out[start+i] += gain * sample
	}
	return out
}
