package gfx

import (
	"hash/crc32"
	"sync"

	"github.com/panzer8/panzer8/palette"
)

// Remap recolours sprites, as for a team's colours or a flash when hit: see [Sprite.Remapped].
// It never changes, and several goroutines may use it at once. Make it once and keep it, since sprites know it by its address.
type Remap struct {
	hash   uint32 // tells sprites where to keep the recolouring
	lookup palette.Lookup

	makeTable sync.Once
	table     *palette.Table
}

// NewRemap returns the remap that turns each index into lookup[index]. It copies the lookup.
func NewRemap(lookup *palette.Lookup) *Remap {
	return &Remap{hash: crc32.ChecksumIEEE(lookup[:]), lookup: *lookup}
}

// RemapOnly returns the remap that turns each key of changes into its value, and leaves all other indices alone.
func RemapOnly(changes map[palette.Index]palette.Index) *Remap {
	lookup := unchanged()
	for from, to := range changes {
		lookup[from] = to
	}
	return NewRemap(lookup)
}

// Table returns the remap for [Surface.BlendSpans] and whatever else blends. That is slower than [Sprite.Remapped], but keeps
// nothing for each sprite, which suits thousands of frames in many colours. The table must not be changed.
func (r *Remap) Table() *palette.Table {
	r.makeTable.Do(func() {
		r.table = new(palette.Table)
		for sprite, index := range r.lookup {
			for screen := range r.table[sprite] {
				r.table[sprite][screen] = index
			}
		}
	})
	return r.table
}

// unchanged returns a lookup that gives every index itself.
func unchanged() *palette.Lookup {
	lookup := new(palette.Lookup)
	for index := range lookup {
		lookup[index] = palette.Index(index)
	}
	return lookup
}
