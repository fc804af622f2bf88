package controls

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	keyScrollRate = 750 // pixels a second
	dragGain      = 4
	// In a window the pointer is not stopped by the edge, so the band that scrolls is wider, and it must rest there for a moment.
	windowEdge  = 12
	windowDelay = 120 * time.Millisecond
)

// Scroller moves a camera by the scroll keys, the edges of the screen and a drag with the right button, and zooms it.
// It needs no player.
type Scroller struct {
	Camera   *battle.Camera
	Settings *settings.Settings
	Devices  Devices

	rightHeld bool
	travel    int           // of the pointer since the right button went down
	atEdge    time.Duration // for how long
	owed      image.Point   // millionths of a pixel, so that the speed is the same at any frame rate
}

// Dragging reports whether the right button is held, during which the pointer should be pinned.
func (s *Scroller) Dragging() bool { return s.rightHeld }

// Mouse follows the wheel, two fingers and the right button. It reports a click: a release that was not the end of a drag.
func (s *Scroller) Mouse(event input.MouseEvent) (clicked bool) {
	switch {
	case event.Action == input.Scroll:
		s.Camera.ZoomBy(event.Wheel, event.Pos)
	case event.Action == input.Pan:
		s.Camera.Scroll(event.Delta.Mul(-1))
	case event.Pressed(input.ButtonRight):
		s.rightHeld, s.travel = true, 0
	case event.Released(input.ButtonRight) && s.rightHeld:
		s.rightHeld = false
		return s.travel <= slack
	case event.Action == input.Move && s.rightHeld:
		s.travel += max(event.Delta.X, -event.Delta.X, event.Delta.Y, -event.Delta.Y)
		s.Camera.Scroll(event.Delta.Mul(dragGain))
	}
	return false
}

// Key zooms about the middle of the screen, if the key is one for that.
func (s *Scroller) Key(pressed input.Key) {
	switch keys, middle := &s.Settings.Keys, s.Camera.Screen().Max.Div(2); pressed {
	case keys.ZoomIn:
		s.Camera.ZoomBy(1, middle)
	case keys.ZoomOut:
		s.Camera.ZoomBy(-1, middle)
	case keys.ZoomNormal:
		s.Camera.SetZoom(battle.NormalZoom, middle)
	}
}

// Update scrolls for the time of one frame. Pass false for keys while the player types, and for edges while the
// pointer is over a view.
func (s *Scroller) Update(elapsed time.Duration, keys, edges bool) {
	const million = 1_000_000
	elapsed = min(elapsed, time.Second/10)
	var velocity image.Point
	if keys {
		velocity = s.keyDirection().Mul(keyScrollRate)
	}
	if edges && !s.rightHeld {
		velocity = velocity.Add(s.edgeDirection(elapsed).Mul(s.Settings.Interface.ScrollRate))
	}
	s.owed = s.owed.Add(velocity.Mul(int(elapsed.Microseconds())))
	if step := s.owed.Div(million); step != (image.Point{}) {
		s.Camera.Scroll(step)
		s.owed = s.owed.Sub(step.Mul(million))
	}
}

func (s *Scroller) keyDirection() image.Point {
	keys, held := &s.Settings.Keys, s.Devices.Held
	return image.Pt(axis(held(keys.ScrollLeft), held(keys.ScrollRight)), axis(held(keys.ScrollUp), held(keys.ScrollDown)))
}

func (s *Scroller) edgeDirection(elapsed time.Duration) image.Point {
	band, delay := windowEdge, windowDelay
	if s.Settings.Video.Fullscreen {
		band, delay = 2, 0
	}
	at, inside := s.Devices.Pointer()
	calm := s.Camera.Screen().Inset(band)
	if !inside || at.In(calm) || !s.Settings.Video.Fullscreen && !s.Settings.Interface.EdgeScroll {
		s.atEdge = 0
		return image.Point{}
	}
	if s.atEdge += elapsed; s.atEdge < delay {
		return image.Point{}
	}
	return image.Pt(axis(at.X < calm.Min.X, at.X >= calm.Max.X), axis(at.Y < calm.Min.Y, at.Y >= calm.Max.Y))
}

func axis(back, forth bool) int {
	switch {
	case back == forth:
		return 0
	case back:
		return -1
	}
	return 1
}
