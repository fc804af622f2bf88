package menus

import (
	"cmp"
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	keyLabelWidth = 226
	keysAdvice    = "Click a key to change it."
)

func (m *Menus) showKeys() {
	p := m.newPage("Options")
	addKeys(p.Panel, p.area)
	p.View.OnEsc = m.ShowOptions
	p.AddTabLeftOf(p.actions, "Back", m.ShowOptions)
	m.Nodes.Start(p)
}

// keyEditor is the page on which actions are bound to keys.
type keyEditor struct {
	env      *kit.Env
	bindings []settings.Setting
	buttons  []*ui.Button
	waiting  *settings.Setting // the action that the next key is for
	status   string
}

func addKeys(p *kit.Panel, area image.Rectangle) {
	e := &keyEditor{env: p.Env, bindings: p.Env.Settings.Keys.Bindings()}
	left, right := kit.Halves(area)
	columns := []*form{newForm(p, left, keyLabelWidth), newForm(p, right, keyLabelWidth)}
	rows := (len(e.bindings) + 1) / 2
	squeeze := max(kit.RowPitch-(area.Dy()-2*ui.LineHeight)/rows, 0) // so that all rows fit above the footer
	for i, binding := range e.bindings {
		row := columns[i/rows].Row(binding.Help)
		columns[i/rows].Free.Min.Y -= squeeze
		button := &ui.Button{Rect: row, OnClick: func() { e.await(&e.bindings[i]) }}
		e.buttons = append(e.buttons, button)
		p.View.Add(button)
	}
	const resetWidth = 120
	footer := image.Rect(area.Min.X, area.Max.Y-2*ui.LineHeight, area.Max.X-resetWidth-kit.ColumnGap, area.Max.Y)
	p.View.Add(
		&ui.Label{Rect: footer, Value: func() string { return e.status }, Color: p.Desktop.Theme.Accent},
		&ui.Button{Rect: ui.Rect(area.Max.X-resetWidth, footer.Min.Y, resetWidth, kit.RowPitch), Text: "Default keys", OnClick: e.reset},
	)
	p.OnKey = e.key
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
			e.env.Set(other.Key, old)
			status = fmt.Sprintf("%q had that key, and now has %s.", other.Help, cmp.Or(old, "none"))
		}
	}
	e.env.Set(e.waiting.Key, string(key))
	e.finish(status)
}

func (e *keyEditor) reset() {
	e.env.Save(func(s *settings.Settings) { s.Keys = settings.Defaults().Keys })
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
