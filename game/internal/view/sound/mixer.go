// Package sound plays a data set's effects by name and place, and its music, on the engine's mixer.
package sound

import (
	"image"
	"io/fs"
	"log/slog"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/panzer8/panzer8/game/internal/view/music"
	"github.com/panzer8/panzer8/game/sound"
)

// Rate is the number of frames that make one second of the mixed stream. It is NetPanzer's, whose sounds mostly have half of it.
const Rate = 22050

// Frame is one instant of the stream.
type Frame = sound.Frame

// Mixer plays sounds by group name. One goroutine starts sounds, while another may call Mix. A nil Mixer is silent.
type Mixer struct {
	log    *slog.Logger
	stream *sound.Mixer
	groups map[string][]*sound.Clip
	loop   sound.Voice
	band   *music.Band
}

// New loads the effects in the sound folder of files and lists the music in sound/music. A file that cannot be played is named in
// the log and left out. Where there are no such tracks, the game's own music plays once it is cued. Both volumes start at 100.
func New(files fs.FS, log *slog.Logger) *Mixer {
	m := &Mixer{log: log, stream: sound.NewMixer(Rate), groups: loadGroups(files, log), band: music.NewBand(Rate, rand.IntN(math.MaxInt16))}
	if tracks := listWAVs(files, "sound/music", log); len(tracks) > 0 {
		m.stream.StreamMusic((&jukebox{files: files, log: log, tracks: tracks}).next)
	} else {
		m.stream.ComposeMusic(m.band.Mix)
	}
	return m
}

// Cue tells the game's own music what to play.
func (m *Mixer) Cue(cue music.Cue) {
	if m != nil {
		m.band.Cue(cue)
	}
}

// PlayTheme cues the music of the menus.
func (m *Mixer) PlayTheme() { m.Cue(music.Cue{Occasion: music.Menu}) }

// Stream returns what a speaker plays.
func (m *Mixer) Stream() *sound.Mixer { return m.stream }

// Mix fills out with the next frames of the stream.
func (m *Mixer) Mix(out []Frame) { m.stream.Mix(out) }

// SetVolume sets the volumes of effects and music, from 0, which is silence, to 100. Sounds that are playing follow at once.
func (m *Mixer) SetVolume(effects, tunes int) {
	if m != nil {
		m.stream.SetVolume(float64(effects)/100, float64(tunes)/100)
	}
}

// Play starts a random sound of the group, at full strength on both sides.
func (m *Mixer) Play(group string) { m.PlayAt(group, image.Point{}) }

// PlayAt starts a random sound of the group, faded and panned for a source that lies offset world pixels from the listener.
func (m *Mixer) PlayAt(group string, offset image.Point) {
	if volume, pan := place(offset); m != nil && volume > 0 {
		m.stream.Play(m.pick(group), volume, pan)
	}
}

// Loop repeats a sound of the group until StopLoop or the next Loop.
func (m *Mixer) Loop(group string) {
	const volume = 0.7 // at full strength, the idling engines would drown a far fight
	if m != nil {
		m.loop.Stop()
		m.loop = m.stream.Loop(m.pick(group), volume, 0)
	}
}

// StopLoop ends the sound that Loop started.
func (m *Mixer) StopLoop() { m.Loop("") }

// pick returns a random member of the group, or nil if it has none.
func (m *Mixer) pick(group string) *sound.Clip {
	group = strings.ToLower(group)
	members, known := m.groups[group]
	if !known && group != "" {
		m.log.Warn("missing sound", "name", group)
		m.groups[group] = nil // so that it is named only once
	}
	if len(members) == 0 {
		return nil
	}
	return members[rand.IntN(len(members))]
}
