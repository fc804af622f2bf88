package ui

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Desktop stacks views and routes input to them. It needs a Theme; its other fields are optional.
type Desktop struct {
	Theme     *Theme
	Backdrop  settings.Backdrop
	Clipboard Clipboard
	OnClick   func() // runs when a button or the like is used, to make a sound

	views   []*View // from the bottom up
	popup   *View   // an open drop-down list, which any click beside it closes
	size    image.Point
	pointer image.Point
	grab    grab
}

// Add puts a view on top, hidden, and returns it.
func (d *Desktop) Add(view *View) *View {
	view.desktop = d
	d.views = append(d.views, view)
	return view
}

// View returns the view with the given name, or nil.
func (d *Desktop) View(name string) *View {
	for _, view := range d.views {
		if view.Name == name {
			return view
		}
	}
	return nil
}

// Covers reports whether a view that takes the mouse lies at p.
func (d *Desktop) Covers(p image.Point) bool { return d.viewAt(p) != nil }

// Resize lays the views out for a screen of the given size. Draw does so too.
func (d *Desktop) Resize(screen image.Point) {
	if screen != d.size {
		d.closePopup()
	}
	d.size = screen
	for _, view := range d.views {
		view.fit(screen)
	}
}

// Draw paints the visible views.
func (d *Desktop) Draw(screen *gfx.Surface) {
	d.Resize(screen.Size())
	for _, view := range d.views {
		if view.visible {
			view.draw(screen)
		}
	}
}

// Key offers a key to the view that has the keyboard, and reports whether it was taken. While a field is being typed
// in, every press is. A release never is.
func (d *Desktop) Key(event input.KeyEvent) (taken bool) {
	view := d.keyboardView()
	if view == nil || !event.Down {
		return false
	}
	return view.key(event) || d.Typing()
}

// Typing reports whether a field has the keyboard.
func (d *Desktop) Typing() bool { return d.focusedField() != nil }

// Text gives typed text to the field that has the keyboard.
func (d *Desktop) Text(typed string) {
	if field := d.focusedField(); field != nil {
		field.insert(typed)
	}
}

func (d *Desktop) focusedField() *InputField {
	view := d.keyboardView()
	if view == nil {
		return nil
	}
	field, _ := view.focus.(*InputField)
	return field
}

func (d *Desktop) keyboardView() *View {
	for _, view := range slices.Backward(d.views) {
		if view.visible && view.Keyboard {
			return view
		}
	}
	return nil
}

func (d *Desktop) viewAt(p image.Point) *View {
	for _, view := range slices.Backward(d.views) {
		if view.visible && !view.Ghost && p.In(view.Bounds) {
			return view
		}
	}
	return nil
}

func (d *Desktop) stateOf(view *View, component Component) State {
	state := State{Pointer: d.pointer.Sub(view.Bounds.Min), Focus: component == view.focus}
	grabbed := component == d.grab.target
	state.Hover = state.Pointer.In(component.Area()) && (grabbed || d.grab.view == nil) && d.viewAt(d.pointer) == view
	state.Pressed = state.Hover && grabbed
	return state
}

func (d *Desktop) remove(view *View) {
	d.views = slices.DeleteFunc(d.views, func(other *View) bool { return other == view })
}

func (d *Desktop) openPopup(view *View) {
	d.closePopup()
	d.popup = d.Add(view)
	view.fit(d.size)
	view.Show()
}

func (d *Desktop) closePopup() {
	if d.popup != nil {
		d.popup.Hide()
		d.remove(d.popup)
		d.popup = nil
	}
}

// use runs what a control does, with its sound.
func (v *View) use(action func()) {
	if v.desktop.OnClick != nil {
		v.desktop.OnClick()
	}
	action()
}
