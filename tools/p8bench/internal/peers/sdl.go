//go:build peers

package peers

/*
#cgo pkg-config: sdl2
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include "peers.h"

static void sdl_blit_all(const blit_t *blits, int count, SDL_Surface *screen) {
	for (const blit_t *b = blits; b < blits + count; b++) {
		SDL_Rect at = {b->x, b->y, 0, 0};
		SDL_BlitSurface(b->picture, NULL, screen, &at);
	}
}

static void sdl_draw(const frame_t *frame, SDL_Surface *screen, SDL_Surface *expanded) {
	sdl_blit_all(frame->tiles, frame->tile_count, screen);
	sdl_blit_all(frame->sprites, frame->sprite_count, screen);
	if (frame->expand && expanded)
		SDL_BlitSurface(screen, NULL, expanded, NULL);
}
*/
import "C"

import (
	"image"
	"image/draw"
	"unsafe"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// sdl8 draws colour-keyed RLE surfaces that share the screen's palette. SDL cannot blend indices, so it has no shadows.
type sdl8 struct {
	peer
	screen *C.SDL_Surface
}

func newSDL8(s *scene.Scene) (contender.Contender, error) {
	c := &sdl8{peer: peer{scene: s}}
	colors := C.SDL_AllocPalette(C.int(len(s.Palette)))
	c.onClose(func() { C.SDL_FreePalette(colors) })
	for i, rgb := range s.Palette {
		C.SDL_SetPaletteColors(colors, &C.SDL_Color{r: C.Uint8(rgb.R), g: C.Uint8(rgb.G), b: C.Uint8(rgb.B), a: 0xff}, C.int(i), 1)
	}
	indexed := func(indices []byte, size image.Point) *C.SDL_Surface {
		surface := c.surface(C.SDL_PIXELFORMAT_INDEX8, size, indices)
		C.SDL_SetSurfacePalette(surface, colors)
		return surface
	}
	c.screen = indexed(nil, s.Size)
	expanded := c.surface(C.SDL_PIXELFORMAT_RGB888, s.Size, nil)
	c.tile = contender.Memo(func(tile *gfx.Tile) unsafe.Pointer {
		return unsafe.Pointer(indexed(tile[:], image.Pt(gfx.TileSize, gfx.TileSize)))
	})
	c.sprite = contender.Memo(func(look contender.Look) unsafe.Pointer {
		sprite := indexed(cropped(look.Sprite))
		C.SDL_SetColorKey(sprite, C.SDL_TRUE, 0)
		C.SDL_SetSurfaceRLE(sprite, 1)
		return unsafe.Pointer(sprite)
	})
	c.draw = func(frame *C.frame_t) { C.sdl_draw(frame, c.screen, expanded) }
	return c, nil
}

func (c *sdl8) Prepare(part scene.Part) func(frame int) {
	if part.Has(scene.Tanks) || part.Has(scene.Effects) {
		return nil
	}
	return c.peer.Prepare(part)
}

func (c *sdl8) Indices() []byte {
	size := c.scene.Size
	indices := make([]byte, size.X*size.Y)
	copyRows(indices, size.X, pixelsOf(c.screen), int(c.screen.pitch), size.X, size.Y)
	return indices
}

func (c *sdl8) SetIndices(indices []byte) {
	size := c.scene.Size
	copyRows(pixelsOf(c.screen), int(c.screen.pitch), indices, size.X, size.X, size.Y)
}

// sdl32 draws RLE surfaces with alpha straight on a 32-bit screen, which needs no expanding.
type sdl32 struct{ peer }

func newSDL32(s *scene.Scene) (contender.Contender, error) {
	c := &sdl32{peer{scene: s}}
	screen := c.surface(C.SDL_PIXELFORMAT_RGB888, s.Size, nil)
	c.tile = contender.Memo(func(tile *gfx.Tile) unsafe.Pointer {
		return unsafe.Pointer(c.trueColor(contender.TileImage(s, tile), C.SDL_PIXELFORMAT_RGB888))
	})
	c.sprite = contender.Memo(func(look contender.Look) unsafe.Pointer {
		sprite := c.trueColor(contender.TrueColor(s, look), C.SDL_PIXELFORMAT_ARGB8888)
		C.SDL_SetSurfaceRLE(sprite, 1)
		return unsafe.Pointer(sprite)
	})
	c.draw = func(frame *C.frame_t) { C.sdl_draw(frame, screen, nil) }
	return c, nil
}

// trueColor returns a picture in the screen's own channel order, which SDL's fast blitters need.
func (c *sdl32) trueColor(picture image.Image, format C.Uint32) *C.SDL_Surface {
	plain := image.NewNRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, plain.Rect.Min, draw.Src)
	converted := C.SDL_ConvertSurfaceFormat(c.surface(C.SDL_PIXELFORMAT_RGBA32, plain.Rect.Size(), plain.Pix), format, 0)
	c.onClose(func() { C.SDL_FreeSurface(converted) })
	return converted
}

func (c *sdl32) Prepare(part scene.Part) func(frame int) {
	if part == scene.Expand {
		return nil
	}
	return c.peer.Prepare(part)
}

// surface returns a surface, filled with the given rows if there are any.
func (p *peer) surface(format C.Uint32, size image.Point, pixels []byte) *C.SDL_Surface {
	surface := C.SDL_CreateRGBSurfaceWithFormat(0, C.int(size.X), C.int(size.Y), 0, format)
	p.onClose(func() { C.SDL_FreeSurface(surface) })
	if rowBytes := len(pixels) / size.Y; rowBytes > 0 {
		copyRows(pixelsOf(surface), int(surface.pitch), pixels, rowBytes, rowBytes, size.Y)
	}
	return surface
}

func pixelsOf(surface *C.SDL_Surface) []byte {
	return unsafe.Slice((*byte)(surface.pixels), surface.pitch*surface.h)
}
