//go:build cgo

package window

import (
	"math"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/gfx/input"
)

// pads holds the open gamepads by their numbers. SDL orders buttons and axes as package input does.
type pads struct {
	started bool
	open    [input.MaxPads]*sdl.GameController
}

// start looks for gamepads from now on. Where the system has no way to, the game goes on without.
func (p *pads) start() {
	sdl.SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0") // by place, also on Nintendo's pads
	p.started = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) == nil
}

func (p *pads) close() {
	if p.started {
		sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER) // closes the pads too
	}
}

// translate returns nil for an event that says nothing new of an open pad.
func (p *pads) translate(event sdl.Event) input.Event {
	switch e := event.(type) {
	case *sdl.ControllerDeviceEvent:
		if e.Type == sdl.CONTROLLERDEVICEADDED {
			return p.plug(int(e.Which))
		}
		if pad := p.number(e.Which); pad >= 0 && e.Type == sdl.CONTROLLERDEVICEREMOVED {
			p.open[pad].Close()
			p.open[pad] = nil
			return input.PadPlugEvent{Pad: pad}
		}
	case *sdl.ControllerButtonEvent:
		if pad := p.number(e.Which); pad >= 0 && e.Button <= sdl.CONTROLLER_BUTTON_DPAD_RIGHT {
			return input.PadButtonEvent{Pad: pad, Button: input.PadA + input.PadButton(e.Button), Down: e.State == sdl.PRESSED}
		}
	case *sdl.ControllerAxisEvent:
		if pad := p.number(e.Which); pad >= 0 {
			return input.PadAxisEvent{Pad: pad, Axis: input.Axis(e.Axis), Value: max(float64(e.Value)/math.MaxInt16, -1)}
		}
	}
	return nil
}

func (p *pads) plug(device int) input.Event {
	free := slices.Index(p.open[:], nil)
	if free < 0 || p.number(sdl.JoystickGetDeviceInstanceID(device)) >= 0 {
		return nil
	}
	if p.open[free] = sdl.GameControllerOpen(device); p.open[free] == nil {
		return nil
	}
	return input.PadPlugEvent{Pad: free, Connected: true, Name: p.open[free].Name()}
}

// number returns the number of an open pad, or -1.
func (p *pads) number(id sdl.JoystickID) int {
	return slices.IndexFunc(p.open[:], func(pad *sdl.GameController) bool { return pad != nil && pad.Joystick().InstanceID() == id })
}

// isPadEvent covers SDL's ranges for joysticks and for game controllers, which report every movement twice between them.
func isPadEvent(event sdl.Event) bool {
	return event.GetType() >= sdl.JOYAXISMOTION && event.GetType() < sdl.FINGERDOWN
}
