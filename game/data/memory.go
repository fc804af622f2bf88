package data

import (
	"bytes"
	"io/fs"
	"slices"

	"github.com/panzer8/panzer8/game/filename"
)

// OpenFS returns a Set of just some files, which count as the given base. It is for a program without a disk, as in a browser.
func OpenFS(base Base, files fs.FS) *Set {
	return &Set{base: base, layers: []layer{{files, string(base)}}}
}

// AddZip lays a mod over all that the set has. Call it before anything is loaded, and not while others use the set.
// The name is for messages. After an error the set is as it was.
func (s *Set) AddZip(name string, content []byte) error {
	archive, err := filename.ReadZip(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return zipFault(name, err)
	}
	mod := layer{archive, name}.unwrapped()
	if !mod.hasLayout() {
		return withoutLayout(name)
	}
	described, _ := mod.describe(name)
	if err := described.faultOver(s.base); err != nil {
		return err
	}
	described.InUse = true
	s.layers, s.mods = slices.Insert(s.layers, 0, mod), slices.Insert(s.mods, 0, described)
	return nil
}
