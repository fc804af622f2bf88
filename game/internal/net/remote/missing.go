package remote

import (
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Holdings is the data that a player brings to a server. Servers send at most a map, so it says where to get those that it lacks.
type Holdings struct {
	Data  *data.Set
	Files userdir.Dir // whose mod folder the advice names
}

// Level loads a map that a server names. It is a world.LevelLoader.
func (h Holdings) Level(name string) (*terrain.Level, error) {
	hasMap := func(set *data.Set) bool { return set.HasMap(name) }
	if hasMap(h.Data) {
		return h.Data.Level(name)
	}
	return nil, fmt.Errorf("the server plays the map %q, which you lack. %s",
		name, h.howToGet(hasMap, "its .npm, .opt and .spn files", "maps"))
}

// MissingSprites says which of the server's unit types the data has no pictures for, and where to get them. It returns the
// empty string if it has them all.
func (h Holdings) MissingSprites(profiles []unit.Profile) string {
	const mostNamed = 6
	files := lackedSprites(h.Data, profiles)
	if len(files) == 0 {
		return ""
	}
	list := strings.Join(files[:min(len(files), mostNamed)], ", ")
	if len(files) > mostNamed {
		list += fmt.Sprintf(" and %d more", len(files)-mostNamed)
	}
	hasAll := func(set *data.Set) bool { return len(lackedSprites(set, profiles)) == 0 }
	return fmt.Sprintf("This server's tanks need sprites that you lack, so some look like boxes: %s. %s",
		list, h.howToGet(hasAll, "those files", ""))
}

func lackedSprites(set *data.Set, profiles []unit.Profile) (files []string) {
	for _, profile := range profiles {
		for _, file := range []string{profile.Hull, profile.Turret, profile.HullShadow, profile.TurretShadow} {
			if _, err := set.Sprite(file); err != nil && file != "" {
				files = append(files, fmt.Sprintf("%.60s", world.Printable(file)))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

// howToGet points to the other data set if that has what is wanted, and otherwise to the server's admin.
func (h Holdings) howToGet(has func(*data.Set) bool, files, folder string) string {
	for _, base := range data.NamedBases() {
		if base != h.Data.Base() && baseHas(base, has) {
			return fmt.Sprintf("Another data set has it: choose that under Options, or start with --data %s.", base)
		}
	}
	place := "a folder that you name with --data"
	if mods := h.Files.Mods(); !mods.IsZero() {
		place = mods.Sub(string(h.Data.Base())).Sub(folder).String()
	}
	advice := fmt.Sprintf("Ask the server's admin for %s, and put them in %s.", files, place)
	if _, err := data.FindNetPanzer(); err != nil {
		return "Most servers use NetPanzer's data: install the package netpanzer-data, or point NETPANZER_DATADIR at a copy. " +
			"Is it the server's own? " + advice
	}
	return advice
}

func baseHas(base data.Base, has func(*data.Set) bool) bool {
	set, err := data.Open(data.Options{Paths: []string{string(base)}})
	if err != nil {
		return false
	}
	defer set.Close()
	return has(set)
}
