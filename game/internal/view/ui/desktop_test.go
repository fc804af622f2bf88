package ui_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// bench is a desktop with one view that has the keyboard, 10 pixels from the screen's corner.
type bench struct {
	ui.Desktop
	uitest.User
	view *ui.View
}

func newBench(components ...ui.Component) *bench {
	b := &bench{Desktop: ui.Desktop{Theme: uitest.Theme(), Clipboard: &uitest.Clipboard{}}}
	b.User = uitest.User{Send: uitest.Dispatch(b.Key, b.Mouse, b.Text)}
	b.view = b.Add(&ui.View{Name: "main", Bounds: ui.Rect(10, 10, 300, 220), Keyboard: true})
	b.view.Add(components...)
	b.view.Show()
	b.Resize(image.Pt(320, 240))
	return b
}

func (b *bench) picture() *gfx.Surface {
	screen := gfx.NewSurface(320, 240)
	screen.Fill(b.Theme.Colors.ForestGreen)
	b.Draw(screen)
	return screen
}

func TestViewsRaiseDragAndStayOnScreen(t *testing.T) {
	b, moves := newBench(), 0
	b.view.Hide()
	low := b.Add(&ui.View{Name: "low", Title: "Low", Bounds: ui.Rect(0, 0, 100, 100), Movable: true, OnMoved: func() { moves++ }})
	high := b.Add(&ui.View{Bounds: ui.Rect(50, 50, 100, 100), Movable: true})
	low.Show()
	high.Show()
	assert.Same(t, low, b.View("low"))

	b.Click(image.Pt(20, 30))
	b.Drag(input.ButtonRight, image.Pt(60, 60), image.Pt(70, 80))
	assert.Equal(t, ui.Rect(10, 20, 100, 100), low.Bounds, "the click raised it")
	b.Drag(input.ButtonLeft, image.Pt(20, 60), image.Pt(90, 90))
	assert.Equal(t, ui.Rect(10, 20, 100, 100), low.Bounds, "the left button drags by the title only")
	b.Drag(input.ButtonLeft, image.Pt(20, 25), image.Pt(319, 0))
	assert.Equal(t, ui.Rect(220, 0, 100, 100), low.Bounds)
	assert.Equal(t, 2, moves)

	b.Resize(image.Pt(200, 80))
	assert.Equal(t, ui.Rect(100, 0, 100, 100), low.Bounds)
}

func TestTheMouseBelongsToWhoeverGotThePress(t *testing.T) {
	b := newBench()
	inside, outside := image.Pt(50, 50), image.Pt(2, 2)
	press := func(at image.Point) bool {
		return b.Mouse(input.MouseEvent{Action: input.Press, Button: input.ButtonLeft, Pos: at})
	}
	release := func(at image.Point) bool {
		return b.Mouse(input.MouseEvent{Action: input.Release, Button: input.ButtonLeft, Pos: at})
	}
	assert.Equal(t, []bool{false, false, true, true}, []bool{press(outside), release(inside), press(inside), release(outside)})
	b.view.Ghost = true
	assert.False(t, press(inside))
}

func TestAViewCannotPaintOutsideItself(t *testing.T) {
	b := newBench(&ui.Canvas{Rect: ui.Rect(0, 0, 999, 999), Paint: func(dst *gfx.Surface, _ ui.State) { dst.Fill(7) }})
	screen, ground := b.picture(), b.Theme.Colors.ForestGreen
	assert.Equal(t, []uint8{ground, 7, 7, ground}, []uint8{screen.At(9, 9), screen.At(10, 10), screen.At(309, 229), screen.At(310, 230)})
}

func TestTabEnterAndEsc(t *testing.T) {
	var log []string
	note := func(what string) func() { return func() { log = append(log, what) } }
	field := &ui.InputField{Rect: ui.Rect(0, 0, 100, 16)}
	b := newBench(field, &ui.Label{Text: "skipped"}, &ui.Button{Rect: ui.Rect(0, 20, 100, 16), OnClick: note("button")})
	b.view.OnEnter, b.view.OnEsc = note("enter"), note("esc")

	b.Press(input.KeyEnter, input.KeyTab)
	b.Move(image.Pt(1, 1))
	b.Type("still here")
	assert.Equal(t, "still here", field.Text(), "the focus stays when the pointer leaves")
	b.Press(input.KeyEnter, input.KeyTab, input.KeyEnter, input.KeyEsc)
	assert.Equal(t, []string{"enter", "enter", "button", "esc"}, log)
	assert.False(t, b.Typing())
	b.PressWith(input.ModShift, input.KeyTab)
	assert.True(t, b.Typing())
}
