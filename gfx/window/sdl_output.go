//go:build cgo

package window

import (
	"image"
	"path/filepath"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// output turns a buffer into colours in the window.
type output interface {
	size() image.Point
	present(p *picture) error
	expandTime() time.Duration
	waitsForDisplay() bool
	// reset forgets what a graphics card that was reset has lost.
	reset()
	close()
}

func openOutput(window *sdl.Window, wanted Output) (output, error) {
	if wanted == GPU || wanted == Auto && hasGPU() {
		texture, err := openTexture(window, sdl.RENDERER_ACCELERATED|sdl.RENDERER_PRESENTVSYNC)
		if err == nil || wanted == GPU {
			return texture, err
		}
	}
	if x11, _ := sdl.GetCurrentVideoDriver(); x11 == "x11" {
		// Left to itself, SDL would send the window surface through OpenGL, which is slow where that is emulated.
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0")
	}
	// A surface of any depth is used: from SDL 2.28 on, a window that has one can have no renderer.
	if _, err := window.GetSurface(); err == nil {
		return &surfaceOutput{window: window}, nil
	}
	return openTexture(window, sdl.RENDERER_ACCELERATED) // SDL has no surface of depth 30
}

// hasGPU looks for a device, because Linux offers an emulated "accelerated" renderer even where there is none.
func hasGPU() bool {
	if runtime.GOOS != "linux" {
		return true
	}
	open, _ := filepath.Glob("/dev/dri/renderD*")
	nvidia, _ := filepath.Glob("/dev/nvidia[0-9]*")
	return len(open)+len(nvidia) > 0
}

func isBGRA(format *sdl.PixelFormat) bool {
	return format.Format == sdl.PIXELFORMAT_RGB888 || format.Format == sdl.PIXELFORMAT_ARGB8888
}

// expansion keeps the expander of the palette last used, which is costly to build.
type expansion struct {
	colors   palette.Palette
	expander *gfx.Expander
	helper   gfx.Helper
	took     time.Duration
	intact   bool // the pixels are those that were written last time, so only changes need writing
	bypassed bool // the last frame did not go through the expander
}

// write fills an area of some size with the picture, through the expander where that can do it.
func (e *expansion) write(dst []byte, pitch int, size image.Point, p *picture) {
	start := time.Now()
	colors, scale := p.colors.Single(), size.X/p.buffer.Width()
	bypass := p.retro || colors == nil || p.buffer.Size().Mul(scale) != size
	if bypass {
		gfx.ExpandLines(dst, pitch, size, p.buffer, p.colors, gfx.BGRA)
	} else {
		e.expand(dst, pitch, p.buffer, colors, scale)
	}
	e.bypassed, e.took = bypass, time.Since(start)
}

func (e *expansion) expand(dst []byte, pitch int, src *gfx.Surface, colors *palette.Palette, scale int) {
	if e.expander == nil {
		e.expander = gfx.NewExpander(colors, gfx.BGRA)
	} else if e.colors != *colors {
		e.expander.SetPalette(colors)
	}
	e.colors = *colors
	// A second core shortens a large frame. A small one is done in good time anyway, and it would only cost power.
	const large = 1920 * 1080
	e.expander.Helper = nil
	if src.Width()*src.Height()*scale*scale >= large {
		e.expander.Helper = &e.helper
	}
	if e.intact && !e.bypassed {
		e.expander.Update(dst, pitch, src, scale)
	} else {
		e.expander.Expand(dst, pitch, src, scale)
	}
}

func (e *expansion) expandTime() time.Duration { return e.took }

// surfaceOutput writes straight into the window's own pixels.
type surfaceOutput struct {
	window *sdl.Window
	expansion
	covered image.Rectangle
	staging *sdl.Surface // stands in for the window's pixels on a display of another depth than 24
}

func (o *surfaceOutput) size() image.Point {
	o.covered = image.Rectangle{} // a resized window has new pixels, even if it ends up as large as before
	surface, err := o.window.GetSurface()
	if err != nil {
		return image.Point{} // present reports it
	}
	return image.Pt(int(surface.W), int(surface.H))
}

func (o *surfaceOutput) present(p *picture) error {
	surface, err := o.window.GetSurface()
	if err != nil {
		return err
	}
	if !p.target.In(image.Rect(0, 0, int(surface.W), int(surface.H))) {
		return nil // the window has shrunk, and its event will bring another frame
	}
	canvas, err := o.canvasFor(surface)
	if err != nil {
		return err
	}
	if o.intact = p.target == o.covered; !o.intact {
		o.covered = p.target
		clear(canvas.Pixels())
	}
	const pixelSize = 4
	pitch := int(canvas.Pitch)
	o.write(canvas.Pixels()[p.target.Min.Y*pitch+p.target.Min.X*pixelSize:], pitch, p.target.Size(), p)
	if canvas != surface {
		if err := canvas.Blit(nil, surface, nil); err != nil {
			return err
		}
	}
	return o.window.UpdateSurface()
}

// canvasFor returns the window's surface if the expander can write that, and otherwise one of its size that it can.
func (o *surfaceOutput) canvasFor(surface *sdl.Surface) (canvas *sdl.Surface, err error) {
	if isBGRA(surface.Format) {
		return surface, nil
	}
	if o.staging == nil || o.staging.W != surface.W || o.staging.H != surface.H {
		o.reset()
		o.staging, err = sdl.CreateRGBSurfaceWithFormat(0, surface.W, surface.H, 32, sdl.PIXELFORMAT_RGB888)
	}
	return o.staging, err
}

func (o *surfaceOutput) reset() {
	o.staging.Free()
	o.staging, o.covered = nil, image.Rectangle{}
}

func (o *surfaceOutput) waitsForDisplay() bool { return false }

func (o *surfaceOutput) close() { o.reset() }

// textureOutput streams the buffer into one texture and lets a renderer scale it.
type textureOutput struct {
	renderer    *sdl.Renderer
	texture     *sdl.Texture
	textureSize image.Point
	shownSize   image.Point // of the last frame that got through
	target      sdl.Rect
	expansion
	vsync bool
}

func openTexture(window *sdl.Window, flags uint32) (output, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	renderer, err := sdl.CreateRenderer(window, -1, flags)
	if err != nil {
		return nil, err
	}
	info, _ := renderer.GetInfo()
	return &textureOutput{renderer: renderer, vsync: info.Flags&sdl.RENDERER_PRESENTVSYNC != 0}, nil
}

func (o *textureOutput) size() image.Point {
	width, height, _ := o.renderer.GetOutputSize()
	return image.Pt(int(width), int(height))
}

// present skips a frame that fails where the like has worked. The card is then lost for a while, as behind the lock screen
// of Windows, and that must not end a game.
func (o *textureOutput) present(p *picture) error {
	err := o.render(p)
	switch size := p.buffer.Size(); {
	case err == nil:
		o.shownSize = size
	case size == o.shownSize:
		o.reset()
		return nil
	}
	return err
}

func (o *textureOutput) render(p *picture) error {
	if err := o.resize(p.buffer.Size()); err != nil {
		return err
	}
	pixels, pitch, err := o.texture.Lock(nil)
	if err != nil {
		return err
	}
	o.write(pixels, pitch, p.buffer.Size(), p)
	o.texture.Unlock()

	o.target = sdl.Rect{X: int32(p.target.Min.X), Y: int32(p.target.Min.Y), W: int32(p.target.Dx()), H: int32(p.target.Dy())}
	if err := o.renderer.Clear(); err != nil {
		return err
	}
	if err := o.renderer.Copy(o.texture, nil, &o.target); err != nil {
		return err
	}
	o.renderer.Present()
	return nil
}

func (o *textureOutput) resize(size image.Point) (err error) {
	if o.texture != nil && size == o.textureSize {
		return nil
	}
	o.reset()
	o.textureSize = size
	o.texture, err = o.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
	return err
}

func (o *textureOutput) reset() {
	if o.texture != nil {
		_ = o.texture.Destroy() // fails only for a texture that is gone already
		o.texture = nil
	}
}

func (o *textureOutput) waitsForDisplay() bool { return o.vsync }

func (o *textureOutput) close() { _ = o.renderer.Destroy() } // takes its textures along
