// Package viewer shows an asset in a window: animated, zoomed and panned, above a bar of facts and keys.
package viewer

import (
	"image"
	"math"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
)

// Rate is the ticks in a second that a Viewer must be run at.
const Rate = 60

const (
	usualFPS              = 10
	leastZoom, mostZoom   = 1.0 / 256, 64
	panSpeed              = 10 // screen pixels a tick
	waitWhileNothingMoves = time.Second
)

// Viewer is a loop.Sleeper.
type Viewer struct {
	facts      string
	subject    *Subject
	other      func() (*Subject, error) // the same in the other palette, if there is one
	inGame     bool                     // subject is the one in the game's palette
	font       *font.Font
	area       image.Point // of the screen above the bar
	pointer    image.Point
	background int

	zoom             float64
	centreX, centreY float64 // the point of the subject that is in the middle of the area
	fitted           bool    // zoom and centre follow the window
	panning          bool

	played float64 // frames since the start
	paused bool
}

// New returns a viewer of a subject. If inGameColors is not nil, a key switches to what it returns.
func New(subject *Subject, facts string, inGameColors func() (*Subject, error)) *Viewer {
	return &Viewer{facts: facts, subject: subject, other: inGameColors, font: font.Builtin(), zoom: 1, fitted: true}
}

// Update implements loop.Game.
func (v *Viewer) Update(in *input.State) error {
	for _, event := range in.Events() {
		switch event := event.(type) {
		case input.KeyEvent:
			if event.Down {
				if err := v.press(event.Key); err != nil {
					return err
				}
			}
		case input.MouseEvent:
			if event.Action == input.Scroll {
				v.zoomBy(event.Wheel, event.Pos)
			} else if event.Action == input.Move && in.Held(input.ButtonLeft, input.ButtonMiddle, input.ButtonRight) {
				v.pan(float64(v.pointer.X-event.Pos.X), float64(v.pointer.Y-event.Pos.Y))
			}
			v.pointer = event.Pos
		}
	}
	x, y := in.Direction()
	if v.panning = x != 0 || y != 0; v.panning {
		v.pan(x*panSpeed, y*panSpeed)
	}
	if v.isPlaying() {
		v.played = math.Mod(v.played+v.fps()/Rate, float64(v.subject.Frames))
	}
	return nil
}

// Patience implements loop.Sleeper.
func (v *Viewer) Patience() time.Duration {
	if v.isPlaying() || v.panning {
		return 0
	}
	return waitWhileNothingMoves
}

func (v *Viewer) press(key input.Key) error {
	switch key {
	case input.KeyEsc, "Q":
		return loop.ErrQuit
	case input.KeyPlus:
		v.zoomBy(1, v.area.Div(2))
	case input.KeyMinus:
		v.zoomBy(-1, v.area.Div(2))
	case "0":
		v.fitted = true
	case "1":
		v.zoom, v.fitted = 1, false
	case input.KeySpace:
		v.paused = !v.paused
	case input.KeyComma:
		v.step(-1)
	case input.KeyPeriod:
		v.step(1)
	case "B":
		v.background++
	case "G":
		return v.switchPalette()
	}
	return nil
}

func (v *Viewer) switchPalette() error {
	if v.other == nil {
		return nil
	}
	shown := v.subject
	next, err := v.other()
	if err == nil {
		v.subject, v.other, v.inGame = next, func() (*Subject, error) { return shown, nil }, !v.inGame
	}
	return err
}

func (v *Viewer) isPlaying() bool { return !v.paused && v.subject.Frames > 1 }

// fps does not trust a file's rate to be a number.
func (v *Viewer) fps() float64 {
	if fps := float64(v.subject.FPS); fps > 0 && !math.IsInf(fps, 0) {
		return fps
	}
	return usualFPS
}

func (v *Viewer) frame() int { return int(v.played) }

func (v *Viewer) step(by int) {
	v.paused, v.played = true, float64((v.frame()+by+v.subject.Frames)%v.subject.Frames)
}

// zoomBy doubles the zoom a number of times, and keeps what is at a point of the screen there.
func (v *Viewer) zoomBy(doublings int, at image.Point) {
	x, y := float64(at.X-v.area.X/2), float64(at.Y-v.area.Y/2)
	before := v.zoom
	v.zoom = min(max(math.Ldexp(v.zoom, doublings), leastZoom), mostZoom)
	v.pan(x*(v.zoom/before-1), y*(v.zoom/before-1))
}

// pan moves by pixels of the screen, but never so far that the subject is lost.
func (v *Viewer) pan(x, y float64) {
	v.centreX = min(max(v.centreX+x/v.zoom, 0), float64(v.subject.Size.X))
	v.centreY = min(max(v.centreY+y/v.zoom, 0), float64(v.subject.Size.Y))
	v.fitted = false
}

// fit chooses the largest power of two that shows all, since any other zoom would make pixels of unequal widths.
func (v *Viewer) fit() {
	width, height := float64(v.subject.Size.X), float64(v.subject.Size.Y)
	room := min(float64(v.area.X)/width, float64(v.area.Y)/height)
	v.zoom = min(max(math.Exp2(math.Floor(math.Log2(room))), leastZoom), mostZoom)
	v.centreX, v.centreY = width/2, height/2
}

// origin returns where the subject's top left corner is on the screen.
func (v *Viewer) origin() image.Point {
	return v.area.Div(2).Sub(image.Pt(int(v.centreX*v.zoom), int(v.centreY*v.zoom)))
}

func (v *Viewer) toSubject(screen image.Point) image.Point {
	p := screen.Sub(v.origin())
	return image.Pt(int(math.Floor((float64(p.X)+0.5)/v.zoom)), int(math.Floor((float64(p.Y)+0.5)/v.zoom)))
}

func (v *Viewer) toScreen(p image.Point) image.Point {
	return v.origin().Add(image.Pt(int(float64(p.X)*v.zoom), int(float64(p.Y)*v.zoom)))
}
