// Package window shows a gfx.Surface in a window and hands back the user's input. On a desktop it is built on SDL2.
// Built for js/wasm, it fills the web page.
// Package loop runs a whole game in one with a single call.
//
// The buffer follows the window: it is the window's size in physical pixels divided by a whole scale, so pixels stay
// sharp and a larger window shows more. A [View] can fix its size instead. Alt+Enter switches to fullscreen and back.
//
// A program has one window at a time, and calls everything but Wake from its main goroutine, which importing this
// package ties to the main thread. Built for a desktop without cgo, it compiles and Open fails with ErrNoDisplay.
package window

import (
	"errors"
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// ErrNoDisplay is wrapped by the error of Open when there is nothing to show a window on.
var ErrNoDisplay = errors.New("no display")

// Output is the way in which the buffer reaches the screen.
type Output uint8

// The outputs.
const (
	Auto     Output = iota // GPU where the machine has one, and Software otherwise
	Software               // the processor expands and scales straight into the window
	GPU                    // the graphics card scales, in step with the display
)

// Options describes a window to open.
type Options struct {
	Title string
	// Size is the size to open with, in the desktop's units. Zero means 800 x 600, or a multiple of a fixed buffer.
	Size image.Point
	// MinSize is the smallest buffer the program can work with. It limits both the window and the scale.
	MinSize image.Point
	// Scale is as for Window.SetScale.
	Scale      int
	Fullscreen bool
	// HidePointer hides the system's pointer, for a program that draws its own.
	HidePointer bool
	Output      Output
	// View is as for Window.SetView.
	View View
	// Gamepads turns on the events of gamepads. Watching them keeps Events from sleeping soundly.
	Gamepads bool
}

// picture is a frame on its way to the display.
type picture struct {
	buffer *gfx.Surface
	colors palette.Lines
	target image.Rectangle // in physical pixels; the rest of the window is black
	// retro marks a fixed buffer. Such games fade and cycle their palettes, and are too small to repay preparing each one.
	retro bool
}

// backend is the windowing library.
type backend interface {
	sizes() (points, drawable image.Point)
	setSize(points image.Point)
	refreshRate() int
	// nextEvent waits for an event, in the desktop's units. It is nil if it concerns only the window itself.
	nextEvent(wait time.Duration) (event input.Event, ok bool)
	present(p *picture) error
	expandTime() time.Duration
	waitsForDisplay() bool
	fullscreen() bool
	setFullscreen(on bool)
	setTextInput(on bool)
	capturePointer()
	releasePointer(at image.Point)
	clipboard() string
	setClipboard(text string)
	wake()
	close()
}

// pacedBackend is one that is told when the display wants a frame, as a web page is.
type pacedBackend interface {
	// awaitDisplay waits for that, and skips frames that would come sooner than an interval on average.
	awaitDisplay(interval time.Duration)
}

// Window is an open window.
type Window struct {
	backend     backend
	wantedScale int
	minSize     image.Point
	view        View
	layout      layout
	picture     picture
	onePalette  [1]*palette.Palette
	buffer      *gfx.Surface
	events      []input.Event
	pointer     image.Point // in the desktop's units
	carry       image.Point
	mods        input.Mods
	pointerIn   bool
	viewChanged bool // the pointer has yet to be reported in the new view
	pinned      bool
	typing      bool
	maxRate     int
	nextFrame   time.Time
}

// Open opens a window.
func Open(options Options) (*Window, error) {
	if options.Size == (image.Point{}) {
		options.Size = options.View.openingSize()
	}
	if err := gfx.CheckSize(options.View.Size.X, options.View.Size.Y, 1); err != nil {
		return nil, err
	}
	options.Size = image.Pt(max(options.Size.X, options.MinSize.X), max(options.Size.Y, options.MinSize.Y))
	backend, err := openBackend(options)
	if err != nil {
		return nil, err
	}
	return newWindow(backend, options), nil
}

func newWindow(backend backend, options Options) *Window {
	w := &Window{backend: backend, wantedScale: options.Scale, minSize: options.MinSize, view: options.View}
	w.followSize()
	return w
}

// Close closes the window.
func (w *Window) Close() { w.backend.close() }

// Buffer returns the surface to draw the next frame on. Events, SetScale and SetView replace it with a blank one when
// its size has to change, so ask for it each frame.
func (w *Window) Buffer() *gfx.Surface { return w.buffer }

// Present shows the buffer in the given colours.
func (w *Window) Present(colors *palette.Palette) error {
	w.onePalette[0] = colors
	return w.PresentLines(w.onePalette[:])
}

// PresentLines shows the buffer with a palette for each scanline.
func (w *Window) PresentLines(colors palette.Lines) error {
	w.picture = picture{buffer: w.buffer, colors: colors, target: w.layout.target, retro: w.view.fixed()}
	return w.backend.present(&w.picture)
}

// ExpandTime returns how much of the last Present went into turning indices into colours.
func (w *Window) ExpandTime() time.Duration { return w.backend.expandTime() }

// AwaitFrame sleeps until the display is ready for another frame. Called once a frame, it holds a loop to the display's rate.
// A web page shows nothing, and gets no input, until the program waits here or in Events.
func (w *Window) AwaitFrame() {
	if paced, ok := w.backend.(pacedBackend); ok {
		paced.awaitDisplay(w.frameInterval())
		return
	}
	time.Sleep(time.Until(w.nextFrame))
	w.nextFrame = w.nextFrame.Add(w.frameInterval())
	if now := time.Now(); w.nextFrame.Before(now) {
		w.nextFrame = now
	}
}

// SetMaxRate holds AwaitFrame to a number of frames a second, raised to at least 10. Zero leaves the rate to the display.
func (w *Window) SetMaxRate(rate int) { w.maxRate = rate }

func (w *Window) frameInterval() time.Duration {
	const slowest = 10
	rate := w.backend.refreshRate()
	if limit := max(w.maxRate, slowest); w.maxRate > 0 && limit < rate {
		rate = limit
	} else if w.backend.waitsForDisplay() {
		rate *= 2 // Present sets the pace, except while the window is hidden
	}
	return time.Second / time.Duration(rate)
}

// Size returns the window's size in the desktop's units.
func (w *Window) Size() image.Point { return w.layout.points }

// SetSize asks for a size in the desktop's units. The buffer follows once Events has seen the change. A web page keeps its size.
func (w *Window) SetSize(size image.Point) { w.backend.setSize(size) }

// Scale returns how many physical pixels wide a pixel of the buffer is at present, rounded down but at least 1.
func (w *Window) Scale() int { return w.layout.scale() }

// SetScale sets the scale of a buffer that follows the window. Zero chooses the largest that leaves 960 x 540, and at least 1.
// Any scale is lowered for as long as it would leave less than Options.MinSize.
func (w *Window) SetScale(scale int) {
	if scale != w.wantedScale {
		w.wantedScale = scale
		w.followSize()
	}
}

// SetView sets how the buffer lies in the window. Events then reports where in it the pointer is.
// It panics if [gfx.CheckSize] refuses a fixed size.
func (w *Window) SetView(view View) {
	if view != w.view {
		w.view, w.viewChanged = view, true
		w.followSize()
	}
}

// Fullscreen reports whether the window fills the display.
func (w *Window) Fullscreen() bool { return w.backend.fullscreen() }

// SetFullscreen makes the window fill the display, at the desktop's resolution, or restores it.
// A browser may put that off until the user's next click or key.
func (w *Window) SetFullscreen(on bool) {
	if on != w.Fullscreen() {
		w.backend.setFullscreen(on)
	}
}

// Clipboard returns the text on the clipboard, if there is any. A web page knows only what the user last pasted.
func (w *Window) Clipboard() string { return w.backend.clipboard() }

// SetClipboard puts text on the clipboard.
func (w *Window) SetClipboard(text string) { w.backend.setClipboard(text) }

func (w *Window) followSize() {
	points, drawable := w.backend.sizes()
	w.layout = newLayout(points, drawable, w.view, w.wantedScale, w.minSize)
	if size := w.layout.buffer; w.buffer == nil || w.buffer.Size() != size {
		w.buffer = gfx.NewScreen(size.X, size.Y)
	}
}
