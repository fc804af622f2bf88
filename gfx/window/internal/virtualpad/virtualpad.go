//go:build cgo && linux

// Package virtualpad gives tests SDL's virtual gamepads, which go-sdl2 has no calls for and a test file cannot reach through cgo.
package virtualpad

/*
#cgo pkg-config: sdl2
#include <SDL_joystick.h>
#include <SDL_gamecontroller.h>
*/
import "C"

// Pad is a gamepad that exists in this process only.
type Pad struct{ joystick *C.SDL_Joystick }

// Plug plugs a pad in.
func Plug() Pad {
	device := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, C.SDL_CONTROLLER_AXIS_MAX, C.SDL_CONTROLLER_BUTTON_MAX, 0)
	return Pad{C.SDL_JoystickOpen(device)}
}

// Press holds down the button with SDL's number.
func (p Pad) Press(button int) { C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), 1) }

// Move moves the axis with SDL's number.
func (p Pad) Move(axis int, to int16) {
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(to))
}

// Unplug pulls the pad out.
func (p Pad) Unplug() {
	id := C.SDL_JoystickInstanceID(p.joystick)
	C.SDL_JoystickClose(p.joystick)
	for device := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(device) == id {
			C.SDL_JoystickDetachVirtual(device)
			return
		}
	}
}
