// Package ui is a desktop of views that hold components: buttons, boxes, fields and lists.
//
// Components are plain structs, placed in their view's coordinates. One that shows a value reads it through a func
// each time it is drawn and reports changes through another, so there is no copy to keep in step.
package ui

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Component is a part of a view.
type Component interface {
	Area() image.Rectangle
	// Draw paints the component on its view's surface.
	Draw(dst *gfx.Surface, theme *Theme, state State)
}

// State is how the user is dealing with a component.
type State struct {
	Hover   bool
	Pressed bool // a button went down on it, and the pointer is still there
	Focus   bool
	Pointer image.Point
}

// Clickable is a component that takes the mouse. After a press it gets every event until the release.
type Clickable interface {
	Component
	Mouse(view *View, event input.MouseEvent)
}

// Focusable is a component that Tab stops at. While it has the focus, it is offered each key that goes down.
type Focusable interface {
	Component
	Key(view *View, event input.KeyEvent) (taken bool)
}

// repeater is a component that may act again and again while a mouse button is held on it.
type repeater interface {
	repeat(pointer image.Point)
}

// Clipboard is where fields copy to and paste from.
type Clipboard interface {
	Clipboard() string
	SetClipboard(text string)
}
