package ui

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// TitleHeight is the height of a view's title bar, which lies inside its bounds.
const TitleHeight = 14

// View is a rectangle of the screen that holds components. The desktop keeps it on the screen.
type View struct {
	Name   string
	Title  string // shown in a bar along the top of a framed view
	Bounds image.Rectangle
	// Place, if set, gives the bounds for a screen size, until the user drags the view.
	Place func(screen image.Point) image.Rectangle

	Framed   bool // has the desktop's backdrop and a rounded edge
	Movable  bool // can be dragged with the right button, or by its title
	Keyboard bool // takes the keys while it is the topmost such view
	Ghost    bool // lets the mouse through

	// OnEnter and OnEsc run for those keys, unless the focused component takes them.
	OnEnter, OnEsc func()
	// OnMoved runs when the user has dragged the view.
	OnMoved func()

	desktop        *Desktop
	components     []Component
	shown, enabled conditions
	focus          Focusable
	visible        bool
	surface        gfx.Surface
}

// Centered returns a View.Place that keeps a view of the given size in the middle of the screen.
func Centered(width, height int) func(image.Point) image.Rectangle {
	return func(screen image.Point) image.Rectangle {
		return Rect((screen.X-width)/2, (screen.Y-height)/2, width, height)
	}
}

// Add puts components on top of those already there. Tab visits them in this order.
func (v *View) Add(components ...Component) { v.components = append(v.components, components...) }

// Components returns the components that are shown, from the bottom up.
func (v *View) Components() []Component {
	return slices.DeleteFunc(slices.Clone(v.components), func(c Component) bool { return !v.shown.hold(c) })
}

// Clear removes all components.
func (v *View) Clear() { v.components, v.shown, v.enabled, v.focus = nil, nil, nil, nil }

// Visible reports whether the view is shown.
func (v *View) Visible() bool { return v.visible }

// Show shows the view, on top of the others.
func (v *View) Show() {
	v.visible = true
	v.Raise()
}

// Hide hides the view, which forgets its focus.
func (v *View) Hide() { v.visible, v.focus = false, nil }

// Toggle shows the view if it is hidden, and hides it otherwise.
func (v *View) Toggle() {
	if v.visible {
		v.Hide()
	} else {
		v.Show()
	}
}

// Raise moves the view on top of the others.
func (v *View) Raise() {
	v.desktop.remove(v)
	v.desktop.views = append(v.desktop.views, v)
}

// Focus gives a component the keyboard. Nil takes it away.
func (v *View) Focus(component Focusable) { v.focus = component }

// Focused returns the component that has the keyboard, or nil.
func (v *View) Focused() Focusable { return v.focus }

func (v *View) clickableAt(p image.Point) Clickable {
	for _, component := range slices.Backward(v.components) {
		if clickable, ok := component.(Clickable); ok && p.In(component.Area()) && v.Usable(component) {
			return clickable
		}
	}
	return nil
}

func (v *View) key(event input.KeyEvent) bool {
	if v.focus != nil && !v.Usable(v.focus) {
		v.focus = nil
	}
	switch {
	case v.focus != nil && v.focus.Key(v, event):
	case event.Key == input.KeyTab:
		v.moveFocus(event.Mods.Has(input.ModShift))
	case event.Pressed(input.KeyEnter) && v.OnEnter != nil:
		v.OnEnter()
	case event.Pressed(input.KeyEnter) && v.focus != nil:
		v.focus.Key(v, input.KeyEvent{Key: input.KeySpace, Down: true})
	case event.Pressed(input.KeyEsc) && v.OnEsc != nil:
		v.OnEsc()
	default:
		return false
	}
	return true
}

func (v *View) moveFocus(backward bool) {
	var stops []Focusable
	for _, component := range v.components {
		if stop, ok := component.(Focusable); ok && v.Usable(component) {
			stops = append(stops, stop)
		}
	}
	if backward {
		slices.Reverse(stops)
	}
	if len(stops) > 0 {
		v.focus = stops[(slices.Index(stops, v.focus)+1)%len(stops)]
	}
}

// fit places the view on a screen of the given size. If it is too large, its top-left corner stays visible.
func (v *View) fit(screen image.Point) {
	if v.Place != nil {
		v.Bounds = v.Place(screen)
	}
	size := v.Bounds.Size()
	v.Bounds = Rect(max(min(v.Bounds.Min.X, screen.X-size.X), 0), max(min(v.Bounds.Min.Y, screen.Y-size.Y), 0), size.X, size.Y)
}

func (v *View) draw(screen *gfx.Surface) {
	v.surface = screen.View(v.Bounds)
	if v.Framed {
		v.drawFrame(&v.surface, v.desktop.Theme)
	}
	for _, component := range v.components {
		switch {
		case !v.shown.hold(component):
		case v.enabled.hold(component):
			component.Draw(&v.surface, v.desktop.Theme, v.desktop.stateOf(v, component))
		default:
			component.Draw(&v.surface, v.desktop.Theme.greyed(), State{})
		}
	}
}

func (v *View) drawFrame(dst *gfx.Surface, theme *Theme) {
	const radius = 8
	area := image.Rectangle{Max: v.Bounds.Size()}
	switch v.desktop.Backdrop {
	case settings.BackdropDark:
		dst.RoundedLookup(area, radius, theme.Tables.DarkGray)
	case settings.BackdropLight:
		dst.RoundedLookup(area, radius, theme.Tables.Gray)
	case settings.BackdropBlack:
		Plate(dst, area, radius, theme.Colors.Black, theme.Colors.Black)
	}
	dst.RoundedOutline(area, radius, theme.Colors.Gray192)
	if v.Title != "" {
		bar := Rect(0, 0, area.Dx(), TitleHeight)
		titleBar := dst.View(bar)
		Plate(&titleBar, area, radius, theme.Colors.White, theme.Colors.Gray192)
		theme.Write(dst, bar.Inset(2), v.Title, Center, theme.Colors.Black)
	}
}

// Theme returns the theme of the view's desktop.
func (v *View) Theme() *Theme { return v.desktop.Theme }
