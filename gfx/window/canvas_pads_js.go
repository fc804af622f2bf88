package window

import (
	"syscall/js"
	"time"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/internal/dom"
)

// A page is told nothing of what a gamepad does, and has to look.
const padPollInterval = 16 * time.Millisecond

// browserPads reports the changes of gamepads. A browser shows one only after a button on it was pressed, and gives it the
// lowest free number.
type browserPads struct {
	queue   *eventQueue
	watched bool
	fresh   bool // looked at since the last frame
	pads    [input.MaxPads]browserPad
}

type browserPad struct {
	connected bool
	buttons   [input.PadRight + 1]bool
	axes      [input.AxisRightTrigger + 1]float64
}

// standardButtons is the Gamepad API's standard layout. The two gaps are the triggers.
var standardButtons = [...]input.PadButton{
	input.PadA, input.PadB, input.PadX, input.PadY, input.PadLeftShoulder, input.PadRightShoulder, 0, 0,
	input.PadBack, input.PadStart, input.PadLeftStick, input.PadRightStick,
	input.PadUp, input.PadDown, input.PadLeft, input.PadRight, input.PadGuide,
}

const firstTrigger = 6

func (p *browserPads) open(listeners *dom.Listeners, queue *eventQueue, wanted bool) {
	p.queue = queue
	if !wanted {
		return
	}
	// Asking only after this event also spares a page that may not use gamepads an exception.
	listeners.On(js.Global(), "gamepadconnected", func(js.Value) {
		p.watched, p.fresh = true, false
		queue.push(nil)
	})
}

// poll looks once a frame, and reports whether there is anything to look at.
func (p *browserPads) poll() bool {
	if !p.watched || p.fresh {
		return p.watched
	}
	p.fresh, p.watched = true, false
	all := js.Global().Get("navigator").Call("getGamepads")
	for number := range p.pads {
		pad, known := all.Index(number), &p.pads[number]
		switch connected := pad.Truthy(); {
		case connected && !known.connected:
			known.connected = true
			p.queue.push(input.PadPlugEvent{Pad: number, Connected: true, Name: pad.Get("id").String()})
		case !connected && known.connected:
			*known = browserPad{}
			p.queue.push(input.PadPlugEvent{Pad: number})
		}
		if known.connected {
			p.watched = true
			p.compare(number, pad.Get("buttons"), pad.Get("axes"))
		}
	}
	return p.watched
}

func (p *browserPads) compare(number int, buttons, sticks js.Value) {
	known := &p.pads[number]
	move := func(axis input.Axis, value float64) {
		if value != known.axes[axis] {
			known.axes[axis] = value
			p.queue.push(input.PadAxisEvent{Pad: number, Axis: axis, Value: value})
		}
	}
	for i := range min(sticks.Length(), int(input.AxisLeftTrigger)) {
		move(input.Axis(i), sticks.Index(i).Float())
	}
	for i, button := range standardButtons[:min(buttons.Length(), len(standardButtons))] {
		if button == 0 {
			move(input.AxisLeftTrigger+input.Axis(i-firstTrigger), buttons.Index(i).Get("value").Float())
		} else if down := buttons.Index(i).Get("pressed").Bool(); down != known.buttons[button] {
			known.buttons[button] = down
			p.queue.push(input.PadButtonEvent{Pad: number, Button: button, Down: down})
		}
	}
}
