package data

import (
	"io"
	"path"

	"github.com/panzer8/panzer8/game/unit"
)

const (
	profilesDir    = "units/profiles"
	unitSpritesDir = "units/pics/pak"
)

// ProfileNames returns the names of all unit profiles, sorted. A game uses only those that its settings list.
func (s *Set) ProfileNames() []string { return s.names(profilesDir, ".upf") }

// Profile loads and validates the profile of a name in any letter case. It does not load the files that the profile names.
// The error for an unknown name lists the known ones, and is an fs.ErrNotExist.
func (s *Set) Profile(name string) (unit.Profile, error) {
	name, err := spellingOf("unit", name, s.ProfileNames())
	if err != nil {
		return unit.Profile{}, err
	}
	return load(s, path.Join(profilesDir, name+".upf"), func(r io.Reader) (unit.Profile, error) {
		p, err := unit.DecodeProfile(r, name)
		if err != nil {
			return p, err
		}
		for _, sprite := range []*string{&p.Hull, &p.HullShadow, &p.Turret, &p.TurretShadow} {
			*sprite = s.spritePath(*sprite)
		}
		return p, p.Validate()
	})
}

// ProfileWarnings describes the keys and weapons that [Set.Profile] passes over, each with its file and line.
// A profile that cannot be read has none.
func (s *Set) ProfileWarnings(name string) []string {
	file := path.Join(profilesDir, name+".upf")
	warnings, _ := load(s, file, unit.ProfileWarnings)
	for i, warning := range warnings {
		warnings[i] = s.locate(file) + ": " + warning
	}
	return warnings
}
