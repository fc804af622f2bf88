package ui

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx/input"
)

const (
	repeatDelay    = 350 * time.Millisecond // for the left button; the right one repeats at once
	repeatInterval = 50 * time.Millisecond
	dragThreshold  = 3 // pixels
)

// grab is a mouse button held on a view.
type grab struct {
	view        *View // nil while there is none
	target      Clickable
	button      input.Button
	start       image.Point // where the pointer was
	origin      image.Point // where the view was
	mayDrag     bool
	dragging    bool
	untilRepeat time.Duration
}

// Mouse routes a mouse event, and reports whether the desktop took it. It takes a release only if it took its press.
func (d *Desktop) Mouse(event input.MouseEvent) (taken bool) {
	d.pointer = event.Pos
	if d.grab.view != nil {
		d.continueGrab(event)
		return event.Action != input.Release || d.grab.view == nil
	}
	view := d.viewAt(event.Pos)
	if d.popup != nil && view != d.popup && event.Action != input.Move && event.Action != input.Release {
		d.closePopup()
		return true
	}
	if view == nil || event.Action == input.Release {
		return false
	}
	target := view.clickableAt(event.Pos.Sub(view.Bounds.Min))
	if event.Action == input.Press {
		d.startGrab(view, target, event)
	}
	deliver(view, target, event)
	return true
}

// Held reports whether a mouse button is held on a view. Idle should then be called every frame.
func (d *Desktop) Held() bool { return d.grab.view != nil }

// Dragging reports whether the user holds a view that can be moved.
func (d *Desktop) Dragging() bool { return d.grab.mayDrag }

// Idle lets time pass for a button that repeats.
func (d *Desktop) Idle(elapsed time.Duration) {
	g := &d.grab
	target, repeats := g.target.(repeater)
	if !repeats || g.dragging || !g.view.visible {
		return
	}
	g.untilRepeat -= min(elapsed, repeatInterval) // the loop may have slept until the press
	if pointer := d.pointer.Sub(g.view.Bounds.Min); g.untilRepeat <= 0 && pointer.In(g.target.Area()) {
		g.untilRepeat = repeatInterval
		target.repeat(pointer)
	}
}

func (d *Desktop) startGrab(view *View, target Clickable, event input.MouseEvent) {
	onTitle := view.Title != "" && target == nil && event.Pos.Y < view.Bounds.Min.Y+TitleHeight
	d.grab = grab{
		view: view, target: target, button: event.Button, start: event.Pos, origin: view.Bounds.Min,
		mayDrag: view.Movable && (onTitle || event.Button == input.ButtonRight), untilRepeat: repeatDelay,
	}
	if event.Button == input.ButtonRight {
		d.grab.untilRepeat = 2 * repeatInterval
	}
	view.Raise()
	// A clicked button does not take the focus, so that Enter keeps its meaning.
	if _, isButton := target.(*Button); !isButton {
		if focusable, ok := target.(Focusable); ok {
			view.focus = focusable
		}
	}
}

func (d *Desktop) continueGrab(event input.MouseEvent) {
	g := &d.grab
	travel := event.Pos.Sub(g.start)
	if g.mayDrag && max(travel.X, -travel.X, travel.Y, -travel.Y) > dragThreshold {
		g.dragging = true
	}
	view, target, dragging := g.view, g.target, g.dragging
	released := event.Released(g.button)
	if dragging {
		view.Place = nil
		view.Bounds = view.Bounds.Sub(view.Bounds.Min).Add(g.origin.Add(travel))
		view.fit(d.size)
	}
	if released {
		d.grab = grab{}
	}
	switch {
	case dragging && released && view.OnMoved != nil:
		view.OnMoved()
	case !dragging && view.visible && (released || event.Action == input.Move):
		deliver(view, target, event)
	}
}

func deliver(view *View, target Clickable, event input.MouseEvent) {
	if target != nil {
		event.Pos = event.Pos.Sub(view.Bounds.Min)
		target.Mouse(view, event)
	}
}
