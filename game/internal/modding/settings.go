// Package modding puts what mods say of themselves into force, and notices when their files change.
package modding

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// Apply writes a mod's units, maps and settings into the settings. After an error they are as they were.
func Apply(mod data.Mod, current *settings.Settings) error {
	changed := current.Clone()
	assignments := slices.Concat(unitAssignments(mod.Units, changed.Game), mapAssignments(mod.Maps), mod.Settings)
	for _, assignment := range assignments {
		if err := assign(changed, assignment); err != nil {
			return fmt.Errorf("the mod %q: %w", mod.Title, err)
		}
	}
	*current = *changed
	return nil
}

// assign keeps to the rules of play: mods come from strangers, and must not open a server, change keys or set passwords.
func assign(current *settings.Settings, assignment string) error {
	key, value, _ := strings.Cut(assignment, "=")
	setting, err := current.Lookup(key)
	if err != nil {
		return err
	}
	if setting.Secret || setting.Section() != "game" && setting.Section() != "skirmish" {
		return fmt.Errorf("%s is the user's to set: a mod may set those of game and skirmish, but no password", setting.Key)
	}
	return setting.Set(value)
}

// unitAssignments appends the types that the game lacks. Everybody starts with one of each, as with those of the base.
func unitAssignments(units []string, game settings.Game) []string {
	types, counts := slices.Clone(game.UnitProfiles), make([]int, len(game.UnitProfiles))
	copy(counts, game.SpawnList)
	for _, name := range units {
		if !slices.ContainsFunc(types, func(known string) bool { return strings.EqualFold(known, name) }) {
			types, counts = append(types, name), append(counts, min(len(game.SpawnList), 1))
		}
	}
	if len(types) == len(game.UnitProfiles) {
		return nil
	}
	return []string{"game.unit_profiles=" + strings.Join(types, ","), "game.unit_spawnlist=" + strings.Trim(fmt.Sprint(counts), "[]")}
}

func mapAssignments(maps []string) []string {
	if len(maps) == 0 {
		return nil
	}
	return []string{"game.mapcycle=" + strings.Join(maps, ","), "skirmish.map=" + maps[0]}
}

// Overlay is the settings of the mods in use. They lie over the config file, into which they never go, and under the flags.
// The zero value has none.
type Overlay struct {
	mods    []data.Mod // the lowest first
	flags   []string
	changes []change
}

type change struct{ key, from, to string }

// Replace takes the earlier mods' values back, unless the user has changed them since, and applies other mods. Flags are the
// assignments of --set. A faulty mod is an error if it was given; one that is merely installed is logged.
func (o *Overlay) Replace(current *settings.Settings, mods []data.Mod, flags []string, log *slog.Logger) error {
	for _, c := range o.changes {
		if setting, err := current.Lookup(c.key); err == nil && setting.Value() == c.to {
			_ = setting.Set(c.from) // it had that value before
		}
	}
	*o = Overlay{flags: flags}
	for _, mod := range slices.Backward(mods) {
		switch err := Fault(mod); {
		case err != nil && !mod.Installed:
			return err
		case err != nil && mod.InUse:
			log.Warn("a mod's settings are left out", "error", err)
		case mod.InUse:
			o.mods = append(o.mods, mod)
		}
	}
	before := current.Clone().All()
	err := o.Apply(current)
	for i, setting := range current.All() {
		if from, to := before[i].Value(), setting.Value(); from != to {
			o.changes = append(o.changes, change{setting.Key, from, to})
		}
	}
	return err
}

// Apply lays the same mods over other settings, as for a server that reads its config anew.
func (o *Overlay) Apply(current *settings.Settings) error {
	before := current.Clone()
	for _, mod := range o.mods {
		if err := Apply(mod, current); err != nil {
			return err
		}
	}
	for _, flag := range o.flags {
		key, _, _ := strings.Cut(flag, "=")
		if setting, err := before.Lookup(key); err == nil {
			_ = current.Set(key, setting.Value()) // it had that value before
		}
	}
	return nil
}

// Fault returns why a mod cannot work as it is meant to, or nil.
func Fault(mod data.Mod) error {
	if mod.Fault != nil {
		return mod.Fault
	}
	return Apply(mod, settings.Defaults())
}
