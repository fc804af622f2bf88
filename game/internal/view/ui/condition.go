package ui

// conditions is what must hold for each component that has any.
type conditions map[Component][]func() bool

func (c conditions) hold(component Component) bool {
	for _, holds := range c[component] {
		if !holds() {
			return false
		}
	}
	return true
}

// ShownWhile runs add. The components that it adds are there only while a condition holds.
func (v *View) ShownWhile(holds func() bool, add func()) { v.addUnder(&v.shown, holds, add) }

// EnabledWhile runs add. The components that it adds are greyed, and take no input, unless a condition holds.
func (v *View) EnabledWhile(holds func() bool, add func()) { v.addUnder(&v.enabled, holds, add) }

func (v *View) addUnder(all *conditions, holds func() bool, add func()) {
	first := len(v.components)
	add()
	if *all == nil {
		*all = conditions{}
	}
	for _, component := range v.components[first:] {
		(*all)[component] = append((*all)[component], holds)
	}
}

// Usable reports whether a component is shown and not greyed.
func (v *View) Usable(component Component) bool {
	return v.shown.hold(component) && v.enabled.hold(component)
}

// greyed returns the theme for components that cannot be used.
func (t *Theme) greyed() *Theme {
	grey, colors := *t, *t.Colors
	colors.Black, colors.Gray128, colors.White = t.Colors.Gray128, t.Colors.Gray192, t.Colors.Gray224
	colors.Red, colors.LightRed, colors.DarkRed = t.Colors.Gray160, t.Colors.Gray192, t.Colors.Gray128
	grey.Colors, grey.Ink = &colors, t.Colors.Gray160
	return &grey
}
