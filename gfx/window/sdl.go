//go:build cgo

package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/gfx/input"
)

// Some systems take window calls from the main thread only, and package initialisation is the one moment to claim it.
func init() { runtime.LockOSThread() }

type sdlBackend struct {
	window *sdl.Window
	output output
	pads   pads
	mods   input.Mods
	rate   int
}

func openBackend(options Options) (backend, error) {
	if err := startVideo(); err != nil {
		return nil, err
	}
	b := &sdlBackend{}
	if err := b.open(options); err != nil {
		b.close()
		return nil, fmt.Errorf("opening a window: %w", err)
	}
	return b, nil
}

func startVideo() error {
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	// SDL's default would switch off the desktop's effects, in KDE for all windows, while ours is open.
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
	// Before 2.0.14, as on Windows, a fullscreen window would vanish at a click on another display.
	sdl.SetHint(sdl.HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0")
	if sdl.InitSubSystem(sdl.INIT_VIDEO) == nil {
		// Finding no display, SDL settles for a driver that shows nothing. That is right only if the user chose it.
		driver, _ := sdl.GetCurrentVideoDriver()
		if invisible := driver == "offscreen" || driver == "dummy"; !invisible || os.Getenv("SDL_VIDEODRIVER") != "" {
			return nil
		}
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return fmt.Errorf("%w: neither DISPLAY nor WAYLAND_DISPLAY leads to a desktop", ErrNoDisplay)
	}
	return errors.Join(ErrNoDisplay, sdl.GetError())
}

func (b *sdlBackend) open(options Options) (err error) {
	if desktop, err := sdl.GetDisplayUsableBounds(0); err == nil {
		options.Size = options.View.onDesktop(options.Size, image.Pt(int(desktop.W), int(desktop.H)))
	}
	b.window, err = sdl.CreateWindow(options.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(options.Size.X), int32(options.Size.Y), sdl.WINDOW_HIDDEN|sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return err
	}
	smallest := atLeastOnePixel(options.MinSize)
	b.window.SetMinimumSize(int32(smallest.X), int32(smallest.Y))
	if options.HidePointer {
		_, _ = sdl.ShowCursor(sdl.DISABLE) // at worst there are two pointers
	}
	if options.Gamepads {
		b.pads.start()
	}
	sdl.StopTextInput()
	// A renderer may need a new window in place of the first, so that is shown only afterwards.
	if b.output, err = openOutput(b.window, options.Output); err != nil {
		return err
	}
	b.window.Show()
	if options.Fullscreen {
		b.setFullscreen(true)
	}
	return nil
}

func (b *sdlBackend) close() {
	b.pads.close()
	if b.output != nil {
		b.output.close()
	}
	if b.window != nil {
		_ = b.window.Destroy() // fails only for a window that is gone already
	}
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
}

func (b *sdlBackend) sizes() (points, drawable image.Point) {
	b.rate = 0 // the window may have moved to another display
	width, height := b.window.GetSize()
	return image.Pt(int(width), int(height)), b.output.size()
}

func (b *sdlBackend) setSize(points image.Point) { b.window.SetSize(int32(points.X), int32(points.Y)) }

func (b *sdlBackend) refreshRate() int {
	const usualRate = 60
	if b.rate == 0 {
		b.rate = usualRate
		display, _ := b.window.GetDisplayIndex()
		if mode, err := sdl.GetCurrentDisplayMode(display); err == nil && mode.RefreshRate > 0 {
			b.rate = int(mode.RefreshRate)
		}
	}
	return b.rate
}

func (b *sdlBackend) present(p *picture) error {
	if err := b.output.present(p); err != nil {
		return fmt.Errorf("showing a frame: %w", err)
	}
	return nil
}

func (b *sdlBackend) expandTime() time.Duration { return b.output.expandTime() }

func (b *sdlBackend) waitsForDisplay() bool { return b.output.waitsForDisplay() }

func (b *sdlBackend) fullscreen() bool { return b.window.GetFlags()&sdl.WINDOW_FULLSCREEN != 0 }

func (b *sdlBackend) setFullscreen(on bool) {
	var flags uint32
	if on {
		flags = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	_ = b.window.SetFullscreen(flags) // a refusal shows in fullscreen()
	b.confinePointer()
}

// confinePointer keeps the pointer from leaving a fullscreen window for another display, so that it can rest at the edge.
// SDL lets it go while another window has the keyboard.
func (b *sdlBackend) confinePointer() { b.window.SetGrab(b.fullscreen()) }

func (b *sdlBackend) setTextInput(on bool) {
	if on {
		sdl.StartTextInput()
	} else {
		sdl.StopTextInput()
	}
}

func (b *sdlBackend) capturePointer() { sdl.SetRelativeMouseMode(true) }

func (b *sdlBackend) releasePointer(at image.Point) {
	b.window.WarpMouseInWindow(int32(at.X), int32(at.Y))
	sdl.SetRelativeMouseMode(false)
}

func (b *sdlBackend) clipboard() string {
	text, _ := sdl.GetClipboardText() // an empty clipboard counts as an error
	return text
}

func (b *sdlBackend) setClipboard(text string) { _ = sdl.SetClipboardText(text) }

func (b *sdlBackend) wake() {
	// go-sdl2 hands the event to SDL as it is, and SDL copies as many bytes as its largest event has.
	padded := struct {
		event sdl.UserEvent
		_     sdl.CEvent
	}{event: sdl.UserEvent{Type: sdl.USEREVENT}}
	_, _ = sdl.PushEvent(&padded.event) // a full queue wakes the reader too
}
