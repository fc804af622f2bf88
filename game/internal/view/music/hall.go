package music

// hall is reverberation after Schroeder: four echoes that feed themselves, blurred by two all-pass filters.
type hall struct {
	echoes [4]delay
	blurs  [2]delay
}

type delay struct {
	line    []float32
	at      int
	muffled float32 // what came out last, with the treble taken off
}

// newHall returns a hall of a relative size. One for each ear, a little unlike, make the sound wide.
func newHall(rate int, size float64) (h hall) {
	lasting := func(milliseconds float64) delay {
		return delay{line: make([]float32, int(milliseconds*size*float64(rate)/1000))}
	}
	h.echoes = [...]delay{lasting(43.1), lasting(51.7), lasting(59.3), lasting(67.9)}
	h.blurs = [...]delay{lasting(11.3), lasting(4.7)}
	return h
}

// answer takes the next sample, and returns what the hall adds.
func (h *hall) answer(in float32) (out float32) {
	const share, feedback, muffling, blurring = 0.085, 0.8, 0.35, 0.6
	const floor = 1e-9 // keeps silence from decaying into the tiny numbers that processors are slow with
	for i := range h.echoes {
		d := &h.echoes[i]
		d.muffled += (d.line[d.at] - d.muffled) * (1 - muffling)
		out += d.muffled
		d.push(in*share + d.muffled*feedback + floor)
	}
	for i := range h.blurs {
		d := &h.blurs[i]
		late := d.line[d.at]
		fed := out + late*blurring
		d.push(fed)
		out = late - fed*blurring
	}
	return out
}

func (d *delay) push(sample float32) {
	d.line[d.at] = sample
	if d.at++; d.at == len(d.line) {
		d.at = 0
	}
}
