//go:build peers

package peers

/*
#include <stdlib.h>
#include "peers.h"

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>
static size_t heap_bytes(void) { struct mallinfo2 heap = mallinfo2(); return heap.uordblks + heap.hblkhd; }
#else
static size_t heap_bytes(void) { return 0; }
#endif
*/
import "C"

import (
	"image"
	"slices"
	"unsafe"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// Entries returns the C libraries that this build can time.
func Entries() []contender.Entry {
	return []contender.Entry{{Name: "allegro4", New: newAllegro}, {Name: "sdl2-8bit", New: newSDL8}, {Name: "sdl2-32bit", New: newSDL32}}
}

// HeapBytes returns how much memory C has allocated, or 0 where its library cannot tell.
func HeapBytes() int64 { return int64(C.heap_bytes()) }

// A peer is what the libraries have in common. Its functions return the library's own pictures.
type peer struct {
	scene    *scene.Scene
	tile     func(*gfx.Tile) unsafe.Pointer
	sprite   func(contender.Look) unsafe.Pointer
	table    func(contender.Look) unsafe.Pointer // may be nil
	draw     func(*C.frame_t)
	cleanups []func()
}

func (p *peer) Prepare(part scene.Part) func(frame int) {
	var tiles []C.blit_t
	if part.Has(scene.Terrain) {
		for _, tile := range p.scene.Tiles() {
			tiles = append(tiles, C.blit_t{picture: p.tile(tile.Pixels), x: C.int(tile.At.X), y: C.int(tile.At.Y)})
		}
	}
	frames, tilesInC := make([]C.frame_t, part.Frames()), p.copyToC(tiles)
	for i, sprites := range contender.ConvertBlits(p.scene, part, p.convertBlit) {
		sprites = slices.DeleteFunc(sprites, func(blit C.blit_t) bool { return blit.picture == nil })
		frames[i] = C.frame_t{tiles: tilesInC, tile_count: C.int(len(tiles)), sprites: p.copyToC(sprites), sprite_count: C.int(len(sprites))}
		if part.Has(scene.Expand) {
			frames[i].expand = 1
		}
	}
	return func(frame int) { p.draw(&frames[frame]) }
}

// convertBlit gives an empty sprite no picture.
func (p *peer) convertBlit(blit scene.Blit) C.blit_t {
	bounds, look := blit.Sprite.OpaqueBounds().Add(blit.At), contender.Look{Sprite: blit.Sprite, Table: blit.Table}
	if bounds.Empty() {
		return C.blit_t{}
	}
	converted := C.blit_t{picture: p.sprite(look), x: C.int(bounds.Min.X), y: C.int(bounds.Min.Y)}
	if p.table != nil {
		converted.table = p.table(look)
	}
	return converted
}

func (p *peer) copyToC(blits []C.blit_t) *C.blit_t {
	array := (*C.blit_t)(C.calloc(C.size_t(len(blits)+1), C.sizeof_blit_t))
	p.onClose(func() { C.free(unsafe.Pointer(array)) })
	copy(unsafe.Slice(array, len(blits)), blits)
	return array
}

func (p *peer) onClose(cleanup func()) { p.cleanups = append(p.cleanups, cleanup) }

func (p *peer) Close() {
	for _, cleanup := range slices.Backward(p.cleanups) {
		cleanup()
	}
}

// cropped returns a sprite's indices within its opaque bounds, with 0 in the holes.
func cropped(sprite *gfx.Spans) (indices []byte, size image.Point) {
	bounds := sprite.OpaqueBounds()
	indices = make([]byte, bounds.Dx()*bounds.Dy())
	for run := range sprite.Runs() {
		copy(indices[(run.Y-bounds.Min.Y)*bounds.Dx()+run.X-bounds.Min.X:], run.Pixels)
	}
	return indices, bounds.Size()
}

// copyRows copies rows of a width between two pictures whose rows may be padded.
func copyRows(to []byte, toPitch int, from []byte, fromPitch, width, height int) {
	for y := range height {
		copy(to[y*toPitch:][:width], from[y*fromPitch:])
	}
}
