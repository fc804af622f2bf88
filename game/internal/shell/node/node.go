// Package node runs the program's screens. One node is current, and at most one overlay lies over it.
//
// A node never loops or waits: it is called for each event and each frame, and hands over by starting the next node.
package node

import (
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Node is a screen. Embed Base to leave out the methods it has no use for.
type Node interface {
	// Idle is called once a frame, before Draw, with the time since its last call.
	Idle(elapsed time.Duration)
	// Draw paints the whole screen, or, for an overlay, over what is there.
	Draw(screen *gfx.Surface)
	Key(event input.KeyEvent)
	Mouse(event input.MouseEvent)
	Text(typed string)
	Needs() Needs
	// Close is called once, after the node was replaced and the call that replaced it has returned.
	Close()
}

// Needs is what a node asks of the main loop at the moment.
type Needs struct {
	Frames     bool          // run at the display's rate; otherwise the loop sleeps until there is input
	Poll       time.Duration // without Frames, the longest the loop may sleep; zero for no limit
	Live       bool          // other machines wait on this node, so it must idle even while no frames come
	Text       bool          // a field takes typed text
	PinPointer bool          // hold the pointer in place; its movements still report their Delta
	Menu       bool          // a page of the menu, which may be enlarged to the window; an overlay is as the node beneath
	MenuColors bool          // use the menus' palette; an overlay has that of the node beneath
	Cursor     *gfx.Surface  // drawn centred on the pointer; nil for the arrow
}

// Base is a node that does nothing.
type Base struct{}

// Idle does nothing.
func (Base) Idle(time.Duration) {}

// Draw does nothing.
func (Base) Draw(*gfx.Surface) {}

// Key does nothing.
func (Base) Key(input.KeyEvent) {}

// Mouse does nothing.
func (Base) Mouse(input.MouseEvent) {}

// Text does nothing.
func (Base) Text(string) {}

// Needs asks for nothing.
func (Base) Needs() Needs { return Needs{} }

// Close does nothing.
func (Base) Close() {}
