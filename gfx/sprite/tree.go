package sprite

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/panzer8/panzer8/gfx"
)

// ErrStale is wrapped by the value that a Tree panics with when it is given a handle that is not [Tree.Valid].
var ErrStale = errors.New("stale handle")

// Handle names a group of one Tree. Once the group is gone its handle is stale for ever, even though its memory is used again.
type Handle uint32

// Root is the group that holds all others. It is always valid. The zero Handle never is.
const Root Handle = 1 << slotBits

// A handle is a slot number below a generation, which counts the groups that the slot has held.
const slotBits = 16

func (h Handle) slot() uint16       { return uint16(h) }
func (h Handle) generation() uint16 { return uint16(h >> slotBits) }

// Tree is a hierarchy of groups. A group draws its members in the order they were added, so the last is in front. Clearing and
// refilling a group reuses its memory. The zero Tree is empty and ready.
//
// Every method but Valid panics with [ErrStale] when it is given a stale handle.
type Tree struct {
	root   group
	groups []*group // by slot, from 1
	free   []*group
}

type group struct {
	handle  Handle
	parent  *group // nil for the root, and for a group that is gone
	members []Sprite
}

func (g *group) Queue(list *gfx.DrawList, view View) {
	for _, member := range g.members {
		member.Queue(list, view)
	}
}

// Queue adds the whole tree to list, back to front.
func (t *Tree) Queue(list *gfx.DrawList, view View) { t.root.Queue(list, view) }

// Valid reports whether h names a group that has not been removed or sealed, by itself or through a group that held it.
func (t *Tree) Valid(h Handle) bool { return t.find(h) != nil }

// Add puts a sprite in front of the members of a group.
func (t *Tree) Add(to Handle, s Sprite) {
	g := t.mustFind(to)
	g.members = append(g.members, s)
}

// AddGroup puts an empty group in front of the members of another. It panics if the tree already has 65,535 groups.
func (t *Tree) AddGroup(to Handle) Handle {
	parent := t.mustFind(to)
	g := t.allocate()
	g.parent = parent
	parent.members = append(parent.members, g)
	return g.handle
}

// Clear empties a group, which keeps its place and its handle. The groups that it held are removed.
func (t *Tree) Clear(h Handle) { t.empty(t.mustFind(h)) }

// Remove takes a group out of the tree, with all that it holds. It panics for the Root.
func (t *Tree) Remove(h Handle) {
	if h != Root {
		t.Clear(h)
	}
	t.Seal(h)
}

// Seal declares a group finished: its members take its place in its parent, and its handle goes stale. The groups among those
// members stay valid. It panics for the Root.
func (t *Tree) Seal(h Handle) {
	g := t.mustFind(h)
	if g.parent == nil {
		panic("sprite: the root cannot be sealed or removed")
	}
	for _, member := range g.members {
		if child, isGroup := member.(*group); isGroup {
			child.parent = g.parent
		}
	}
	place := slices.Index(g.parent.members, Sprite(g))
	g.parent.members = slices.Replace(g.parent.members, place, place+1, g.members...)
	g.members = slices.Delete(g.members, 0, len(g.members))
	t.release(g)
}

func (t *Tree) empty(g *group) {
	for _, member := range g.members {
		if child, isGroup := member.(*group); isGroup {
			t.empty(child)
			t.release(child)
		}
	}
	g.members = slices.Delete(g.members, 0, len(g.members))
}

func (t *Tree) allocate() *group {
	if last := len(t.free) - 1; last >= 0 {
		g := t.free[last]
		t.free = t.free[:last]
		g.handle += 1 << slotBits
		return g
	}
	if len(t.groups) == math.MaxUint16 {
		panic("sprite: too many groups")
	}
	g := &group{handle: Root + Handle(len(t.groups)+1)}
	t.groups = append(t.groups, g)
	return g
}

// release frees a group's slot, unless its generations are used up: counting from the start again would revive stale handles.
func (t *Tree) release(g *group) {
	g.parent = nil
	if g.handle.generation() < math.MaxUint16 {
		t.free = append(t.free, g)
	}
}

func (t *Tree) find(h Handle) *group {
	if h == Root {
		return &t.root
	}
	if index := int(h.slot()) - 1; index >= 0 && index < len(t.groups) {
		if g := t.groups[index]; g.handle == h && g.parent != nil {
			return g
		}
	}
	return nil
}

func (t *Tree) mustFind(h Handle) *group {
	g := t.find(h)
	if g == nil {
		panic(fmt.Errorf("sprite: group %#x: %w", uint32(h), ErrStale))
	}
	return g
}
