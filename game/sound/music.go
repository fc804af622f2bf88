package sound

import "slices"

// PlayMusic plays tracks in order, over and over without a gap, in place of any other music. With none, it stops the music.
func (m *Mixer) PlayMusic(tracks ...*Clip) {
	tracks = slices.DeleteFunc(slices.Clone(tracks), func(track *Clip) bool { return track.frames() == 0 })
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music = music{damping: m.music.damping, tracks: tracks}
}

// StreamMusic is [Mixer.PlayMusic] for more music than should be in memory. Whenever a track is wanted, it calls next on
// a goroutine of its own, so reading a large file holds up no other sound. The music ends when next returns nil.
func (m *Mixer) StreamMusic(next func() *Clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music = music{damping: m.music.damping, fetch: next}
}

// ComposeMusic is [Mixer.PlayMusic] for music that is made as it plays. [Mixer.Mix] calls compose to fill the next frames, at
// the mixer's rate, so it must be quick and must not call the mixer.
func (m *Mixer) ComposeMusic(compose func(out []Frame)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music = music{damping: m.music.damping, compose: compose}
}

// music has tracks, a way to fetch them, or a way to compose it.
type music struct {
	damping float32 // 1 less the volume
	playing voice

	tracks []*Clip
	turn   int

	fetch   func() *Clip
	fetched chan *Clip // nil unless fetch is running

	compose  func([]Frame)
	composed []Frame
}

func (m *music) addTo(sums []sum, rate int) {
	switch volume := 1 - m.damping; {
	case volume <= 0:
	case m.compose != nil:
		m.addComposed(sums, volume)
	default:
		m.addTracks(sums, rate, volume)
	}
}

func (m *music) addComposed(sums []sum, volume float32) {
	m.composed = silence(m.composed, len(sums))
	m.compose(m.composed)
	for i, frame := range m.composed {
		sums[i].left += float32(frame.Left) * volume
		sums[i].right += float32(frame.Right) * volume
	}
}

func (m *music) addTracks(sums []sum, rate int, volume float32) {
	for len(sums) > 0 {
		if m.playing.ended() {
			if m.playing = (voice{clip: m.next(), pitch: 1}); m.playing.ended() {
				return
			}
		}
		m.playing.level = level{volume, volume}
		sums = sums[m.playing.addTo(sums, rate):]
	}
}

// next returns the next track, or nil if there is none yet.
func (m *music) next() *Clip {
	if len(m.tracks) > 0 {
		track := m.tracks[m.turn]
		m.turn = (m.turn + 1) % len(m.tracks)
		return track
	}
	if m.fetched == nil && m.fetch != nil {
		m.fetched = make(chan *Clip, 1)
		go func(fetch func() *Clip, fetched chan<- *Clip) { fetched <- fetch() }(m.fetch, m.fetched)
	}
	select {
	case track := <-m.fetched:
		if m.fetched = nil; track == nil {
			m.fetch = nil
		}
		return track
	default:
		return nil
	}
}
