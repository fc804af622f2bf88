package music

import "math"

// voice is one sounding note.
type voice struct {
	instrument
	cycles      float32 // of the note's frequency, each frame
	left, right float32

	age, held float32 // in seconds: since its start, and until its release
	peaked    bool
	envelope  float32
	loudness  float32 // the envelope at the frame, on its way to envelope
	phase     [2]float32
	hiss      uint32  // the state of the noise
	band, low float32 // the state of the filter
}

func (v *voice) silent() bool {
	const inaudible = 0.01
	return v.peaked && v.envelope < inaudible
}

// shape moves the envelope on by some time.
func (v *voice) shape(seconds float32) {
	switch v.age += seconds; {
	case v.age > v.held:
		v.peaked = true
		v.envelope *= fade(seconds, v.release)
	case v.peaked:
		v.envelope = v.sustain + (v.envelope-v.sustain)*fade(seconds, v.decay)
	default:
		v.envelope = min(v.envelope+seconds/v.attack, 1)
		v.peaked = v.envelope == 1
	}
}

// fade returns what is left after some seconds of something that dies away with a time constant.
func fade(seconds, constant float32) float32 { return float32(math.Exp(float64(-seconds / constant))) }

// bend returns the factor by which the frequency is off at the moment.
func (v *voice) bend() float32 {
	const vibratoRate, vibratoFullAfter = 5.2, 0.5
	if v.drop > 0 {
		return 1 + v.drop*fade(v.age, v.dropTime)
	}
	_, turn := math.Modf(float64(v.age * vibratoRate))
	return 1 + v.vibrato*min(v.age/vibratoFullAfter, 1)*sine(float32(turn))
}

// addTo adds the next frames, which are so few that pitch and filter can stand still meanwhile.
func (v *voice) addTo(block []bus, rate int) {
	const detune, damping, highest = 1.006, 1.2, 0.42
	step := v.cycles * v.bend()
	otherStep := step * detune
	v.shape(float32(len(block)) / float32(rate))
	rise := (v.envelope - v.loudness) / float32(len(block))

	// A state-variable filter in its trapezoidal form, which is stable at any edge.
	g := float32(math.Tan(math.Pi * float64(min(v.cycles*(v.dull+v.bite*v.envelope), highest))))
	gain := 1 / (1 + g*(g+damping))

	for i := range block {
		in := v.source(step, otherStep)
		high := (in - (damping+g)*v.band - v.low) * gain
		band := g*high + v.band
		out := g*band + v.low
		v.band, v.low = band+g*high, out+g*band
		if v.thin {
			out = high
		}
		v.loudness += rise
		out *= v.loudness
		block[i].left += out * v.left
		block[i].right += out * v.right
		block[i].hall += out * v.hall * (v.left + v.right)
	}
}

// source returns the next sample of the unfiltered sound.
func (v *voice) source(step, otherStep float32) (sample float32) {
	phase := wrap(v.phase[0] + step)
	v.phase[0] = phase
	if v.saws > 0 {
		v.phase[1] = wrap(v.phase[1] + otherStep)
		sample += v.saws * (0.62*saw(phase, step) + 0.38*saw(v.phase[1], otherStep)) // equal ones would cancel as they beat
	}
	if v.square > 0 {
		sample += v.square * (saw(phase, step) - saw(wrap(phase+0.5), step))
	}
	if v.noise > 0 {
		v.hiss = v.hiss*1664525 + 1013904223
		sample += v.noise * float32(int32(v.hiss)) / math.MaxInt32
	}
	return sample + v.sine*sine(phase)
}

func wrap(phase float32) float32 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// sine is two parabolas, which sound no different.
func sine(phase float32) float32 {
	if phase < 0.5 {
		return 16 * phase * (0.5 - phase)
	}
	return 16 * (phase - 0.5) * (phase - 1)
}

// saw falls as sine does, and rounds its jump off over two frames: a sharp one has overtones that fold back as false notes.
func saw(phase, step float32) float32 {
	level := 1 - 2*phase
	if phase < step {
		early := 1 - phase/step
		return level - early*early
	}
	if phase > 1-step {
		late := 1 - (1-phase)/step
		return level + late*late
	}
	return level
}
