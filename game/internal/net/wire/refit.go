package wire

import "github.com/panzer8/panzer8/game/unit"

// Refit replaces the profile of a type in mid-round, and the figures of its units. Only a skirmish under --watch has it.
type Refit struct {
	Type    unit.Type
	Profile unit.Profile
}

func (m *Refit) fields(c *codec) {
	u8(c, &m.Type)
	listed := Profile{Profile: m.Profile}
	listed.fields(c)
	store(c, &m.Profile, listed.Profile)
}
