package sim

import (
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// holder says which unit has a tile. A unit holds the one it stands on, and both during a step.
type holder struct {
	id   unit.ID
	held bool
}

func (s *Sim) holderAt(tile terrain.Tile) *holder {
	width, _ := s.ground.Size()
	return &s.holders[tile.Y*width+tile.X]
}

// holderOf returns the unit that holds a tile of the map, or nil.
func (s *Sim) holderOf(tile terrain.Tile) *tank {
	if h := s.holderAt(tile); h.held {
		return s.byID[h.id]
	}
	return nil
}

// claim gives a tile to t unless another unit holds it.
func (s *Sim) claim(t *tank, tile terrain.Tile) (ok bool) {
	h := s.holderAt(tile)
	if !h.held {
		*h = holder{id: t.id, held: true}
	}
	return h.id == t.id
}

func (s *Sim) release(t *tank, tile terrain.Tile) {
	if h := s.holderAt(tile); h.id == t.id {
		h.held = false
	}
}

// sharesTile reports whether t has squeezed onto a tile that another unit still holds.
func (s *Sim) sharesTile(t *tank) bool {
	if t.squeezing {
		t.squeezing = !s.claim(t, t.Tile)
	}
	return t.squeezing
}

func (s *Sim) isFree(tile terrain.Tile) bool {
	return !s.ground.Blocked(tile) && s.holderOf(tile) == nil
}

// freeTileNear returns the nearest free tile that can be reached from centre.
func (s *Sim) freeTileNear(centre terrain.Tile) (tile terrain.Tile, found bool) {
	for tile := range route.Around(s.ground, centre) {
		if s.isFree(tile) {
			return tile, true
		}
	}
	return centre, false
}

// freePlaces returns up to count free tiles in formation round centre.
func (s *Sim) freePlaces(centre terrain.Tile, count int) []terrain.Tile {
	var places []terrain.Tile
	for tile := range route.Spread(s.ground, centre) {
		if len(places) >= count {
			break
		}
		if s.isFree(tile) {
			places = append(places, tile)
		}
	}
	return places
}
