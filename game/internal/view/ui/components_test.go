package ui_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

func bind[T any](value *T) (func() T, func(T)) {
	return func() T { return *value }, func(changed T) { *value = changed }
}

func TestEveryComponentLooksAsItShould(t *testing.T) {
	field := &ui.InputField{Rect: ui.Rect(8, 80, 130, 16)}
	field.SetText("a line longer than its Größe")
	list := &ui.List{Rect: ui.Rect(146, 40, 146, 76)}
	list.Columns = []ui.Column{{Title: "Name", Width: 90}, {Title: "Ping", Width: 40, Align: ui.Right}}
	for _, name := range strings.Fields("Alpha Bravo-is-too-long Charlie Delta Echo Foxtrot") {
		list.Rows = append(list.Rows, ui.Row{Cells: []string{name, "12"}, Faint: name == "Delta"})
	}
	list.Select(2)
	one := func() int { return 1 }
	b := newBench(
		&ui.Button{Rect: ui.Rect(8, 20, 62, 16), Text: "Plain"}, &ui.Button{Rect: ui.Rect(76, 20, 62, 16), Text: "Bold", Bold: true},
		&ui.CheckBox{Rect: ui.Rect(146, 20, 140, 16), Text: "Ticked", Value: func() bool { return true }},
		&ui.Choice{Rect: ui.Rect(8, 40, 130, 16), Options: []string{"First", "Second"}, Value: one},
		&ui.Stepper{Rect: ui.Rect(8, 60, 130, 16), Value: one}, field, list,
		&ui.Heading{Rect: ui.Rect(8, 120, 284, 16), Text: "TEXT"},
		&ui.Label{Rect: ui.Rect(8, 140, 130, 42), Text: "A label wraps, and shows that it is cut where it runs out of room."},
		&ui.TextPage{Rect: ui.Rect(146, 140, 146, 64), Lines: []string{"# Heading", "one", "two", "three", "four"}},
	)
	b.view.Title, b.view.Framed = "Components", true
	b.view.Focus(field)
	b.Move(image.Pt(30, 35))
	pictest.Match(t, "components", b.picture(), b.Theme.Palette)
}

func TestAButtonActsOnAReleaseOverIt(t *testing.T) {
	clicks := 0
	b := newBench(&ui.Button{Rect: ui.Rect(0, 0, 50, 20), OnClick: func() { clicks++ }})
	b.Drag(input.ButtonLeft, image.Pt(20, 20), image.Pt(200, 20))
	b.Drag(input.ButtonLeft, image.Pt(200, 20), image.Pt(20, 20))
	assert.Zero(t, clicks)
	b.Click(image.Pt(20, 20))
	assert.Equal(t, 1, clicks)
}

func TestAPictureButtonHasThreeStates(t *testing.T) {
	button := &ui.Button{Rect: ui.Rect(0, 0, 8, 8)}
	for index := range uint8(3) {
		picture := gfx.NewSurface(8, 8)
		picture.Fill(index + 1)
		button.Pictures = append(button.Pictures, picture)
	}
	b, middle := newBench(button), image.Pt(14, 14)
	assert.EqualValues(t, 1, b.picture().At(14, 14))
	b.Move(middle)
	assert.EqualValues(t, 2, b.picture().At(14, 14))
	b.Send(input.MouseEvent{Action: input.Press, Button: input.ButtonLeft, Pos: middle})
	assert.EqualValues(t, 3, b.picture().At(14, 14))
}

func TestHeldButtonsRepeat(t *testing.T) {
	for button, want := range map[input.Button]int{input.ButtonLeft: 5, input.ButtonRight: 10} {
		clicks := 0
		b := newBench(&ui.Button{Rect: ui.Rect(0, 0, 50, 20), Repeat: true, OnClick: func() { clicks++ }})
		b.Send(input.MouseEvent{Action: input.Press, Button: button, Pos: image.Pt(20, 20)})
		for range 10 {
			b.Idle(50 * time.Millisecond)
		}
		b.Send(input.MouseEvent{Action: input.Release, Button: button, Pos: image.Pt(20, 20)})
		b.Idle(time.Second)
		assert.Equal(t, want, clicks)
	}
}

func TestAStepperSnapsToItsStepAndStaysInRange(t *testing.T) {
	value, stepper := 288, &ui.Stepper{Rect: ui.Rect(0, 0, 100, 16), Min: 280, Max: 295, Step: 5}
	stepper.Value, stepper.OnChange = bind(&value)
	b := newBench(stepper)
	b.Click(image.Pt(15, 15))
	assert.Equal(t, 285, value)
	b.Press(input.KeyRight, input.KeyRight, input.KeyRight)
	assert.Equal(t, 295, value)
	b.Scroll(image.Pt(50, 15), -1)
	assert.Equal(t, 290, value)
}

