package uitest

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// CheckLayout fails the test if a view leaves the screen, or if its controls leave it, overlap, or cut their text.
// A canvas may lie behind anything.
func CheckLayout(tb testing.TB, view *ui.View, screen image.Point) {
	tb.Helper()
	assert.True(tb, view.Bounds.In(image.Rectangle{Max: screen}), "%s lies at %v on a screen of %v", view.Name, view.Bounds, screen)
	var placed []ui.Component
	for _, component := range view.Components() {
		if _, isCanvas := component.(*ui.Canvas); isCanvas {
			continue
		}
		area := component.Area()
		assert.True(tb, area.In(image.Rectangle{Max: view.Bounds.Size()}), "%q leaves its view", textOf(component))
		assert.True(tb, fits(view.Theme(), component), "%q does not fit in %v", textOf(component), area)
		for _, other := range placed {
			assert.False(tb, area.Overlaps(other.Area()), "%q at %v overlaps %q", textOf(component), area, textOf(other))
		}
		placed = append(placed, component)
	}
}

func fits(theme *ui.Theme, component ui.Component) bool {
	const checkMark, arrow, scrollBar = 18, 14, 10
	area := component.Area()
	room, lines := area.Dx(), []string{textOf(component)}
	switch c := component.(type) {
	case *ui.Label:
		return len(theme.Font.Wrap(lines[0], room)) <= max(area.Dy()/ui.LineHeight, 1)
	case *ui.CheckBox:
		room -= checkMark
	case *ui.Stepper:
		room -= 2 * (area.Dy() + 1)
	case *ui.Choice:
		room, lines = room-arrow, c.Options
	case *ui.TextPage:
		room, lines = room-scrollBar, c.Lines
	}
	for _, line := range lines {
		if theme.Font.Width(line) > room {
			return false
		}
	}
	return true
}

func textOf(component ui.Component) string {
	switch c := component.(type) {
	case *ui.Button:
		return c.Text
	case *ui.CheckBox:
		return c.Text
	case *ui.Heading:
		return c.Text
	case *ui.Stepper:
		if c.Format != nil {
			return c.Format(c.Max)
		}
	case *ui.Label:
		if c.Value != nil {
			return c.Value()
		}
		return c.Text
	}
	return ""
}

// Find returns the area, on the screen, of the control with the given text, or of the one that follows such a label.
func Find(tb testing.TB, view *ui.View, text string) image.Rectangle {
	tb.Helper()
	components := view.Components()
	for i, component := range components {
		if textOf(component) != text {
			continue
		}
		if _, isLabel := component.(*ui.Label); isLabel && i+1 < len(components) {
			component = components[i+1]
		}
		return component.Area().Add(view.Bounds.Min)
	}
	require.FailNow(tb, "no such control", "%q in %s", text, view.Name)
	return image.Rectangle{}
}

// Middle returns the middle of an area.
func Middle(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }
