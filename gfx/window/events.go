package window

import (
	"time"

	"github.com/panzer8/panzer8/gfx/input"
)

// Events returns the input since the last call, in a slice that the next call reuses. If there is none, it waits up to
// the given time, using no CPU. It also returns early, perhaps with nothing, when the window has to be drawn again.
func (w *Window) Events(wait time.Duration) []input.Event {
	w.events = w.events[:0]
	if w.viewChanged && w.pointerIn {
		w.events, wait = append(w.events, input.MouseEvent{Action: input.Move, Pos: w.layout.toBuffer(w.pointer), Mods: w.mods}), 0
	}
	w.viewChanged = false
	for event, ok := w.backend.nextEvent(wait); ok; event, ok = w.backend.nextEvent(0) {
		switch event := event.(type) {
		case nil:
			w.followSize()
		case input.LeaveEvent:
			w.events, w.pointerIn = append(w.events, event), false
		case input.MouseEvent:
			w.pointerIn, w.mods = true, event.Mods
			w.events = append(w.events, w.mapPointer(event))
		case input.KeyEvent:
			if w.mods = event.Mods; !w.switchFullscreen(event) {
				w.events = append(w.events, event)
			}
		default:
			w.events = append(w.events, event)
		}
	}
	return w.events
}

// Wake makes a waiting or the next call of Events return. Any goroutine may call it until the window is closed.
func (w *Window) Wake() { w.backend.wake() }

// SetTextInput turns input.TextEvent on or off. It starts off, since input methods swallow keys while it is on.
func (w *Window) SetTextInput(on bool) {
	if on != w.typing {
		w.typing = on
		w.backend.setTextInput(on)
	}
}

// PinPointer holds the pointer where it is, or lets it go. While it is held, movements still report their Delta.
func (w *Window) PinPointer(on bool) {
	switch {
	case on && !w.pinned:
		w.backend.capturePointer()
	case !on && w.pinned:
		w.backend.releasePointer(w.pointer)
	}
	w.pinned = on
}

func (w *Window) mapPointer(event input.MouseEvent) input.MouseEvent {
	if !w.pinned && event.Action != input.Scroll {
		w.pointer = event.Pos
	}
	event.Pos = w.layout.toBuffer(w.pointer)
	event.Delta = w.layout.travel(event.Delta, &w.carry)
	return event
}

// switchFullscreen acts on Alt+Enter, and reports whether event was that.
func (w *Window) switchFullscreen(event input.KeyEvent) bool {
	if !event.Down || event.Key != input.KeyEnter || !event.Mods.Has(input.ModAlt) {
		return false
	}
	if !event.Repeat {
		w.SetFullscreen(!w.Fullscreen())
	}
	return true
}