func TestACheckBoxTogglesByMouseAndKeys(t *testing.T) {
	on, box := false, &ui.CheckBox{Rect: ui.Rect(0, 0, 100, 16)}
	box.Value, box.OnChange = bind(&on)
	b := newBench(box)
	b.Click(image.Pt(90, 15))
	assert.True(t, on)
	b.Press(input.KeySpace)
	assert.False(t, on)
	b.Press(input.KeyEnter)
	assert.True(t, on)
}

func TestAChoiceDropsDown(t *testing.T) {
	value, choice := 0, &ui.Choice{Rect: ui.Rect(0, 0, 100, 16), Options: []string{"a", "b", "c"}}
	choice.Value, choice.OnChange = bind(&value)
	b := newBench(choice)
	third := image.Pt(20, 28+2*ui.RowHeight+5)
	b.Click(image.Pt(20, 15))
	b.Click(image.Pt(200, 200))
	b.Click(third)
	assert.Zero(t, value, "a click beside the list closed it")
	b.Click(image.Pt(20, 15))
	b.Click(third)
	assert.Equal(t, 2, value)
	b.Press(input.KeySpace, input.KeyUp, input.KeyEsc)
	assert.Equal(t, 2, value)
	b.Press(input.KeySpace, input.KeyUp, input.KeyEnter, input.KeyLeft)
	assert.Zero(t, value)
}

func TestAListSelectsScrollsAndActivates(t *testing.T) {
	activated, list := -1, &ui.List{Rect: ui.Rect(0, 0, 100, 2*ui.RowHeight+4)}
	list.SetItems(strings.Fields("ash birch cedar beech elm fir"))
	list.OnActivate = func(index int) { activated = index }
	b, firstRow := newBench(list), image.Pt(20, 15)
	assert.Equal(t, -1, list.Selected())

	b.Scroll(firstRow, -1)
	b.Click(firstRow)
	assert.Equal(t, 3, list.Selected())
	b.Press("B")
	assert.Equal(t, 1, list.Selected())
	b.Press(input.KeyEnd, input.KeyUp, input.KeyEnter)
	assert.Equal(t, 4, activated)
	b.Drag(input.ButtonLeft, image.Pt(103, 35), image.Pt(200, 0))
	b.Click(firstRow)
	assert.Equal(t, 0, list.Selected(), "the bar was dragged to the top")
	list.Rows = nil
	assert.Equal(t, -1, list.Selected())
}

func TestAFieldEditsLatin1AndPastes(t *testing.T) {
	field := &ui.InputField{Rect: ui.Rect(0, 0, 200, 16), MaxLength: 12}
	b := newBench(field)
	b.Click(image.Pt(20, 15))
	b.Type("Grö\u200bße\t")
	b.Press(input.KeyLeft, input.KeyBackspace, input.KeyHome, input.KeyDelete, input.KeyEnd)
	assert.Equal(t, "röe", field.Text())

	b.Clipboard.SetClipboard(" one\r\ntwo three\n")
	b.PressWith(input.ModCtrl, "V")
	assert.Equal(t, "röeone two t", field.Text())
	b.PressWith(input.ModCtrl, input.KeyBackspace)
	b.PressWith(input.ModCtrl, "X")
	assert.Equal(t, "röeone two ", b.Clipboard.Clipboard())
	b.PressWith(input.ModSuper, "V")
	assert.Equal(t, "röeone two", field.Text())
	b.PressWith(input.ModSuper, "X")
	assert.Empty(t, field.Text())

	field.Secret = true
	b.Type("secret")
	b.PressWith(input.ModCtrl, "C")
	assert.NotEqual(t, "secret", b.Clipboard.Clipboard())
}

func TestHistoryKeepsTheDraft(t *testing.T) {
	var history ui.History
	var field ui.InputField
	for _, line := range []string{"one", "two", "two", ""} {
		history.Add(line)
	}
	field.SetText("draft")
	var seen []string
	for _, key := range []input.Key{input.KeyUp, input.KeyUp, input.KeyUp, input.KeyDown, input.KeyDown} {
		history.Recall(&field, key)
		seen = append(seen, field.Text())
	}
	assert.Equal(t, []string{"two", "one", "one", "two", "draft"}, seen)
}
