package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	fieldMargin      = 4
	defaultMaxLength = 255
)

// InputField is one line of Latin-1 text to edit. Ctrl+V pastes; Ctrl+C and Ctrl+X copy and cut the whole line.
// Cmd works like Ctrl.
type InputField struct {
	Rect      image.Rectangle
	MaxLength int  // in characters; zero means 255
	Secret    bool // shows stars, and cannot be copied
	OnChange  func(text string)
	// OnKey is offered each key first, and reports whether it took it.
	OnKey func(event input.KeyEvent) bool

	text   []rune
	cursor int
	first  int // the first character shown
}

// Text returns what the field holds.
func (f *InputField) Text() string { return string(f.text) }

// SetText replaces what the field holds, and puts the cursor at its end. OnChange is not called.
func (f *InputField) SetText(text string) {
	f.text = []rune(text)
	f.cursor = len(f.text)
}

// Area implements Component.
func (f *InputField) Area() image.Rectangle { return f.Rect }

// Draw implements Component.
func (f *InputField) Draw(dst *gfx.Surface, theme *Theme, state State) {
	dst.FillRect(f.Rect, theme.Colors.Black)
	cell := theme.Font.Cell()
	columns := max((f.Rect.Dx()-2*fieldMargin)/cell.X, 1)
	f.first = max(min(f.first, f.cursor, len(f.text)-columns), f.cursor-columns, 0)

	at := image.Pt(f.Rect.Min.X+fieldMargin, f.Rect.Min.Y+(f.Rect.Dy()-cell.Y)/2)
	for i, character := range f.text[f.first:min(f.first+columns, len(f.text))] {
		if f.Secret {
			character = '*'
		}
		theme.Font.Draw(dst, at.Add(image.Pt(i*cell.X, 0)), string(character), theme.Colors.White)
	}
	edge := theme.Colors.Gray128
	if state.Focus {
		edge = theme.Accent
		dst.FillRect(Rect(at.X+(f.cursor-f.first)*cell.X-1, at.Y-1, 2, cell.Y+2), theme.Colors.Yellow)
	}
	dst.OutlineRect(f.Rect, edge)
}

// Mouse implements Clickable.
func (f *InputField) Mouse(view *View, event input.MouseEvent) {
	if event.Pressed(input.ButtonLeft) {
		width := view.desktop.Theme.Font.Cell().X
		f.moveTo(f.first + (event.Pos.X-f.Rect.Min.X-fieldMargin+width/2)/width)
	}
}

// Key implements Focusable.
func (f *InputField) Key(view *View, event input.KeyEvent) bool {
	if f.OnKey != nil && f.OnKey(event) {
		return true
	}
	if (event.Mods == input.ModCtrl || event.Mods == input.ModSuper) && f.shortcut(event.Key, view.desktop.Clipboard) {
		return true
	}
	switch event.Key {
	case input.KeyLeft:
		f.moveTo(f.cursor - 1)
	case input.KeyRight:
		f.moveTo(f.cursor + 1)
	case input.KeyHome:
		f.moveTo(0)
	case input.KeyEnd:
		f.moveTo(len(f.text))
	case input.KeyBackspace:
		f.replace(max(f.cursor-1, 0), f.cursor, nil)
	case input.KeyDelete:
		f.replace(f.cursor, min(f.cursor+1, len(f.text)), nil)
	case input.KeyInsert:
		return event.Mods == input.ModShift && f.shortcut("V", view.desktop.Clipboard)
	default:
		return false
	}
	return true
}

func (f *InputField) shortcut(key input.Key, clipboard Clipboard) bool {
	switch {
	case key == input.KeyBackspace:
		before := strings.TrimRight(string(f.text[:f.cursor]), " ")
		f.replace(len([]rune(before[:strings.LastIndex(before, " ")+1])), f.cursor, nil)
	case clipboard == nil:
		return false
	case key == "V":
		f.insert(strings.Join(strings.Fields(clipboard.Clipboard()), " "))
	case (key == "C" || key == "X") && !f.Secret:
		clipboard.SetClipboard(f.Text())
		if key == "X" {
			f.replace(0, len(f.text), nil)
		}
	default:
		return false
	}
	return true
}

func (f *InputField) moveTo(position int) { f.cursor = min(max(position, 0), len(f.text)) }

// insert types as much of text as there is room for.
func (f *InputField) insert(text string) {
	limit := f.MaxLength
	if limit == 0 {
		limit = defaultMaxLength
	}
	typed := []rune(inLatin1(text))
	f.replace(f.cursor, f.cursor, typed[:min(len(typed), max(limit-len(f.text), 0))])
}

func (f *InputField) replace(from, to int, with []rune) {
	f.text = slices.Replace(f.text, from, to, with...)
	f.cursor = from + len(with)
	if f.OnChange != nil && (from != to || len(with) > 0) {
		f.OnChange(f.Text())
	}
}
