package unit

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"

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
	for _, field := range append(p.texts(), textField{weaponKey, &weapon, false}) {
		assignment, ok := given[field.key]
		if ok && assignment.Kind != keyfile.String {
			return Profile{}, fmt.Errorf("line %d: %s must be text in quotes", assignment.Line, field.key)
		}
		*field.value = assignment.Text
		if field.isPath && assignment.Text != "" {
			*field.value = path.Clean(assignment.Path())
		}
		if field.isPath && strings.ContainsFunc(*field.value, unicode.IsControl) {
			return Profile{}, fmt.Errorf("line %d: %s holds a control character", assignment.Line, field.key)
		}
	}
	p.Weapon = ParseWeapon(weapon)
	return p, nil
}

// ProfileWarnings describes the keys and weapons of a .upf file that [DecodeProfile] does not know, and passes over.
func ProfileWarnings(r io.Reader) (warnings []string, err error) {
	assignments, err := keyfile.Parse(r)
	var p Profile
	for _, a := range assignments {
		switch key := strings.ToLower(a.Key); {
		case key == weaponKey:
			if a.Text != "" && !strings.EqualFold(ParseWeapon(a.Text).String(), a.Text) {
				warnings = append(warnings, fmt.Sprintf("line %d: the game knows no weapon %.40s, and takes %v", a.Line, a.Text, Bullet))
			}
		case slices.ContainsFunc(p.numbers(), func(field numberField) bool { return field.key == key }):
		case slices.ContainsFunc(p.texts(), func(field textField) bool { return field.key == key }):
		default:
			warnings = append(warnings, fmt.Sprintf("line %d: the game knows no key %.40s", a.Line, a.Key))
		}
	}
	return warnings, err
}

// EncodeProfile writes p as a .upf file, which must be named after the unit.
func EncodeProfile(w io.Writer, p Profile) error {
	var text []byte
	for _, field := range p.numbers() {
		text = fmt.Appendf(text, "%s = %d\n", field.key, *field.value)
	}
	weapon := p.Weapon.String()
	for _, field := range append(p.texts(), textField{weaponKey, &weapon, false}) {
		text = fmt.Appendf(text, "%s = %s\n", field.key, keyfile.Quote(*field.value))
	}
	_, err := w.Write(text)
	return err
}
