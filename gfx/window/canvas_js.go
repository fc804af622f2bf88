package window

import (
	"fmt"
	"image"
	"math"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/internal/dom"
	"github.com/panzer8/panzer8/palette"
)

// canvasBackend is a window that fills a web page. Its units are physical pixels.
//
// The browser calls handlers only while every goroutine waits, so nothing here needs a lock.
type canvasBackend struct {
	frame     js.Value // covers the page, and takes the input
	listeners dom.Listeners
	queue     eventQueue
	clock     frameClock
	canvas    canvas
	keyboard  keyboard
	pointer   pointer
	pads      browserPads

	ratio           float64
	minSize         image.Point
	wantsFullscreen bool // which a browser grants only after a click or a key
}

func openBackend(options Options) (backend, error) {
	document := dom.Document()
	if !document.Truthy() {
		return nil, fmt.Errorf("%w: this program does not run in a web page", ErrNoDisplay)
	}
	if options.Title != "" {
		document.Set("title", options.Title)
	}
	b := &canvasBackend{minSize: options.MinSize, queue: eventQueue{woken: make(chan struct{}, 1)}}
	b.frame = dom.Element("div", "position:fixed;inset:0;background:#000;overflow:hidden;touch-action:none;"+
		"user-select:none;-webkit-user-select:none;-webkit-touch-callout:none")
	document.Get("body").Call("prepend", b.frame) // beneath whatever the page lays over it
	b.canvas.open(b.frame)
	b.clock.open(&b.listeners, &b.queue)
	b.keyboard.open(b.frame, &b.listeners, &b.queue)
	b.pointer.open(b.frame, &b.listeners, &b.queue, options.HidePointer)
	b.pads.open(&b.listeners, &b.queue, options.Gamepads)
	acceptDrops(&b.listeners, &b.queue)

	b.listeners.On(js.Global(), "resize", func(js.Value) { b.queue.push(nil) })
	b.listeners.On(b.canvas.element, "contextrestored", func(js.Value) { b.queue.push(nil) })
	for _, outcome := range []string{"fullscreenchange", "fullscreenerror"} {
		b.listeners.On(document, outcome, func(js.Value) { b.followFullscreen() })
	}
	for _, gesture := range []string{"pointerup", "keydown"} {
		b.listeners.On(js.Global(), gesture, func(js.Value) { b.claimFullscreen() })
	}
	b.setFullscreen(options.Fullscreen)
	return b, nil
}

func (b *canvasBackend) close() {
	b.setFullscreen(false)
	b.clock.close()
	b.listeners.Close()
	b.frame.Call("remove")
}

// sizes makes a page that is too small for the program count as a denser one, since a page cannot refuse to shrink.
func (b *canvasBackend) sizes() (points, drawable image.Point) {
	b.ratio = pixelRatio()
	box := b.frame.Call("getBoundingClientRect")
	width, height := max(box.Get("width").Float(), 1), max(box.Get("height").Float(), 1)
	density := max(b.ratio, float64(b.minSize.X)/width, float64(b.minSize.Y)/height)
	const longestSide = 8192 // which a sliver of a page would exceed
	size := image.Pt(int(min(math.Round(width*density), longestSide)), int(min(math.Round(height*density), longestSide)))
	b.canvas.setDensity(density, density > b.ratio)
	b.pointer.setRoom(size, density)
	return size, size
}

func pixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

func (*canvasBackend) setSize(image.Point) {}

func (b *canvasBackend) nextEvent(wait time.Duration) (input.Event, bool) {
	if b.pads.poll() {
		wait = min(wait, padPollInterval)
	}
	return b.queue.next(wait)
}

func (b *canvasBackend) present(p *picture) error {
	b.canvas.paint(p)
	return nil
}

func (b *canvasBackend) awaitDisplay(interval time.Duration) {
	b.clock.await(interval)
	b.pads.fresh = false
	if pixelRatio() != b.ratio { // on another display, a page may keep its size
		b.queue.push(nil)
	}
}

// The display's rate is unknown, and awaitDisplay needs none.
func (*canvasBackend) refreshRate() int            { return math.MaxInt16 }
func (*canvasBackend) waitsForDisplay() bool       { return false }
func (b *canvasBackend) expandTime() time.Duration { return b.canvas.expandTime }

func (*canvasBackend) fullscreen() bool { return dom.Document().Get("fullscreenElement").Truthy() }

func (b *canvasBackend) setFullscreen(on bool) {
	if b.wantsFullscreen = on; on {
		b.claimFullscreen()
	} else if b.fullscreen() {
		dom.Ask(dom.Document(), "exitFullscreen")
	}
}

