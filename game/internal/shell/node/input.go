package node

import (
	"image"

	"github.com/panzer8/panzer8/gfx/input"
)

// Held reports whether a key is down, and the top node has seen its press.
func (s *Stack) Held(key input.Key) bool { return s.controls.Held(key) }

// Mods returns the modifier keys that are down.
func (s *Stack) Mods() input.Mods { return s.controls.Mods() }

// Pointer returns where the pointer was last seen, and whether it is still in the window.
func (s *Stack) Pointer() (at image.Point, inside bool) { return s.controls.Pointer() }

// ByTouch reports whether the pointer was last moved by a finger.
func (s *Stack) ByTouch() bool { return s.controls.ByTouch() }

// Handle passes an event to the top node. Every node gets presses and releases in pairs.
func (s *Stack) Handle(event input.Event) {
	if s.controls.Handle(event) {
		s.deliver(s.Top(), event)
	}
	s.controls.EndTick()
	s.closeRetired()
}

func (s *Stack) deliver(to Node, event input.Event) {
	switch event := event.(type) {
	case input.KeyEvent:
		if s.Shortcut == nil || !s.Shortcut(event) {
			to.Key(event)
		}
	case input.MouseEvent:
		to.Mouse(event)
	case input.TextEvent:
		to.Text(event.Text)
	case input.QuitEvent:
		s.Quit()
	}
}

// releaseAll lets go of everything for the top node, which is about to lose the input.
func (s *Stack) releaseAll() {
	top := s.Top()
	for _, event := range s.controls.ReleaseAll() {
		s.deliver(top, event)
	}
}
