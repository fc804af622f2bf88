package sound

import (
	"io/fs"

	"github.com/panzer8/panzer8/game/sound"
)

// Effects is the sounds of one data set, by group.
type Effects map[string][]*sound.Clip

// LoadEffects puts the effects of other data in place of the mixer's. The music goes on.
func (m *Mixer) LoadEffects(files fs.FS) {
	if m != nil {
		m.groups = loadGroups(files, m.log)
	}
}

// Effects returns those in use, for SetEffects to bring back.
func (m *Mixer) Effects() Effects {
	if m == nil {
		return nil
	}
	return m.groups
}

// SetEffects goes back to effects that the mixer had before.
func (m *Mixer) SetEffects(effects Effects) {
	if m != nil {
		m.groups = effects
	}
}
