// Package uitest plays the user in tests that have no window.
package uitest

import (
	"image"
	imagepalette "image/color/palette"
	"math/rand/v2"
	"sync"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// Theme returns a theme in a palette that belongs to no data set, so that reference pictures outlast changes of art.
var Theme = sync.OnceValue(func() *ui.Theme {
	colors := palette.FromColors(imagepalette.Plan9)
	return ui.NewTheme(colors, colors.Named(), palette.NewTables(colors))
})

// Clipboard is a clipboard in memory.
type Clipboard struct{ text string }

// Clipboard returns the text last set.
func (c *Clipboard) Clipboard() string { return c.text }

// SetClipboard keeps text.
func (c *Clipboard) SetClipboard(text string) { c.text = text }

// User turns what a person does into events.
type User struct {
	Send func(input.Event)
}

// Dispatch returns a User.Send for something that takes each kind of event by a method of its own.
func Dispatch(key func(input.KeyEvent) bool, mouse func(input.MouseEvent) bool, text func(string)) func(input.Event) {
	return func(event input.Event) {
		switch event := event.(type) {
		case input.KeyEvent:
			key(event)
		case input.MouseEvent:
			mouse(event)
		case input.TextEvent:
			text(event.Text)
		}
	}
}

// Press presses and releases keys, one after the other.
func (u User) Press(keys ...input.Key) {
	for _, key := range keys {
		u.PressWith(0, key)
	}
}

// PressWith presses and releases a key while modifiers are down.
func (u User) PressWith(mods input.Mods, key input.Key) {
	u.Send(input.KeyEvent{Key: key, Down: true, Mods: mods})
	u.Send(input.KeyEvent{Key: key, Mods: mods})
}

// Type types text.
func (u User) Type(text string) { u.Send(input.TextEvent{Text: text}) }

// Move moves the pointer.
func (u User) Move(to image.Point) { u.Send(input.MouseEvent{Pos: to}) }

// Click clicks the left button.
func (u User) Click(at image.Point) { u.Drag(input.ButtonLeft, at, at) }

// Drag presses a button at one point and releases it at another.
func (u User) Drag(button input.Button, from, to image.Point) {
	u.Move(from)
	u.Send(input.MouseEvent{Action: input.Press, Button: button, Pos: from})
	u.Send(input.MouseEvent{Pos: to, Delta: to.Sub(from)})
	u.Send(input.MouseEvent{Action: input.Release, Button: button, Pos: to})
}

// Scroll turns the wheel.
func (u User) Scroll(at image.Point, notches int) {
	u.Send(input.MouseEvent{Action: input.Scroll, Pos: at, Wheel: notches})
}

// Flail does one random thing on a screen of the given size, sensible or not: it may leave keys and buttons down,
// or release what was never pressed.
func (u User) Flail(random *rand.Rand, screen image.Point) {
	somewhere := func() image.Point { return image.Pt(random.IntN(screen.X), random.IntN(screen.Y)) }
	keys, mods := input.Keys(), input.Mods(random.IntN(8)&random.IntN(8))
	steering := []input.Key{input.KeyTab, input.KeyTab, input.KeyEnter, input.KeyEsc, input.KeySpace, input.KeyDown}
	button := input.ButtonLeft + input.Button(random.IntN(3))
	switch random.IntN(12) {
	case 0, 1:
		u.Press(steering[random.IntN(len(steering))])
	case 2, 3:
		u.PressWith(mods, keys[random.IntN(len(keys))])
	case 4:
		u.Send(input.KeyEvent{Key: keys[random.IntN(len(keys))], Down: random.IntN(2) == 0, Repeat: random.IntN(4) == 0, Mods: mods})
	case 5:
		u.Type(string([]rune{rune(random.IntN(0x180)), rune(random.IntN(0x80))}))
	case 6:
		u.Drag(button, somewhere(), somewhere())
	case 7:
		u.Send(input.MouseEvent{Action: input.Action(random.IntN(3)), Button: button, Pos: somewhere(), Mods: mods})
	case 8:
		u.Scroll(somewhere(), random.IntN(9)-4)
	default:
		u.Click(somewhere())
	}
}
