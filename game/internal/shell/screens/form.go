package screens

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const (
	controlHeight = 16
	rowPitch      = 20
	columnGap     = 16
)

// form lays controls out from the top of an area down. Those that name a setting show it, and save each change at once.
type form struct {
	env        *Env
	view       *ui.View
	free       image.Rectangle // what is left of the area
	labelWidth int
}

func (p *panel) form(area image.Rectangle, labelWidth int) *form {
	return &form{env: p.env, view: p.view, free: area, labelWidth: labelWidth}
}

// halves splits an area into two columns.
func halves(area image.Rectangle) (left, right image.Rectangle) {
	left, right = area, area
	left.Max.X = area.Min.X + (area.Dx()-columnGap)/2
	right.Min.X = left.Max.X + columnGap
	return left, right
}

// take returns the next rows of the area, of the given height in pixels.
func (f *form) take(height int) image.Rectangle {
	taken := ui.Rect(f.free.Min.X, f.free.Min.Y, f.free.Dx(), height)
	f.free.Min.Y += height + rowPitch - controlHeight
	return taken
}

// row takes a row, writes a label at its start, and returns the rest.
func (f *form) row(label string) image.Rectangle {
	row := f.take(controlHeight)
	f.view.Add(&ui.Label{Rect: ui.Rect(row.Min.X, row.Min.Y, f.labelWidth, controlHeight), Text: label})
	row.Min.X += f.labelWidth
	return row
}

func (f *form) heading(text string) { f.view.Add(&ui.Heading{Rect: f.take(controlHeight), Text: text}) }

// note adds some lines of faint text.
func (f *form) note(lines int, text func() string) {
	f.view.Add(&ui.Label{Rect: f.take(lines * ui.LineHeight), Value: text, Color: f.view.Theme().Faint})
}

func (f *form) check(label, key string) {
	setting := f.setting(key)
	f.view.Add(&ui.CheckBox{
		Rect: f.take(controlHeight), Text: label,
		Value:    func() bool { return setting.Value() == "true" },
		OnChange: func(on bool) { f.set(key, strconv.FormatBool(on)) },
	})
}

// steps is the range that a stepper offers.
type steps struct{ from, to, by int }

// stepper adds a number. Format may be nil.
func (f *form) stepper(label, key string, offered steps, format func(int) string) {
	setting := f.setting(key)
	f.view.Add(&ui.Stepper{
		Rect: f.row(label), Min: offered.from, Max: offered.to, Step: offered.by, Format: format,
		Value: func() int {
			number, _ := strconv.Atoi(setting.Value())
			return number
		},
		OnChange: func(number int) { f.set(key, strconv.Itoa(number)) },
	})
}

// option is one of a setting's values, and what a drop-down list calls it.
type option struct{ name, value string }

// numbered gives names the values 0, 1, 2 and so on.
func numbered(names ...string) []option {
	options := make([]option, len(names))
	for i, name := range names {
		options[i] = option{name, strconv.Itoa(i)}
	}
	return options
}

func (f *form) choice(label, key string, options []option) *ui.Choice {
	setting := f.setting(key)
	choice := &ui.Choice{
		Rect: f.row(label), Other: setting.Value,
		Value: func() int {
			return slices.IndexFunc(options, func(o option) bool { return o.value == setting.Value() })
		},
		OnChange: func(index int) { f.set(key, options[index].value) },
	}
	for _, o := range options {
		choice.Options = append(choice.Options, o.name)
	}
	f.view.Add(choice)
	return choice
}

func (f *form) field(label, key string, maxLength int) *ui.InputField {
	setting := f.setting(key)
	field := &ui.InputField{
		Rect: f.row(label), MaxLength: maxLength, Secret: setting.Secret,
		OnChange: func(text string) { f.set(key, strings.TrimSpace(text)) },
	}
	field.SetText(setting.Value())
	f.view.Add(field)
	return field
}

// setting panics for an unknown key: the keys are written in this package, and its tests open every page.
func (f *form) setting(key string) settings.Setting {
	setting, err := f.env.Settings.Lookup(key)
	if err != nil {
		panic(err)
	}
	return setting
}

func (f *form) set(key, value string) { f.env.logUnsaved(f.env.Config.Set(key, value)) }

// withUnit returns a stepper's format that writes a unit after the number.
func withUnit(unit string) func(int) string {
	return func(number int) string { return strconv.Itoa(number) + " " + unit }
}
