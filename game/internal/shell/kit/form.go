package kit

import (
	"image"
	"strconv"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// Sizes in pixels.
const (
	ControlHeight = 16
	RowPitch      = 20
	ColumnGap     = 16
)

// Form lays controls out from the top of an area down. Those that name a setting show it, and save each change at once.
type Form struct {
	Env        *Env
	View       *ui.View
	Free       image.Rectangle         // what is left of the area
	OnChange   func(key, value string) // optional: told of each setting that the user changes
	labelWidth int
}

// Form returns a form for an area of the panel, with so many pixels for the label of each row.
func (p *Panel) Form(area image.Rectangle, labelWidth int) *Form {
	return &Form{Env: p.Env, View: p.View, Free: area, labelWidth: labelWidth}
}

// Halves splits an area into two columns.
func Halves(area image.Rectangle) (left, right image.Rectangle) {
	left, right = area, area
	left.Max.X = area.Min.X + (area.Dx()-ColumnGap)/2
	right.Min.X = left.Max.X + ColumnGap
	return left, right
}

// Take returns the next rows of the area, of the given height in pixels.
func (f *Form) Take(height int) image.Rectangle {
	taken := ui.Rect(f.Free.Min.X, f.Free.Min.Y, f.Free.Dx(), height)
	f.Free.Min.Y += height + RowPitch - ControlHeight
	return taken
}

// Row takes a row, writes a label at its start, and returns the rest.
func (f *Form) Row(label string) image.Rectangle {
	row := f.Take(ControlHeight)
	f.View.Add(&ui.Label{Rect: ui.Rect(row.Min.X, row.Min.Y, f.labelWidth, ControlHeight), Text: label})
	row.Min.X += f.labelWidth
	return row
}

// Heading adds a title for the rows that follow.
func (f *Form) Heading(text string) { f.View.Add(&ui.Heading{Rect: f.Take(ControlHeight), Text: text}) }

// Note adds some lines of faint text.
func (f *Form) Note(lines int, text func() string) {
	f.View.Add(&ui.Label{Rect: f.Take(lines * ui.LineHeight), Value: text, Color: f.View.Theme().Faint})
}

// Check adds a box for the setting with the given key.
func (f *Form) Check(label, key string) {
	setting := f.Setting(key)
	f.View.Add(&ui.CheckBox{
		Rect: f.Take(ControlHeight), Text: label,
		Value:    func() bool { return setting.Value() == "true" },
		OnChange: func(on bool) { f.Set(key, strconv.FormatBool(on)) },
	})
}

// Set changes a setting for good.
func (f *Form) Set(key, value string) {
	f.Env.Set(key, value)
	if f.OnChange != nil {
		f.OnChange(key, value)
	}
}

// Setting looks a setting up. It panics for an unknown key: the screens spell their keys out, and tests open every page.
func (f *Form) Setting(key string) settings.Setting {
	setting, err := f.Env.Settings.Lookup(key)
	if err != nil {
		panic(err)
	}
	return setting
}
