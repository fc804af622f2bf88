package node

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/gfx/input"
)

// controls is the state of keyboard and mouse. It lists only the keys and buttons whose press the top node has seen,
// so that every node gets presses and releases in pairs.
type controls struct {
	keys          []input.Key
	buttons       []input.Button
	mods          input.Mods
	pointer       image.Point
	pointerInside bool
}

// Held reports whether a key is down.
func (c *controls) Held(key input.Key) bool { return slices.Contains(c.keys, key) }

// Mods returns the modifier keys that are down.
func (c *controls) Mods() input.Mods { return c.mods }

// Pointer returns where the pointer was last seen, and whether it is still in the window.
func (c *controls) Pointer() (at image.Point, inside bool) { return c.pointer, c.pointerInside }

// Handle passes an event to the top node.
func (s *Stack) Handle(event input.Event) {
	switch event := event.(type) {
	case input.KeyEvent:
		s.mods = event.Mods
		if track(&s.keys, event.Key, event.Down, event.Repeat) {
			s.Top().Key(event)
		}
	case input.MouseEvent:
		s.mods, s.pointer, s.pointerInside = event.Mods, event.Pos, true
		isButton := event.Action == input.Press || event.Action == input.Release
		if !isButton || track(&s.buttons, event.Button, event.Action == input.Press, false) {
			s.Top().Mouse(event)
		}
	case input.TextEvent:
		s.Top().Text(event.Text)
	case input.LeaveEvent:
		s.pointerInside = false
	case input.QuitEvent:
		s.Quit()
	}
	s.closeRetired()
}

// track keeps a list of what is held, and reports whether the event belongs to a press that the top node has seen.
func track[T comparable](held *[]T, control T, down, repeat bool) bool {
	at := slices.Index(*held, control)
	switch {
	case at < 0 && (!down || repeat):
		return false
	case at < 0:
		*held = append(*held, control)
	case !down:
		*held = slices.Delete(*held, at, at+1)
	}
	return true
}

// releaseAll lets go of everything for the top node, which is about to lose the input.
func (s *Stack) releaseAll() {
	top, keys, buttons := s.Top(), s.keys, s.buttons
	s.keys, s.buttons = nil, nil
	for _, key := range keys {
		top.Key(input.KeyEvent{Key: key, Mods: s.mods})
	}
	for _, button := range buttons {
		top.Mouse(input.MouseEvent{Action: input.Release, Button: button, Pos: s.pointer, Mods: s.mods})
	}
}
