package window

import (
	"image"
	"math"
	"syscall/js"
	"time"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/internal/dom"
	"github.com/panzer8/panzer8/gfx/window/internal/touch"
)

// pointer turns the page's mouse and fingers into events.
//
// A page can keep the pointer in only by locking it, which hides it and leaves just its movements. So that is done in
// fullscreen, for a program that draws its own. A locked pointer's place is kept here.
type pointer struct {
	frame   js.Value
	queue   *eventQueue
	fingers touch.Fingers

	room    image.Point
	density float64
	x, y    float64 // not held within the room while the pointer is pinned
	buttons int     // as the page's bits
	wheel   float64 // less than a notch

	drawnByProgram, confined, pinned, isMouse bool
}

func (p *pointer) open(frame js.Value, listeners *dom.Listeners, queue *eventQueue, hide bool) {
	p.frame, p.queue, p.drawnByProgram, p.isMouse = frame, queue, hide, true
	if hide {
		frame.Get("style").Set("cursor", "none")
	}
	for _, name := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		listeners.On(frame, name, func(event js.Value) {
			if p.isMouse = event.Get("pointerType").String() != "touch"; p.isMouse {
				p.mouse(name, event)
			} else {
				p.finger(name, event)
			}
		})
	}
	listeners.On(frame, "pointerleave", func(js.Value) { queue.push(input.LeaveEvent{}) })
	listeners.On(frame, "wheel", p.scroll)
	for _, name := range []string{"contextmenu", "mousedown", "mouseup", "auxclick", "touchend", "gesturestart"} {
		listeners.On(frame, name, func(event js.Value) { event.Call("preventDefault") })
	}
}

func (p *pointer) setRoom(room image.Point, density float64) {
	const slack = 10 // CSS pixels
	p.room, p.density, p.fingers.Slack = room, density, slack*density
}

func (p *pointer) locked() bool { return dom.Document().Get("pointerLockElement").Equal(p.frame) }

func (p *pointer) followLock() {
	switch wanted := p.confined && p.drawnByProgram && p.isMouse; {
	case wanted && !p.locked():
		dom.Ask(p.frame, "requestPointerLock")
	case !wanted && p.locked():
		dom.Ask(dom.Document(), "exitPointerLock")
	}
}

// pin does not lock the pointer: the browser would show a notice at every drag.
func (p *pointer) pin() { p.pinned = true }

func (p *pointer) release(at image.Point) {
	if p.pinned = false; p.locked() {
		p.x, p.y = float64(at.X), float64(at.Y)
	} else {
		p.queue.push(input.MouseEvent{Action: input.Move, Pos: p.position()})
	}
}

func (p *pointer) position() image.Point { return image.Pt(int(math.Floor(p.x)), int(math.Floor(p.y))) }

func (p *pointer) placeOf(event js.Value) (x, y float64) {
	return event.Get("clientX").Float() * p.density, event.Get("clientY").Float() * p.density
}

func (p *pointer) mouse(name string, event js.Value) {
	before, mods := p.position(), modsOf(event)
	if p.locked() {
		p.x, p.y = p.x+event.Get("movementX").Float()*p.density, p.y+event.Get("movementY").Float()*p.density
	} else if p.x, p.y = p.placeOf(event); name == "pointerdown" && event.Get("isTrusted").Bool() {
		p.frame.Call("setPointerCapture", event.Get("pointerId")) // so that a drag may leave the page
	}
	delta := p.position().Sub(before)
	if p.locked() && !p.pinned {
		p.x, p.y = min(max(p.x, 0), float64(p.room.X-1)), min(max(p.y, 0), float64(p.room.Y-1))
	}
	if delta != (image.Point{}) {
		p.queue.push(input.MouseEvent{Action: input.Move, Pos: p.position(), Delta: delta, Mods: mods})
	}
	// A second button comes as a movement, so presses are read off the bits.
	buttons := event.Get("buttons").Int()
	for bit, button := range [...]input.Button{input.ButtonLeft, input.ButtonRight, input.ButtonMiddle} {
		action := input.Release
		if buttons>>bit&1 != 0 {
			action = input.Press
		}
		if (buttons^p.buttons)>>bit&1 != 0 {
			p.queue.push(input.MouseEvent{Action: action, Button: button, Pos: p.position(), Mods: mods})
		}
	}
	p.buttons = buttons
}

func (p *pointer) finger(name string, event js.Value) {
	x, y := p.placeOf(event)
	id, at := event.Get("pointerId").Int(), image.Pt(int(x), int(y))
	now := time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
	var events []input.Event
	switch name {
	case "pointerdown":
		events = p.fingers.Down(id, at, now)
	case "pointermove":
		events = p.fingers.Move(id, at)
	case "pointerup":
		events = p.fingers.Up(id, now)
	default:
		events = p.fingers.Cancel(id)
	}
	for _, event := range events {
		if mouse, isMouse := event.(input.MouseEvent); isMouse {
			mouse.Touch = true
			event = mouse
		}
		p.queue.push(event)
	}
}

// scroll counts a large step as one notch, since wheels differ in how far theirs go. A touchpad's small ones add up.
func (p *pointer) scroll(event js.Value) {
	const notch = 50 // CSS pixels
	event.Call("preventDefault")
	inPixels := event.Get("deltaMode").Int() == 0
	step := -event.Get("deltaY").Float()
	if inPixels {
		step /= notch
	}
	p.wheel += min(max(step, -1), 1)
	if notches := int(p.wheel); notches != 0 {
		p.wheel = 0
		p.queue.push(input.MouseEvent{Action: input.Scroll, Wheel: notches, Mods: modsOf(event)})
	}
}
