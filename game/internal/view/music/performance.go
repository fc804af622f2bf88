package music

// performance is a piece being played.
type performance struct {
	notes      []note // those still to come
	steps, bar int
	stepFrames int

	step int // the next one
	wait int // frames until then
	heat Heat
}

func perform(s score, rate int, heat Heat) *performance {
	p := &performance{bar: s.bar, stepFrames: rate * 60 / (s.tempo * s.beat), heat: heat}
	p.notes, p.steps = s.arrange()
	return p
}

func (p *performance) ended() bool { return p.step == p.steps && p.wait == 0 }

// play starts the notes that are due, and returns how many frames may pass before it is called again, up to most.
func (p *performance) play(s *synth, wanted Heat, most int) (frames int) {
	if p.wait == 0 {
		p.follow(wanted)
		for ; len(p.notes) > 0 && p.notes[0].step == p.step; p.notes = p.notes[1:] {
			if n := p.notes[0]; n.part.from <= p.heat && p.heat <= n.part.until {
				s.start(n, n.length*p.stepFrames)
			}
		}
		p.step, p.wait = p.step+1, p.stepFrames
	}
	frames = min(p.wait, most)
	p.wait -= frames
	return frames
}

// follow heats up at the next bar, but cools by one degree and only between phrases, so that a lull is not heard as a stumble.
func (p *performance) follow(wanted Heat) {
	const barsOfAPhrase = 4
	switch {
	case wanted > p.heat && p.step%p.bar == 0:
		p.heat = wanted
	case wanted < p.heat && p.step%(barsOfAPhrase*p.bar) == 0:
		p.heat--
	}
}
