package unit

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/panzer8/panzer8/game/internal/keyfile"
)

const weaponKey = "weapon"

// DecodeProfile reads a .upf file as the profile of the named unit. Missing keys get NetPanzer's defaults, and unknown keys
// are skipped. The result has not been validated.
func DecodeProfile(r io.Reader, name string) (Profile, error) {
	assignments, err := keyfile.Parse(r)
	if err != nil {
		return Profile{}, err
	}
	if len(assignments) == 0 {
		return Profile{}, errors.New("the profile is empty")
	}
	given := make(map[string]keyfile.Assignment)
	for _, assignment := range assignments {
		given[strings.ToLower(assignment.Key)] = assignment
	}
	p := Profile{Name: name}
	for _, field := range p.numbers() {
		*field.value = field.fallback
		if assignment, ok := given[field.key]; ok {
			if *field.value, err = assignment.Int(); err != nil {
				return Profile{}, err
			}
		}
	}
	var weapon string
	for _, field := range append(p.texts(), textField{weaponKey, &weapon}) {
		assignment, ok := given[field.key]
		if ok && assignment.Kind != keyfile.String {
			return Profile{}, fmt.Errorf("line %d: %s must be text in quotes", assignment.Line, field.key)
		}
		*field.value = assignment.Text
	}
	p.Weapon = ParseWeapon(weapon)
	return p, nil
}

// EncodeProfile writes p as a .upf file, which must be named after the unit.
func EncodeProfile(w io.Writer, p Profile) error {
	var text []byte
	for _, field := range p.numbers() {
		text = fmt.Appendf(text, "%s = %d\n", field.key, *field.value)
	}
	weapon := p.Weapon.String()
	for _, field := range append(p.texts(), textField{weaponKey, &weapon}) {
		text = fmt.Appendf(text, "%s = %s\n", field.key, keyfile.Quote(*field.value))
	}
	_, err := w.Write(text)
	return err
}
