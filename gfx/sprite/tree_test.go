package sprite_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// spelling is a tree of sprites that each write a letter when they are queued.
type spelling struct {
	sprite.Tree
	written string
}

func (s *spelling) add(to sprite.Handle, letter string) {
	s.Add(to, sprite.Func(func(*gfx.DrawList, sprite.View) { s.written += letter }))
}

func (s *spelling) order() string {
	s.written = ""
	s.Queue(nil, sprite.View{})
	return s.written
}

func TestAGroupKeepsItsPlaceWhenRefilled(t *testing.T) {
	var tree spelling
	tree.add(sprite.Root, "a")
	middle := tree.AddGroup(sprite.Root)
	tree.add(sprite.Root, "z")
	tree.add(middle, "b")
	tree.add(middle, "c")
	assert.Equal(t, "abcz", tree.order())

	tree.Clear(middle)
	tree.add(middle, "m")
	assert.Equal(t, "amz", tree.order())

	tree.Remove(middle)
	assert.Equal(t, "az", tree.order())
}

func TestASealedGroupMergesIntoItsParent(t *testing.T) {
	var tree spelling
	outer := tree.AddGroup(sprite.Root)
	tree.add(sprite.Root, "z")
	tree.add(outer, "a")
	inner := tree.AddGroup(outer)
	tree.add(outer, "c")

	tree.Seal(outer)
	assert.False(t, tree.Valid(outer))

	tree.add(inner, "b")
	tree.Seal(inner)
	assert.Equal(t, "abcz", tree.order())
}

func TestStaleHandlesAreCaught(t *testing.T) {
	var tree spelling
	outer := tree.AddGroup(sprite.Root)
	inner := tree.AddGroup(outer)
	tree.Clear(outer)
	successor := tree.AddGroup(outer)

	assert.True(t, tree.Valid(successor))
	for _, stale := range []sprite.Handle{inner, 0, math.MaxUint32} {
		assert.False(t, tree.Valid(stale))
		func() {
			defer func() { assert.ErrorIs(t, recover().(error), sprite.ErrStale) }()
			tree.add(stale, "x")
		}()
	}
	assert.Panics(t, func() { tree.Seal(sprite.Root) })

	tree.add(outer, "a")
	assert.Panics(t, func() { tree.Remove(sprite.Root) })
	assert.Equal(t, "a", tree.order())
}

func TestAHandleIsNeverGivenOutTwice(t *testing.T) {
	var tree sprite.Tree
	seen := map[sprite.Handle]bool{0: true, sprite.Root: true}
	for range 2 * math.MaxUint16 {
		handle := tree.AddGroup(sprite.Root)
		require.False(t, seen[handle])
		seen[handle] = true
		tree.Remove(handle)
	}
}

func TestRefillingDoesNotAllocate(t *testing.T) {
	var tree sprite.Tree
	var flip sprite.Flip
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		tree.Clear(sprite.Root)
		group := tree.AddGroup(sprite.Root)
		for range 100 {
			tree.Add(group, &flip)
		}
		tree.Seal(group)
	}))
}
