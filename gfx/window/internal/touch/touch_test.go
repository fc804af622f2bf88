package touch

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx/input"
)

func click(button input.Button, at image.Point) []input.Event {
	return append(press(button, at), input.MouseEvent{Action: input.Release, Button: button, Pos: at}, input.LeaveEvent{})
}

func TestATapIsAClickWhereItBegan(t *testing.T) {
	at := image.Pt(50, 50)
	for held, button := range map[time.Duration]input.Button{longPress - 1: input.ButtonLeft, longPress: input.ButtonRight} {
		f := Fingers{Slack: 10}
		assert.Empty(t, f.Down(7, at, time.Hour))
		assert.Empty(t, f.Move(7, image.Pt(56, 58)))
		assert.Equal(t, click(button, at), f.Up(7, time.Hour+held))
	}
}

func TestATapWithTwoFingersIsOneRightClick(t *testing.T) {
	f := Fingers{Slack: 10}
	f.Down(1, image.Pt(0, 0), 0)
	f.Down(2, image.Pt(40, 20), 0)
	assert.Equal(t, click(input.ButtonRight, image.Pt(20, 10)), f.Up(1, 0))
	assert.Empty(t, f.Move(2, image.Pt(400, 20)))
	assert.Empty(t, f.Up(2, 0))
}

func TestADragIgnoresASecondFinger(t *testing.T) {
	f, from, to := Fingers{Slack: 10}, image.Pt(5, 5), image.Pt(55, 5)
	f.Down(1, from, 0)
	assert.Equal(t, append(press(input.ButtonLeft, from), input.MouseEvent{Action: input.Move, Pos: to, Delta: image.Pt(50, 0)}), f.Move(1, to))
	f.Down(2, from, 0)
	assert.Empty(t, f.Move(2, to))
	assert.Empty(t, f.Up(2, 0))
	assert.Contains(t, f.Cancel(1), input.MouseEvent{Action: input.Release, Button: input.ButtonLeft, Pos: to})
}

func TestTwoFingersPanAndPinchWithoutAClick(t *testing.T) {
	f := Fingers{Slack: 10}
	f.Down(1, image.Pt(0, 0), 0)
	f.Down(2, image.Pt(100, 0), 0)
	assert.Equal(t, input.MouseEvent{Action: input.Pan, Pos: image.Pt(60, 0), Delta: image.Pt(10, 0)}, f.Move(2, image.Pt(120, 0))[0])
	assert.Contains(t, f.Move(2, image.Pt(200, 0)), input.MouseEvent{Action: input.Scroll, Wheel: 2})
	assert.Contains(t, f.Move(2, image.Pt(140, 0)), input.MouseEvent{Action: input.Scroll, Wheel: -1})
	assert.Empty(t, f.Up(1, 0))
	assert.Empty(t, f.Up(2, 0))
}

func TestACancelledTapIsNoClick(t *testing.T) {
	var f Fingers
	f.Down(1, image.Pt(5, 5), 0)
	assert.Empty(t, f.Cancel(1))
}
