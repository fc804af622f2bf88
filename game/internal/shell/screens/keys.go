package screens

import (
	"cmp"
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	keyLabelWidth = 226
	keysAdvice    = "Click a key to change it."
)

func (env *Env) showKeysPage() {
	m := env.newMenu("Options")
	m.addKeys(m.page)
	m.view.OnEsc = env.ShowOptionsPage
	m.addTabLeftOf(m.actions, "Back", env.ShowOptionsPage)
	env.Nodes.Start(m)
}

func (env *Env) showKeys() {
	p, page := env.newGameMenu("Keys")
	p.addKeys(page)
	env.Nodes.Overlay(p)
}

// keyEditor is the page on which actions are bound to keys.
type keyEditor struct {
	env      *Env
	bindings []settings.Setting
	buttons  []*ui.Button
	waiting  *settings.Setting // the action that the next key is for
	status   string
}

func (p *panel) addKeys(page image.Rectangle) {
	e := &keyEditor{env: p.env, bindings: p.env.Settings.Keys.Bindings()}
	left, right := halves(page)
	columns := []*form{p.form(left, keyLabelWidth), p.form(right, keyLabelWidth)}
	for _, column := range columns {
		column.heading("KEYS")
	}
	for i, binding := range e.bindings {
		area := columns[2*i/len(e.bindings)].row(binding.Help)
		button := &ui.Button{Rect: area, OnClick: func() { e.await(&e.bindings[i]) }}
		e.buttons = append(e.buttons, button)
		p.view.Add(button)
	}
	const resetWidth = 120
	footer := image.Rect(page.Min.X, page.Max.Y-2*ui.LineHeight, page.Max.X-resetWidth-columnGap, page.Max.Y)
	p.view.Add(
		&ui.Label{Rect: footer, Value: func() string { return e.status }, Color: p.desktop.Theme.Accent},
		&ui.Button{Rect: ui.Rect(page.Max.X-resetWidth, footer.Min.Y, resetWidth, rowPitch), Text: "Default keys", OnClick: e.reset},
	)
	p.onKey = e.key
	e.finish(keysAdvice)
}

func (e *keyEditor) await(binding *settings.Setting) {
	e.finish(fmt.Sprintf("Press the key for %q. Backspace leaves it without one, and Esc keeps the old.", binding.Help))
	e.waiting = binding
	e.refresh()
}

func (e *keyEditor) key(event input.KeyEvent) (taken bool) {
	if e.waiting == nil || !event.Down || event.Repeat {
		return e.waiting != nil
	}
	_, isDigit := event.Key.Digit()
	switch {
	case event.Key == input.KeyEsc:
		e.finish(keysAdvice)
	case event.Key == input.KeyBackspace:
		e.bind("")
	case isDigit || event.Key == input.KeyShift || event.Key == input.KeyCtrl || event.Key == input.KeyAlt:
		e.status = "Digits, Shift, Ctrl and Alt select groups. Press another key."
	default:
		e.bind(event.Key)
	}
	return true
}

// bind gives the waiting action a key. An action that had that key gets the waiting one's old key in exchange.
func (e *keyEditor) bind(key input.Key) {
	status, old := keysAdvice, e.waiting.Value()
	for _, other := range e.bindings {
		if key != "" && other.Key != e.waiting.Key && other.Value() == string(key) {
			e.env.logUnsaved(e.env.Config.Set(other.Key, old))
			status = fmt.Sprintf("%q had that key, and now has %s.", other.Help, cmp.Or(old, "none"))
		}
	}
	e.env.logUnsaved(e.env.Config.Set(e.waiting.Key, string(key)))
	e.finish(status)
}

func (e *keyEditor) reset() {
	e.env.save(func(s *settings.Settings) { s.Keys = settings.Defaults().Keys })
	e.finish(keysAdvice)
}

func (e *keyEditor) finish(status string) {
	e.waiting, e.status = nil, status
	e.refresh()
}

func (e *keyEditor) refresh() {
	for i, button := range e.buttons {
		button.Text, button.Selected = cmp.Or(e.bindings[i].Value(), "-"), e.waiting == &e.bindings[i]
		if button.Selected {
			button.Text = "?"
		}
	}
}
