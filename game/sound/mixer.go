// Package sound mixes clips, loops and music into a stream of stereo samples.
//
// It knows nothing of audio devices: package speaker plays the stream. Without a speaker a game runs just the same,
// and a test can listen to it through [Mixer.Mix].
//
// A volume runs from 0, which is silence, to 1, the clip as it is. A pan runs from -1, left only, through 0 to 1,
// right only: it turns the other side down. Values beyond these count as the nearest.
package sound

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"
)

const (
	defaultRate = 44100
	maxVoices   = 16 // of clips played once, and as many loops
	// restartGap keeps a salvo of equal guns from stacking up into one very loud shot.
	restartGap = 50 * time.Millisecond
)

// Frame is one instant of the stream.
type Frame struct{ Left, Right int16 }

// Mixer makes the stream. Its zero value is ready, at 44,100 frames a second. Any goroutine may call its methods.
//
// The stream never clips, and a crowd of faint sounds stays faint: sounds of about the same volume are turned down
// together, until they peak no higher than one of them could.
type Mixer struct {
	rate int

	mu             sync.Mutex
	voices         []voice
	lastID         uint64
	music          music
	effectsDamping float32 // 1 less the volume, so that the zero Mixer is loud
	clock          int64   // frames mixed so far
	bands          [2 * bandCount]limiter
	master         limiter
	band, all      []sum
}

// NewMixer returns a mixer of another rate, in frames a second, which is kept within 1,000 to 192,000.
func NewMixer(rate int) *Mixer { return &Mixer{rate: min(max(rate, 1000), 192000)} }

// Rate returns the number of frames that make one second of the stream.
func (m *Mixer) Rate() int { return cmp.Or(m.rate, defaultRate) }

// SetVolume sets the volume of all clips and loops, and that of the music. Both start at 1, and what is playing follows at once.
// Music waits while its volume is 0.
func (m *Mixer) SetVolume(effects, music float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effectsDamping, m.music.damping = float32(1-clamp(effects, 0, 1)), float32(1-clamp(music, 0, 1))
}

// Play plays a clip once. When 16 are playing, it takes the place of the faintest, or is dropped if it is no louder.
// If the same clip began less than 50 ms ago, the two are one voice, as loud as the louder.
func (m *Mixer) Play(clip *Clip, volume, pan float64) Voice {
	return m.start(voice{clip: clip, level: newLevel(volume, pan), pitch: 1})
}

// Loop repeats a clip without a gap until its voice is stopped. Loops have 16 places of their own.
func (m *Mixer) Loop(clip *Clip, volume, pan float64) Voice {
	return m.start(voice{clip: clip, level: newLevel(volume, pan), pitch: 1, repeats: true})
}

func (m *Mixer) start(sound voice) Voice {
	if sound.ended() {
		return Voice{}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	var faintest *voice
	rivals, gap := 0, int64(restartGap)*int64(m.Rate())/int64(time.Second)
	for i := range m.voices {
		playing := &m.voices[i]
		if playing.repeats != sound.repeats {
			continue
		}
		if !sound.repeats && playing.clip == sound.clip && m.clock-playing.started < gap {
			playing.level = playing.level.atLeast(sound.level)
			return Voice{m, playing.id}
		}
		if rivals++; faintest == nil || playing.level.loudness() < faintest.level.loudness() {
			faintest = playing
		}
	}
	m.lastID++
	sound.id, sound.started = m.lastID, m.clock
	if rivals < maxVoices {
		m.voices = append(m.voices, sound)
	} else if faintest.level.loudness() < sound.level.loudness() {
		*faintest = sound
	}
	return Voice{m, sound.id}
}

// Mix fills out with the next frames of the stream. It allocates only when out is longer than before, or music has to be fetched.
func (m *Mixer) Mix(out []Frame) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.all = silence(m.all, len(out))
	for band := range m.bands {
		m.mixBand(band)
	}
	m.voices = slices.DeleteFunc(m.voices, voice.ended)
	m.music.addTo(m.all, m.Rate())
	m.master.fit(m.all, 1, m.Rate())
	for i, s := range m.all {
		out[i] = Frame{int16(math.Round(float64(s.left))), int16(math.Round(float64(s.right)))}
	}
	m.clock += int64(len(out))
}

// mixBand adds the voices of one band of loudness. With one limiter for all, a far battle would peak as high as a near one.
func (m *Mixer) mixBand(band int) {
	var loudest float32
	for i := range m.voices {
		if v := &m.voices[i]; v.band() == band {
			if loudest == 0 {
				m.band = silence(m.band, len(m.all))
			}
			v.addTo(m.band, m.Rate())
			loudest = max(loudest, v.level.loudness())
		}
	}
	if loudest == 0 {
		m.bands[band].rest(len(m.all), m.Rate())
		return
	}
	m.bands[band].fit(m.band, loudest, m.Rate())
	volume := 1 - m.effectsDamping
	for i, s := range m.band {
		m.all[i].left += s.left * volume
		m.all[i].right += s.right * volume
	}
}

func silence[F sum | Frame](buffer []F, frames int) []F {
	buffer = slices.Grow(buffer[:0], frames)[:frames]
	clear(buffer)
	return buffer
}
