package menus

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// form adds the controls that only the menus have. Each shows a setting, and saves each change at once.
type form struct{ *kit.Form }

func newForm(p *kit.Panel, area image.Rectangle, labelWidth int) *form {
	return &form{p.Form(area, labelWidth)}
}

// steps is the range that a stepper offers.
type steps struct{ from, to, by int }

// stepper adds a number. Format may be nil.
func (f *form) stepper(label, key string, offered steps, format func(int) string) {
	setting := f.Setting(key)
	f.View.Add(&ui.Stepper{
		Rect: f.Row(label), Min: offered.from, Max: offered.to, Step: offered.by, Format: format,
		Value: func() int {
			number, _ := strconv.Atoi(setting.Value())
			return number
		},
		OnChange: func(number int) { f.Set(key, strconv.Itoa(number)) },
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
	setting := f.Setting(key)
	choice := &ui.Choice{
		Rect: f.Row(label), Other: setting.Value,
		Value: func() int {
			return slices.IndexFunc(options, func(o option) bool { return o.value == setting.Value() })
		},
		OnChange: func(index int) { f.Set(key, options[index].value) },
	}
	for _, o := range options {
		choice.Options = append(choice.Options, o.name)
	}
	f.View.Add(choice)
	return choice
}

func (f *form) field(label, key string, maxLength int) *ui.InputField {
	setting := f.Setting(key)
	field := &ui.InputField{
		Rect: f.Row(label), MaxLength: maxLength, Secret: setting.Secret,
		OnChange: func(text string) { f.Set(key, strings.TrimSpace(text)) },
	}
	field.SetText(setting.Value())
	f.View.Add(field)
	return field
}

// withUnit returns a stepper's format that writes a unit after the number.
func withUnit(unit string) func(int) string {
	return func(number int) string { return strconv.Itoa(number) + " " + unit }
}
