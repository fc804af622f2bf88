// Package sound mixes the game's effects and music into a stream of stereo samples. It knows nothing of audio devices: package
// speaker plays the stream.
package sound

import (
	"image"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
)

// Rate is the number of frames that make one second of the mixed stream. It is NetPanzer's, whose sounds mostly have half of it.
const Rate = 22050

const (
	maxVoices = 16
	// restartGap keeps a salvo of equal guns from stacking up into one very loud shot.
	restartGap = Rate / 20
)

// Frame is one instant of the stream.
type Frame struct{ Left, Right int16 }

// Mixer plays sounds by group name. One goroutine may call Mix while others start sounds. A nil Mixer is silent.
type Mixer struct {
	log *slog.Logger

	mu      sync.Mutex
	random  *rand.Rand
	groups  map[string][]*clip
	voices  []voice
	loop    voice
	music   jukebox
	effects gain
	clock   int64 // frames mixed so far
	sums    []sum
	limiter limiter
}

// New loads the effects in the sound folder of files and lists the music in sound/music. A file that cannot be played is named in
// the log and left out. Both volumes start at 100.
func New(files fs.FS, log *slog.Logger) *Mixer {
	return &Mixer{
		log:     log,
		random:  rand.New(rand.NewPCG(rand.Uint64(), 0)),
		groups:  loadGroups(files, log),
		voices:  make([]voice, 0, maxVoices),
		music:   newJukebox(files, log),
		effects: fullGain,
	}
}

// SetVolume sets the volumes of effects and music, from 0, which is silence, to 100. Sounds that are playing follow at once.
func (m *Mixer) SetVolume(effects, music int) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects, m.music.volume = percent(effects), percent(music)
}

// Play starts a random sound of the group, at full strength on both sides.
func (m *Mixer) Play(group string) { m.PlayAt(group, image.Point{}) }

// PlayAt starts a random sound of the group, faded and panned for a source that lies offset world pixels from the listener.
func (m *Mixer) PlayAt(group string, offset image.Point) {
	level := levelAt(offset)
	if m == nil || level == (stereoGain{}) {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if picked := m.pick(group); picked != nil {
		m.start(voice{clip: picked, level: level, started: m.clock})
	}
}

// Loop repeats a sound of the group until StopLoop or the next Loop.
func (m *Mixer) Loop(group string) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.loop = voice{clip: m.pick(group), level: levelAt(image.Point{}), repeats: true}
}

// StopLoop ends the sound that Loop started.
func (m *Mixer) StopLoop() { m.Loop("") }

// Mix fills out with the next frames of the stream.
func (m *Mixer) Mix(out []Frame) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sums = slices.Grow(m.sums[:0], len(out))[:len(out)]
	clear(m.sums)

	for i := range m.voices {
		m.voices[i].addTo(m.sums, m.effects)
	}
	m.voices = slices.DeleteFunc(m.voices, voice.ended)
	m.loop.addTo(m.sums, m.effects)
	m.music.addTo(m.sums, m.random)

	for i, s := range m.sums {
		out[i] = m.limiter.fit(s)
	}
	m.clock += int64(len(out))
}

// pick returns a random member of the group, or nil if it has none.
func (m *Mixer) pick(group string) *clip {
	group = strings.ToLower(group)
	members, known := m.groups[group]
	if !known && group != "" {
		m.log.Warn("missing sound", "name", group)
		m.groups[group] = nil // so that it is named only once
	}
	if len(members) == 0 {
		return nil
	}
	return members[m.random.IntN(len(members))]
}

// start gives the sound a voice. With all of them busy it takes the place of the faintest, so that far battles never drown a near one.
func (m *Mixer) start(sound voice) {
	var faintest *voice
	for i := range m.voices {
		playing := &m.voices[i]
		if playing.clip == sound.clip && sound.started-playing.started < restartGap {
			playing.level = playing.level.atLeast(sound.level)
			return
		}
		if faintest == nil || playing.level.loudness() < faintest.level.loudness() {
			faintest = playing
		}
	}
	if len(m.voices) < maxVoices {
		m.voices = append(m.voices, sound)
	} else if faintest.level.loudness() < sound.level.loudness() {
		*faintest = sound
	}
}
