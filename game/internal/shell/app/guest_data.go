package app

import (
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/terrain"
)

// guestData is a guest's client.Shelf. A server's first map settles the data that the guest plays with: the chosen set if the
// map can be had with that, and otherwise the built-in one, as for a mission.
type guestData struct {
	remote.Holdings
	builtin  func() (*data.Set, error)
	onChange func(*data.Set)
	settled  bool
}

// Find implements client.Shelf.
func (g *guestData) Find(name string, hash mapcopy.Hash) *terrain.Level {
	return g.settle(func(h remote.Holdings) *terrain.Level { return h.Find(name, hash) })
}

// Keep implements client.Shelf. Its error is that of the chosen set, which says what the guest lacks.
func (g *guestData) Keep(name string, hash mapcopy.Hash, packed []byte) (*terrain.Level, error) {
	var faults []error
	level := g.settle(func(h remote.Holdings) *terrain.Level {
		level, err := h.Keep(name, hash, packed)
		faults = append(faults, err)
		return level
	})
	if level == nil {
		return nil, faults[0]
	}
	return level, nil
}

func (g *guestData) settle(get func(remote.Holdings) *terrain.Level) *terrain.Level {
	level := get(g.Holdings)
	if level == nil && !g.settled {
		if builtin, err := g.builtin(); err == nil && builtin != g.Data {
			if level = get(remote.Holdings{Data: builtin, Files: g.Files}); level != nil {
				g.Data = builtin
				g.onChange(builtin)
			}
		}
	}
	g.settled = g.settled || level != nil
	return level
}
