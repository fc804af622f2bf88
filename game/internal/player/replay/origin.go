package replay

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
)

const mostMods = 8

// ModsOf names the folders and zips that a set holds beside a known base. Their paths are nobody else's business.
func ModsOf(set *data.Set) (names []string) {
	sources := set.Sources()
	if set.Base() != data.Custom {
		sources = sources[:len(sources)-1]
	}
	for _, source := range sources[:min(len(sources), mostMods)] {
		source, _ = filepath.Abs(source) // for "."; without a working folder, the name is "."
		name := filepath.Base(source)
		if parent := filepath.Base(filepath.Dir(source)); slices.Contains(data.NamedBases(), data.Base(name)) {
			name = parent + "/" + name // the user's own mod folder
		}
		names = append(names, name)
	}
	return names
}

// Title returns what a list calls the game: its mission, or else its map.
func (h *Header) Title() string { return cmp.Or(world.Printable(h.Mission), h.Map.Name) }

// Origin names the data that a file was made with, to follow "recorded with".
func (h *Header) Origin() string {
	var mods []string
	for _, name := range h.Mods[:min(len(h.Mods), mostMods)] {
		mods = append(mods, fmt.Sprintf("%.60q", world.Printable(name)))
	}
	base, known := map[data.Base]string{
		data.NetPanzer: "NetPanzer's data", data.NetPanzer09: "NetPanzer 0.9's data", data.Builtin: "the built-in data",
	}[h.Data]
	switch {
	case !known && mods == nil:
		return "a data set of its own"
	case !known:
		return "a data set of its own, from " + strings.Join(mods, ", ")
	case mods == nil:
		return fmt.Sprintf("%s (--data %s), or a mod for it", base, h.Data)
	}
	return fmt.Sprintf("%s (--data %s) and the mods in %s", base, h.Data, strings.Join(mods, ", "))
}

// CheckArt says which data the replay needs, if a set lacks the pictures of its tanks. It plays all the same.
func (r *Replay) CheckArt(set *data.Set) error {
	for _, tick := range []unit.Tick{r.Start, r.End} {
		for _, profile := range r.At(tick).World.Profiles {
			if _, err := profile.LoadSprites(set.Sprite); err != nil {
				return fmt.Errorf("the pictures of the tank %.40q are missing; it was recorded with %s", profile.Name, r.Origin())
			}
		}
	}
	return nil
}
