package mission

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/keyfile"
)

const folder = "missions"

// Catalogue is the missions on offer, with the data that each is played on.
type Catalogue struct {
	Missions []*Mission // by series, with the built-in ones first, and then by order
	Faults   []error    // one for each script that is left out, with its file and line

	home   map[*Mission]*data.Set
	broken map[string]error // by ID in lower case
	sets   []*data.Set      // the chosen one first
	opened *data.Set        // the built-in set, unless that is the chosen one
}

// Of returns the missions of the data that skirmishes use, and then those of other sets whose IDs that lacks.
func Of(chosen *data.Set, others ...*data.Set) *Catalogue {
	c := &Catalogue{sets: slices.Compact(append([]*data.Set{chosen}, others...)), home: map[*Mission]*data.Set{}, broken: map[string]error{}}
	for _, set := range c.sets {
		c.add(set)
	}
	return c
}

// OpenBuiltin opens the built-in set with the user's mods for it, but for those that are switched off.
func OpenBuiltin(modsOff []string) (*data.Set, error) {
	return data.Open(data.Options{Prefer: data.Builtin, Off: modsOff})
}

// Open returns the missions of the data that skirmishes use, and those of the built-in set. The caller must close the result.
func Open(chosen *data.Set, modsOff []string) (*Catalogue, error) {
	if chosen.Base() == data.Builtin {
		return Of(chosen), nil
	}
	builtin, err := OpenBuiltin(modsOff)
	if err != nil {
		return nil, err
	}
	c := Of(chosen, builtin)
	c.opened = builtin
	return c, nil
}

// Close closes the data that Open has opened.
func (c *Catalogue) Close() error {
	if c.opened == nil {
		return nil
	}
	return c.opened.Close()
}

func (c *Catalogue) add(set *data.Set) {
	for _, file := range set.List(folder, ".lua") {
		if _, err := c.Find(idOf(file)); !errors.Is(err, errUnknown) {
			continue // a mod has replaced it
		}
		m, err := c.load(set, file)
		if err != nil {
			c.Faults, c.broken[strings.ToLower(idOf(file))] = append(c.Faults, err), err
			continue
		}
		c.Missions, c.home[m] = append(c.Missions, m), set
	}
	rank := func(m *Mission) int { return -slices.Index([]string{Survival, Campaign, Tutorial}, m.Series) }
	slices.SortStableFunc(c.Missions, func(a, b *Mission) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Series, b.Series), cmp.Compare(a.Order, b.Order))
	})
}

func idOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

var errUnknown = errors.New("unknown mission")

// Find returns the mission of an ID in any letter case. The error is the fault of its script, or lists the known IDs.
func (c *Catalogue) Find(id string) (*Mission, error) {
	var known []string
	for _, m := range c.Missions {
		if known = append(known, m.ID); strings.EqualFold(m.ID, id) {
			return m, nil
		}
	}
	return nil, cmp.Or(c.broken[strings.ToLower(id)], fmt.Errorf("%w %q; the missions are: %s", errUnknown, id, strings.Join(known, ", ")))
}

// Data returns the set that a mission is played on: the one that holds it, unless only another has its map. The named map
// counts for a mission that names none.
func (c *Catalogue) Data(m *Mission, mapName string) *data.Set {
	home := c.home[m]
	if mapName = cmp.Or(m.Map, mapName); mapName == "" {
		return home
	}
	for _, set := range append([]*data.Set{home}, c.sets...) {
		if _, err := set.MapInfo(mapName); !errors.Is(err, fs.ErrNotExist) {
			return set
		}
	}
	if m.Map == "" {
		return c.sets[0]
	}
	return home
}

// Maps returns the names of the maps on which a mission that names none can be played.
func (c *Catalogue) Maps() (names []string) {
	for _, set := range c.sets {
		names = append(names, set.MapNames()...)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.CompactFunc(names, strings.EqualFold)
}

func (c *Catalogue) load(files fs.FS, file string) (*Mission, error) {
	own, err := readSource(files, file)
	if err != nil {
		return nil, err
	}
	m, helpers, err := parse(own)
	if err != nil {
		return nil, err
	}
	for _, name := range helpers {
		helper, err := c.readHelper(files, path.Join(folder, "lib", name+".lua"))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		m.Sources = append(m.Sources, helper)
	}
	m.Sources = append(m.Sources, own)
	return m, nil
}

// readHelper looks in the other sets too, so that a mission over NetPanzer's data has the built-in helpers.
func (c *Catalogue) readHelper(home fs.FS, name string) (Source, error) {
	helper, err := readSource(home, name)
	for _, set := range c.sets {
		if errors.Is(err, fs.ErrNotExist) {
			helper, err = readSource(set, name)
		}
	}
	return helper, err
}

// FromSources returns the mission that had these Sources, as a saved game keeps them.
func FromSources(sources []Source) (*Mission, error) {
	if len(sources) == 0 || len(sources) > 1+mostHelpers {
		return nil, fmt.Errorf("a mission has 1 to %d scripts", 1+mostHelpers)
	}
	m, _, err := parse(sources[len(sources)-1])
	if err == nil {
		m.Sources = sources
	}
	return m, err
}

func readSource(files fs.FS, name string) (Source, error) {
	file, err := files.Open(name)
	if err != nil {
		return Source{}, err
	}
	defer file.Close()
	text, err := keyfile.ReadText(file)
	if err != nil {
		return Source{}, fmt.Errorf("%s: %w", name, err)
	}
	return Source{Path: name, Text: string(text)}, nil
}
