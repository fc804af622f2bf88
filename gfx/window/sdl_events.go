//go:build cgo

package window

import (
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/gfx/input"
)

func (b *sdlBackend) nextEvent(wait time.Duration) (input.Event, bool) {
	var event sdl.Event
	if wait > 0 {
		event = sdl.WaitEventTimeout(int(min(wait.Milliseconds()+1, math.MaxInt32)))
	} else {
		event = sdl.PollEvent()
	}
	for ; event != nil && isPadEvent(event); event = sdl.PollEvent() {
		if translated := b.pads.translate(event); translated != nil {
			return translated, true
		}
	}
	if event == nil {
		return nil, false
	}
	return b.translate(event), true
}

func (b *sdlBackend) translate(event sdl.Event) input.Event {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		return input.QuitEvent{}
	case *sdl.RenderEvent:
		b.output.reset()
	case *sdl.WindowEvent:
		b.confinePointer() // the window manager can switch fullscreen too
		if e.Event == sdl.WINDOWEVENT_LEAVE || e.Event == sdl.WINDOWEVENT_FOCUS_LOST {
			return input.LeaveEvent{}
		}
	case *sdl.KeyboardEvent:
		// The modifiers are tracked in order of events: SDL's own state is already that after the last one queued.
		b.mods = translateMods(e.Keysym.Mod)
		if key := translateKey(e.Keysym); key != "" {
			return input.KeyEvent{Key: key, Down: e.State == sdl.PRESSED, Repeat: e.Repeat != 0, Mods: b.mods}
		}
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			return input.DropEvent{Name: filepath.Base(e.File), File: droppedPath(e.File)}
		}
	case *sdl.TextInputEvent:
		return input.TextEvent{Text: e.GetText()}
	case *sdl.MouseMotionEvent:
		return input.MouseEvent{Action: input.Move, Pos: point(e.X, e.Y), Delta: point(e.XRel, e.YRel), Mods: b.mods}
	case *sdl.MouseWheelEvent:
		return input.MouseEvent{Action: input.Scroll, Wheel: int(e.Y), Mods: b.mods}
	case *sdl.MouseButtonEvent:
		if e.Button > sdl.BUTTON_RIGHT {
			return nil
		}
		action := input.Release
		if e.State == sdl.PRESSED {
			action = input.Press
		}
		return input.MouseEvent{Action: action, Button: input.Button(e.Button), Pos: point(e.X, e.Y), Mods: b.mods}
	}
	return nil
}

type droppedPath string

func (path droppedPath) Open() (io.ReadCloser, error) { return os.Open(string(path)) }

func point(x, y int32) image.Point { return image.Pt(int(x), int(y)) }

func translateMods(held uint16) (mods input.Mods) {
	if held&sdl.KMOD_SHIFT != 0 {
		mods |= input.ModShift
	}
	if held&sdl.KMOD_CTRL != 0 {
		mods |= input.ModCtrl
	}
	if held&sdl.KMOD_ALT != 0 {
		mods |= input.ModAlt
	}
	if held&sdl.KMOD_GUI != 0 {
		mods |= input.ModSuper
	}
	return mods
}

// translateKey names digits by their place, so that they work unshifted on a French keyboard, and letters by their
// label, unless that is in another alphabet.
func translateKey(key sdl.Keysym) input.Key {
	switch place := key.Scancode; {
	case place >= sdl.SCANCODE_1 && place <= sdl.SCANCODE_0:
		return input.Key('0' + rune(place-sdl.SCANCODE_1+1)%10)
	case place >= sdl.SCANCODE_KP_1 && place <= sdl.SCANCODE_KP_0:
		return input.Key('0' + rune(place-sdl.SCANCODE_KP_1+1)%10)
	case place == sdl.SCANCODE_GRAVE:
		return input.KeyBackquote
	case key.Sym >= sdl.K_a && key.Sym <= sdl.K_z:
		return input.Key('A' + rune(key.Sym-sdl.K_a))
	case key.Sym >= sdl.K_F1 && key.Sym <= sdl.K_F12:
		return input.Key(fmt.Sprint("F", int(key.Sym-sdl.K_F1)+1))
	case namedKeys[key.Sym] == "" && place >= sdl.SCANCODE_A && place <= sdl.SCANCODE_Z:
		return input.Key('A' + rune(place-sdl.SCANCODE_A))
	}
	return namedKeys[key.Sym]
}

var namedKeys = map[sdl.Keycode]input.Key{
	sdl.K_UP: input.KeyUp, sdl.K_DOWN: input.KeyDown, sdl.K_LEFT: input.KeyLeft, sdl.K_RIGHT: input.KeyRight,
	sdl.K_RETURN: input.KeyEnter, sdl.K_KP_ENTER: input.KeyEnter, sdl.K_ESCAPE: input.KeyEsc,
	sdl.K_TAB: input.KeyTab, sdl.K_SPACE: input.KeySpace, sdl.K_PAUSE: input.KeyPause,
	sdl.K_BACKSPACE: input.KeyBackspace, sdl.K_DELETE: input.KeyDelete, sdl.K_INSERT: input.KeyInsert,
	sdl.K_HOME: input.KeyHome, sdl.K_END: input.KeyEnd, sdl.K_PAGEUP: input.KeyPageUp, sdl.K_PAGEDOWN: input.KeyPageDown,
	sdl.K_LSHIFT: input.KeyShift, sdl.K_RSHIFT: input.KeyShift, sdl.K_LCTRL: input.KeyCtrl, sdl.K_RCTRL: input.KeyCtrl,
	sdl.K_LALT: input.KeyAlt, sdl.K_RALT: input.KeyAlt, sdl.K_LGUI: input.KeySuper, sdl.K_RGUI: input.KeySuper,
	sdl.K_PLUS: input.KeyPlus, sdl.K_EQUALS: input.KeyPlus, sdl.K_KP_PLUS: input.KeyPlus,
	sdl.K_MINUS: input.KeyMinus, sdl.K_KP_MINUS: input.KeyMinus,
	sdl.K_COMMA: input.KeyComma, sdl.K_PERIOD: input.KeyPeriod, sdl.K_SLASH: input.KeySlash,
	sdl.K_BACKSLASH: input.KeyBackslash, sdl.K_SEMICOLON: input.KeySemicolon, sdl.K_QUOTE: input.KeyQuote,
	sdl.K_LEFTBRACKET: input.KeyLeftBracket, sdl.K_RIGHTBRACKET: input.KeyRightBracket,
}
