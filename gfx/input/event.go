// Package input describes what a player does with keyboard, mouse, gamepads and window.
//
// The events are plain values with no tie to a windowing library: package window produces them, and a test can write
// them by hand. Positions are in pixels of the buffer that the program draws into.
//
// A [State] sums events up into what is held, just pressed and just released.
package input

import (
	"image"
	"io"
)

// Event is a KeyEvent, TextEvent, MouseEvent, LeaveEvent, HiddenEvent, DropEvent, QuitEvent, PadPlugEvent, PadButtonEvent
// or PadAxisEvent. Later releases may add others.
type Event interface{ isEvent() }

// KeyEvent reports a key going down or coming up.
type KeyEvent struct {
	Key    Key
	Down   bool
	Repeat bool // the key was already down, and the keyboard repeats it
	Mods   Mods
}

// TextEvent carries typed characters, after the keyboard layout and dead keys have been applied.
type TextEvent struct {
	Text string
}

// MouseEvent reports the pointer, its buttons or its wheel.
//
// In a browser, fingers act as a mouse. A tap or a drag is the left button, and a long press or a tap with two fingers
// the right one. Two fingers that move together Pan, and a pinch turns the wheel.
type MouseEvent struct {
	Action Action
	Button Button      // for Press and Release
	Pos    image.Point // always inside the buffer
	Delta  image.Point // for Move and Pan: the distance travelled, also while the pointer is pinned
	Wheel  int         // for Scroll: notches away from the user
	Mods   Mods
	Touch  bool // it was a finger
}

// LeaveEvent reports that the pointer left the window, or that the window lost the keyboard.
type LeaveEvent struct{}

// HiddenEvent reports that a browser's tab went out of sight, or came back. A tab is also hidden just before it is closed,
// which makes this the last moment to save.
type HiddenEvent struct {
	Hidden bool
}

// DropEvent reports a file that was dropped on the window.
type DropEvent struct {
	Name string // without its folder
	File Opener
}

// Opener is a file that may not be on any disk.
type Opener interface {
	Open() (io.ReadCloser, error)
}

// QuitEvent reports that the user wants to close the window.
type QuitEvent struct{}

func (KeyEvent) isEvent()    {}
func (TextEvent) isEvent()   {}
func (MouseEvent) isEvent()  {}
func (LeaveEvent) isEvent()  {}
func (HiddenEvent) isEvent() {}
func (DropEvent) isEvent()   {}
func (QuitEvent) isEvent()   {}

// Pressed reports whether the event is key going down afresh.
func (e KeyEvent) Pressed(key Key) bool { return e.Down && !e.Repeat && e.Key == key }

// Pressed reports whether the event is button going down.
func (e MouseEvent) Pressed(button Button) bool { return e.Action == Press && e.Button == button }

// Released reports whether the event is button coming up.
func (e MouseEvent) Released(button Button) bool { return e.Action == Release && e.Button == button }

// Action is what the mouse did.
type Action uint8

// The actions of a mouse.
const (
	Move Action = iota
	Press
	Release
	Scroll
	Pan // two fingers drag what is under them
)

// Button is a mouse button. Its zero value is no button.
type Button uint8

// The mouse buttons.
const (
	ButtonLeft Button = iota + 1
	ButtonMiddle
	ButtonRight
)

// Mods is the set of modifier keys that are down.
type Mods uint8

// The modifier keys. Left and right count alike.
const (
	ModShift Mods = 1 << iota
	ModCtrl
	ModAlt
	ModSuper // Cmd on a Mac, and the Windows key
)

// Has reports whether all of want are down.
func (m Mods) Has(want Mods) bool { return m&want == want }
