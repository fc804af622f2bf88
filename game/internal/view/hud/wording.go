package hud

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/panzer8/panzer8/game/internal/settings"
)

// Wording fits a mission's texts to the controls of the player who reads them:
//
//	{keys.stop}       the key of any keys.* setting
//	{click}, {Click}  click or tap
//	{order}, {Order}  what gives orders: click, right click or tap
//	{mouse: A | B}    A with a mouse, and B on a touch screen
//
// Anything else in braces stays as it is.
type Wording struct {
	Settings *settings.Settings
	Touch    bool
}

var byDevice = regexp.MustCompile(`\{mouse:([^{}|]*)\|([^{}]*)\}`)

// Of returns a text with the player's words in it.
func (w Wording) Of(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	click, order, choice := "click", "click", 1
	if w.Touch {
		click, order, choice = "tap", "tap", 2
	} else if w.Settings.Interface.RightClickOrders {
		order = "right click"
	}
	capital := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	words := []string{"{click}", click, "{Click}", capital(click), "{order}", order, "{Order}", capital(order)}
	for _, binding := range w.Settings.Keys.Bindings() {
		words = append(words, "{"+binding.Key+"}", cmp.Or(binding.Value(), "(no key)"))
	}
	return byDevice.ReplaceAllStringFunc(strings.NewReplacer(words...).Replace(text), func(both string) string {
		return strings.TrimSpace(byDevice.FindStringSubmatch(both)[choice])
	})
}

// wrapped is a text as it is drawn. It is kept, so that a frame need not word and wrap it again.
type wrapped struct {
	source string
	at     int // the HUD's wordingAge
	lines  []string
}

func (t *wrapped) set(h *HUD, source string, width int) {
	if t.lines == nil || t.source != source || t.at != h.wordingAge {
		t.source, t.at, t.lines = source, h.wordingAge, h.steel.font.Wrap(h.wording().Of(source), width)
	}
}

func (h *HUD) wording() Wording {
	return Wording{Settings: h.settings, Touch: h.config.Touch != nil && h.config.Touch()}
}

// controlScheme is all that a Wording depends on.
type controlScheme struct {
	keys               settings.Keys
	rightOrders, touch bool
}

// followControls makes wrapped texts old when the player has changed keys or device.
func (h *HUD) followControls() {
	if now := (controlScheme{h.settings.Keys, h.settings.Interface.RightClickOrders, h.wording().Touch}); now != h.scheme {
		h.scheme = now
		h.wordingAge++
	}
}
