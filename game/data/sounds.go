package data

import (
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/wav"
)

// SoundGroups returns the paths of the sound effects by group. A file's group is its name up to the first _ or dot,
// so playing "expl" picks one of expl_1.wav, expl_2.wav and so on. Groups are spelled as their files are,
// as NetPanzer needs them; package sound ignores letter case.
func (s *Set) SoundGroups() map[string][]string {
	groups := make(map[string][]string)
	for _, file := range s.List("sound", ".wav") {
		name := path.Base(file)
		group := name[:strings.IndexAny(name, "_.")]
		groups[group] = append(groups[group], file)
	}
	return groups
}

// Sound loads the WAV file at a path such as "sound/expl_1.wav".
func (s *Set) Sound(file string) (*wav.Sound, error) { return load(s, file, wav.Decode) }
