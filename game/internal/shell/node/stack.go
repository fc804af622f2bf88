package node

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// Look is a palette, with what the stack itself draws in it.
type Look struct {
	Palette *palette.Palette
	Dim     *palette.Lookup // halves what lies under an overlay
	Arrow   *gfx.Surface
}

// Stack holds the current node and the overlay. The overlay takes all input; the node beneath goes on idling and drawing.
type Stack struct {
	Game, Menu Look
	// Shortcut, if set, is offered each key before the nodes, and reports whether it took it.
	Shortcut func(input.KeyEvent) bool

	current, overlay layer
	retired          []Node
	size             image.Point
	quit             bool
	controls         input.State
}

// layer is a place for a node.
type layer struct {
	node  Node // nil for none
	fresh bool // not idled yet, so the time that has passed is not its own
}

// Start makes next the current node, and closes the old one and any overlay.
func (s *Stack) Start(next Node) {
	s.CloseOverlay()
	s.replace(&s.current, next)
}

// Overlay lays a node over the current one, in place of any other overlay.
func (s *Stack) Overlay(overlay Node) {
	s.releaseAll()
	s.replace(&s.overlay, overlay)
}

// CloseOverlay closes the overlay, if there is one.
func (s *Stack) CloseOverlay() { s.Overlay(nil) }

// Current returns the current node.
func (s *Stack) Current() Node { return s.current.node }

// Top returns the node that takes input.
func (s *Stack) Top() Node {
	switch {
	case s.overlay.node != nil:
		return s.overlay.node
	case s.current.node != nil:
		return s.current.node
	}
	return Base{}
}

// Quit asks the main loop to end.
func (s *Stack) Quit() { s.quit = true }

// Done reports whether the main loop should end.
func (s *Stack) Done() bool { return s.quit }

// Close closes all nodes.
func (s *Stack) Close() {
	s.Start(nil)
	s.closeRetired()
}

// Size returns the size of the screen.
func (s *Stack) Size() image.Point { return s.size }

// Resize tells the size of the screen ahead of the next Draw.
func (s *Stack) Resize(size image.Point) { s.size = size }

// Idle lets time pass for the current node and the overlay.
func (s *Stack) Idle(elapsed time.Duration) {
	s.current.idle(elapsed)
	s.overlay.idle(elapsed)
	s.closeRetired()
}

// Draw paints the nodes and the cursor, and returns the palette to show them in.
func (s *Stack) Draw(screen *gfx.Surface) *palette.Palette {
	s.size = screen.Size()
	needs, look := s.Needs(), &s.Game
	if needs.MenuColors {
		look = &s.Menu
	}
	if s.current.node != nil {
		s.current.node.Draw(screen)
	}
	if s.overlay.node != nil {
		screen.LookupRect(screen.Bounds(), look.Dim)
		s.overlay.node.Draw(screen)
	}
	cursor := needs.Cursor
	if cursor == nil {
		cursor = look.Arrow
	}
	if pointer, inside := s.Pointer(); cursor != nil && inside {
		screen.BlitKeyed(cursor, pointer.Sub(cursor.Size().Div(2)))
	}
	return look.Palette
}

// Needs returns what the nodes together ask of the main loop.
func (s *Stack) Needs() Needs {
	needs := s.Top().Needs()
	if s.overlay.node != nil && s.current.node != nil {
		beneath := s.current.node.Needs()
		needs.Frames, needs.Live = needs.Frames || beneath.Frames, needs.Live || beneath.Live
		needs.Menu, needs.MenuColors = beneath.Menu, beneath.MenuColors
		if needs.Poll == 0 {
			needs.Poll = beneath.Poll
		}
	}
	return needs
}

func (s *Stack) replace(l *layer, next Node) {
	if l.node != nil {
		s.retired = append(s.retired, l.node)
	}
	*l = layer{node: next, fresh: true}
}

func (s *Stack) closeRetired() {
	for len(s.retired) > 0 {
		oldest := s.retired[0]
		s.retired[0], s.retired = nil, s.retired[1:]
		oldest.Close()
	}
}

func (l *layer) idle(elapsed time.Duration) {
	if l.node == nil {
		return
	}
	if l.fresh {
		l.fresh, elapsed = false, 0
	}
	l.node.Idle(elapsed)
}
