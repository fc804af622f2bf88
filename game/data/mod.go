package data

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/panzer8/panzer8/game/internal/keyfile"
)

// ModFile is the file at the top of a mod in which it describes itself. docs/modding.md lists its keys.
const ModFile = "mod.cfg"

// Mod is a folder or zip that was given or is installed, with what its ModFile says.
type Mod struct {
	Name      string // of the folder or zip
	Installed bool   // it lies in the user's folder, so Options.Off can leave it out
	InUse     bool
	Fault     error // why it cannot be used

	Title, Author, About  string // the title is never empty
	Base                  Base   // that it is made for; empty if it suits all
	Units, Maps, Missions []string
	Settings              []string // KEY=VALUE
}

// Mods returns the mods of the search path from the top down, and among them the installed ones that are left out.
func (s *Set) Mods() []Mod { return slices.Clone(s.mods) }

// DecodeMod reads a ModFile. It does not know which settings there are.
func DecodeMod(r io.Reader) (Mod, error) {
	var mod Mod
	assignments, err := keyfile.Parse(r)
	if err != nil {
		return mod, err
	}
	for _, a := range assignments {
		if err := mod.take(a); err != nil {
			return Mod{}, fmt.Errorf("line %d: %w", a.Line, err)
		}
	}
	return mod, nil
}

func (m *Mod) take(a keyfile.Assignment) error {
	const longestName, longestAbout = 64, 400
	key := strings.ToLower(a.Key)
	text := func(field *string, longest int) error {
		if *field = strings.TrimSpace(a.Text); utf8.RuneCountInString(*field) > longest || strings.ContainsFunc(*field, unicode.IsControl) {
			return fmt.Errorf("%s must be one line of up to %d characters", key, longest)
		}
		return nil
	}
	if a.Kind == keyfile.Compound {
		return fmt.Errorf(`the value of %s must be a number, true, false or text in quotes; a list is written "one, two"`, key)
	}
	switch key {
	case "title":
		return text(&m.Title, longestName)
	case "author":
		return text(&m.Author, longestName)
	case "about":
		return text(&m.About, longestAbout)
	case "base":
		if m.Base = Base(strings.ToLower(strings.TrimSpace(a.Text))); m.Base != "" && !slices.Contains(NamedBases(), m.Base) {
			return fmt.Errorf("base must be builtin, netpanzer or netpanzer-0.9, or empty for any, not %.40q", a.Text)
		}
	case "units":
		m.Units = splitList(a.Text)
	case "maps":
		m.Maps = splitList(a.Text)
	case "missions":
		m.Missions = splitList(a.Text)
	default:
		if !strings.Contains(key, ".") {
			return fmt.Errorf("unknown key %.40q; the keys are title, author, about, base, units, maps, missions and those of settings", a.Key)
		}
		m.Settings = append(m.Settings, key+"="+a.Text)
	}
	return nil
}

func splitList(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// describe reads the layer's ModFile, and reports whether it has one. A fault in it is the result's Fault.
func (l layer) describe(name string) (mod Mod, described bool) {
	mod, err := load(&Set{layers: []layer{l}}, ModFile, DecodeMod)
	if described = !errors.Is(err, fs.ErrNotExist); described {
		mod.Fault = err
	}
	mod.Name, mod.Title = name, cmp.Or(mod.Title, name)
	return mod, described
}

// Suits reports whether the mod can lie over a base. NetPanzer's two editions share a palette, and nothing is known of a custom set.
func (m Mod) Suits(base Base) bool {
	return m.Base == "" || m.Base == base || base == Custom || m.Base == NetPanzer && base == NetPanzer09
}

// faultOver returns why the mod cannot be used over a base, or nil.
func (m Mod) faultOver(base Base) error {
	if m.Fault != nil || m.Suits(base) {
		return m.Fault
	}
	return fmt.Errorf("the mod %q is made for the %s data, and the %s data is in use", m.Title, m.Base, base)
}

// describeGiven notes the mods among the layers so far, and returns the base that they would like in place of a preferred one.
func (s *Set) describeGiven(preferred Base) Base {
	for _, l := range s.layers {
		mod, described := l.describe(nameOf(l.source))
		if !described && l.isComplete() {
			continue
		}
		if !mod.Suits(preferred) {
			preferred = mod.Base
		}
		mod.InUse = true
		s.mods = append(s.mods, mod)
	}
	return preferred
}

func nameOf(source string) string {
	whole, _ := filepath.Abs(source) // for "."
	return filepath.Base(cmp.Or(whole, source))
}

// checkGiven refuses a mod that the user named and that cannot work.
func (s *Set) checkGiven() error {
	for _, mod := range s.mods {
		err := mod.faultOver(s.base)
		if err != nil && mod.Fault == nil && mod.Base != Builtin {
			if found, _ := findInstalled(installPlaces(), mod.Base); found.files == nil || !mod.Suits(found.netPanzerBase()) {
				err = fmt.Errorf("%w: %w", err, notInstalled(mod.Base))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
