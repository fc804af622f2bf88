package main

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/gfx"
)

// A path is one of the engine's sets of loops.
type path struct{ name, family string }

// paths returns them all, the slowest first.
func paths() []path {
	return []path{{"portable", "portable"}, {"avx2", "AVX2"}, {"avx512", "AVX-512"}, {"vbmi", "AVX-512"}}
}

func (p path) check() error { return new(gfx.Surface).UseLoops(p.name) }

// bestPath returns the one that the engine picks by itself.
func bestPath() path {
	available := slices.DeleteFunc(paths(), func(p path) bool { return p.check() != nil })
	return available[len(available)-1]
}

func (p *path) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(paths(), func(p path) bool { return p.name == string(text) })
	if i < 0 {
		return fmt.Errorf("%q is not portable, avx2, avx512 or vbmi", text)
	}
	*p = paths()[i]
	return p.check()
}
