// Package sprite arranges pictures in a tree that fills a [gfx.DrawList], back to front.
//
// A [Tree] holds groups, and groups hold sprites and further groups. A [Flip] is a flip book whose place, size and page follow from
// the time alone, so it needs no updating. A [Cached] sprite paints itself only when its content changes. Anything else becomes a
// sprite through [Func].
//
// To flip, recolour, turn or collide a single picture, see [gfx.Sprite]; package sheet loads those from files.
//
// Nothing here is safe for use by several goroutines at once.
package sprite

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
)

// View is the moment and the part of the world that a frame shows.
type View struct {
	// Now is the time since an origin of the caller's choice.
	Now time.Duration
	// Area is what the target shows, in world pixels: Area.Min falls on its top-left pixel.
	Area image.Rectangle
}

// ToScreen returns where a point of the world falls on the target.
func (v View) ToScreen(world image.Point) image.Point { return world.Sub(v.Area.Min) }

// Sprite is anything that can add itself to a draw list.
type Sprite interface {
	// Queue adds to list what the sprite looks like in view. It may add nothing.
	Queue(list *gfx.DrawList, view View)
}

// Func makes a Sprite of a function.
type Func func(list *gfx.DrawList, view View)

// Queue calls f.
func (f Func) Queue(list *gfx.DrawList, view View) { f(list, view) }
