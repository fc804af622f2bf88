package music

// instrument is a sound: sources that are mixed, filtered and shaped in time. Times are in seconds.
type instrument struct {
	saws, square, sine, noise float32 // the shares of the sources. The two saws are a little out of tune, as a section of players is
	vibrato                   float32 // as a share of the frequency; it grows as the note is held
	drop, dropTime            float32 // a drum's skin starts this many times its frequency too high

	attack, decay, release float32
	sustain                float32 // the level that decay leads to

	// The filter's edge, in multiples of the note's frequency, is dull at silence and dull plus bite at full strength.
	dull, bite float32
	thin       bool // keeps what is above the edge, not what is below

	hall float32 // how much of it the reverberation gets
}

func horn() instrument {
	return instrument{saws: 1, vibrato: 0.004, attack: 0.06, decay: 0.4, sustain: 0.8, release: 0.12, dull: 1, bite: 2, hall: 0.5}
}

func trumpet() instrument {
	return instrument{saws: 1.2, vibrato: 0.005, attack: 0.025, decay: 0.2, sustain: 0.7, release: 0.07, dull: 1.2, bite: 4.5, hall: 0.35}
}

func flute() instrument {
	return instrument{
		sine: 0.5, square: 0.1, noise: 0.04, vibrato: 0.006, attack: 0.05, decay: 0.5, sustain: 0.8, release: 0.1, dull: 3, hall: 0.6,
	}
}

func reed() instrument {
	return instrument{square: 0.6, vibrato: 0.005, attack: 0.03, decay: 0.3, sustain: 0.75, release: 0.07, dull: 2, bite: 2, hall: 0.45}
}

func longStrings() instrument {
	return instrument{saws: 1, vibrato: 0.002, attack: 0.45, decay: 1, sustain: 0.9, release: 0.3, dull: 2, bite: 2.5, hall: 0.7}
}

func shortStrings() instrument {
	return instrument{saws: 1, attack: 0.008, decay: 0.09, sustain: 0.3, release: 0.04, dull: 2, bite: 6, hall: 0.3}
}

func harp() instrument {
	return instrument{sine: 0.6, saws: 0.5, attack: 0.003, decay: 0.3, release: 0.25, dull: 1.2, bite: 4, hall: 0.6}
}

func bell() instrument {
	return instrument{sine: 0.55, square: 0.14, attack: 0.002, decay: 0.5, release: 0.4, dull: 1.5, bite: 6, hall: 0.8}
}

func bass() instrument {
	return instrument{sine: 0.35, square: 0.2, saws: 0.4, attack: 0.008, decay: 0.25, sustain: 0.6, release: 0.05, dull: 2.5, bite: 6}
}

func timpani() instrument {
	return instrument{
		sine: 1, noise: 0.9, drop: 0.12, dropTime: 0.04, attack: 0.003, decay: 0.28, release: 0.28, dull: 2, bite: 4, hall: 0.5,
	}
}

func kick() instrument {
	return instrument{sine: 1, noise: 0.15, drop: 2.2, dropTime: 0.02, attack: 0.001, decay: 0.08, release: 0.06, dull: 6, bite: 20}
}

func snare() instrument {
	return instrument{
		sine: 0.4, noise: 1, drop: 0.5, dropTime: 0.015, attack: 0.001, decay: 0.055, release: 0.055, dull: 15, bite: 20, hall: 0.25,
	}
}

func tom() instrument {
	return instrument{sine: 1, noise: 0.3, drop: 0.7, dropTime: 0.05, attack: 0.002, decay: 0.12, release: 0.12, dull: 4, bite: 8, hall: 0.3}
}

func hat() instrument {
	return instrument{noise: 1, attack: 0.001, decay: 0.022, release: 0.022, dull: 12, thin: true, hall: 0.1}
}

func cymbal() instrument {
	return instrument{noise: 1, attack: 0.004, decay: 0.5, release: 0.5, dull: 8, thin: true, hall: 0.4}
}