// claimFullscreen asks for what the browser may have refused or taken away since the last click or key.
func (b *canvasBackend) claimFullscreen() {
	activation := js.Global().Get("navigator").Get("userActivation")
	if activation.Truthy() && !activation.Get("isActive").Bool() {
		return
	}
	entering := b.wantsFullscreen && !b.fullscreen() && dom.Document().Get("fullscreenEnabled").Truthy()
	b.pointer.confined = entering || b.fullscreen()
	b.pointer.followLock() // first, since asking for fullscreen uses up the click or key
	if entering {
		dom.Ask(dom.Document().Get("documentElement"), "requestFullscreen")
	}
}

func (b *canvasBackend) followFullscreen() {
	b.wantsFullscreen, b.pointer.confined = false, b.fullscreen()
	b.pointer.followLock()
	// Where the browser allows it, Esc and Ctrl+W then go to the game, and it is holding Esc that ends fullscreen.
	if keys := js.Global().Get("navigator").Get("keyboard"); b.fullscreen() {
		dom.Ask(keys, "lock")
	} else {
		dom.Ask(keys, "unlock")
	}
	b.queue.push(nil)
}

func (b *canvasBackend) setTextInput(on bool)          { b.keyboard.setTyping(on) }
func (b *canvasBackend) clipboard() string             { return b.keyboard.pasted }
func (b *canvasBackend) setClipboard(text string)      { b.keyboard.copy(text) }
func (b *canvasBackend) capturePointer()               { b.pointer.pin() }
func (b *canvasBackend) releasePointer(at image.Point) { b.pointer.release(at) }
func (b *canvasBackend) wake()                         { b.queue.push(nil) }

// canvas has the buffer's size, and leaves the enlarging to the browser.
type canvas struct {
	element, context, image js.Value

	pixels     []byte
	size       image.Point
	density    float64         // physical pixels in a CSS pixel
	placed     image.Rectangle // in physical pixels
	colors     palette.Palette
	expander   *gfx.Expander
	stale      bool // pixels is not what the expander left
	expandTime time.Duration
}

func (c *canvas) open(frame js.Value) {
	c.element = dom.Element("canvas", "position:absolute")
	c.context = c.element.Call("getContext", "2d", map[string]any{"alpha": false})
	c.expander = gfx.NewExpander(&c.colors, gfx.RGBA)
	frame.Call("append", c.element)
}

// setDensity also says whether the picture is shown with fewer pixels than it has. Sharp scaling would then drop lines of text.
func (c *canvas) setDensity(density float64, shrunk bool) {
	c.density, c.placed = density, image.Rectangle{}
	rendering := "pixelated"
	if shrunk {
		rendering = "auto"
	}
	c.element.Get("style").Set("imageRendering", rendering)
}

func (c *canvas) paint(p *picture) {
	const pixelSize = 4
	if size := p.buffer.Size(); size != c.size {
		c.size, c.pixels = size, make([]byte, size.X*size.Y*pixelSize)
		c.element.Set("width", size.X)
		c.element.Set("height", size.Y)
		c.image, c.stale = js.Undefined(), true
	}
	if p.target != c.placed {
		c.placed = p.target
		for side, pixels := range map[string]int{"left": p.target.Min.X, "top": p.target.Min.Y, "width": p.target.Dx(), "height": p.target.Dy()} {
			c.element.Get("style").Set(side, fmt.Sprintf("%fpx", float64(pixels)/c.density))
		}
	}
	start := time.Now()
	if colors := p.colors.Single(); colors == nil || p.retro {
		gfx.ExpandLines(c.pixels, c.size.X*pixelSize, c.size, p.buffer, p.colors, gfx.RGBA)
		c.stale = true
	} else {
		if c.colors != *colors || c.stale {
			c.colors, c.stale = *colors, false
			c.expander.SetPalette(colors)
		}
		c.expander.Update(c.pixels, c.size.X*pixelSize, p.buffer, 1)
	}
	c.expandTime = time.Since(start)
	c.context.Call("putImageData", c.imageData(), 0, 0)
}

// imageData returns the pixels as the page wants them. On p8web's page, which tells where the program's memory is, that takes no copy.
func (c *canvas) imageData() js.Value {
	memory := js.Global().Get("programMemory")
	switch {
	case memory.IsUndefined():
		if c.image.IsUndefined() {
			c.image = c.context.Call("createImageData", c.size.X, c.size.Y)
		}
		js.CopyBytesToJS(c.image.Get("data"), c.pixels)
	case c.image.IsUndefined() || c.image.Get("data").Length() == 0: // a view is emptied when the memory grows
		view := js.Global().Get("Uint8ClampedArray").New(memory.Get("buffer"), uintptr(unsafe.Pointer(&c.pixels[0])), len(c.pixels))
		c.image = js.Global().Get("ImageData").New(view, c.size.X, c.size.Y)
	}
	return c.image
}
