package data

import (
	"github.com/panzer8/panzer8/game/filename"
	"github.com/panzer8/panzer8/game/wav"
)

// SoundGroups returns the paths of the sound effects by group. A file's group is its name up to the first _ or dot,
// so playing "expl" picks one of expl_1.wav, expl_2.wav and so on. Groups are spelled as their files are,
// as NetPanzer needs them; the game ignores letter case.
func (s *Set) SoundGroups() map[string][]string {
	groups := make(map[string][]string)
	for _, file := range s.List("sound", ".wav") {
		group := filename.SoundGroup(file)
		groups[group] = append(groups[group], file)
	}
	return groups
}

// Sound loads the WAV file at a path such as "sound/expl_1.wav".
func (s *Set) Sound(file string) (*wav.Sound, error) { return load(s, file, wav.Decode) }
