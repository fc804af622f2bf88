//go:build peers

package peers

/*
#cgo pkg-config: allegro
#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#include <errno.h>
#include <allegro.h>
#include "peers.h"

static int allegro_start(void) { return install_allegro(SYSTEM_NONE, &errno, NULL); }

static unsigned char *allegro_pixels(BITMAP *bitmap) { return bitmap->line[0]; }

static void allegro_draw(const frame_t *frame, BITMAP *indices, BITMAP *expanded) {
	for (const blit_t *b = frame->tiles; b < frame->tiles + frame->tile_count; b++)
		blit(b->picture, indices, 0, 0, b->x, b->y, 32, 32);
	for (const blit_t *b = frame->sprites; b < frame->sprites + frame->sprite_count; b++) {
		if (b->table) {
			color_map = b->table;
			draw_trans_rle_sprite(indices, b->picture, b->x, b->y);
		} else {
			draw_rle_sprite(indices, b->picture, b->x, b->y);
		}
	}
	if (frame->expand)
		blit(indices, expanded, 0, 0, 0, 0, indices->w, indices->h);
}
*/
import "C"

import (
	"errors"
	"image"
	"unsafe"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// allegro draws RLE sprites on an 8-bit memory bitmap, and blends through colour maps.
type allegro struct {
	peer
	screen *C.BITMAP
}

func newAllegro(s *scene.Scene) (contender.Contender, error) {
	if C.allegro_start() != 0 {
		return nil, errors.New("cannot start Allegro")
	}
	var colors C.PALETTE
	for i, c := range s.Palette {
		colors[i] = C.RGB{r: C.uchar(c.R >> 2), g: C.uchar(c.G >> 2), b: C.uchar(c.B >> 2)}
	}
	C.select_palette(&colors[0])

	a := &allegro{peer: peer{scene: s}}
	a.screen = a.bitmap(8, s.Size, nil)
	expanded, colorMap := a.bitmap(32, s.Size, nil), contender.Memo(a.colorMap)
	a.tile = contender.Memo(func(tile *gfx.Tile) unsafe.Pointer {
		return unsafe.Pointer(a.bitmap(8, image.Pt(gfx.TileSize, gfx.TileSize), tile[:]))
	})
	a.sprite = contender.Memo(a.rleSprite)
	a.table = func(look contender.Look) unsafe.Pointer { return colorMap(look.Table) }
	a.draw = func(frame *C.frame_t) { C.allegro_draw(frame, a.screen, expanded) }
	return a, nil
}

// bitmap returns a memory bitmap, whose rows follow each other without gaps.
func (a *allegro) bitmap(depth C.int, size image.Point, pixels []byte) *C.BITMAP {
	bitmap := C.create_bitmap_ex(depth, C.int(size.X), C.int(size.Y))
	a.onClose(func() { C.destroy_bitmap(bitmap) })
	copy(unsafe.Slice((*byte)(C.allegro_pixels(bitmap)), len(pixels)), pixels)
	return bitmap
}

func (a *allegro) rleSprite(look contender.Look) unsafe.Pointer {
	indices, size := cropped(look.Sprite)
	sprite := C.get_rle_sprite(a.bitmap(8, size, indices))
	a.onClose(func() { C.destroy_rle_sprite(sprite) })
	return unsafe.Pointer(sprite)
}

// colorMap copies a table, which is laid out just as Allegro's COLOR_MAP is.
func (a *allegro) colorMap(table *palette.Table) unsafe.Pointer {
	if table == nil {
		return nil
	}
	colorMap := C.malloc(C.sizeof_COLOR_MAP)
	a.onClose(func() { C.free(colorMap) })
	*(*palette.Table)(colorMap) = *table
	return colorMap
}

func (a *allegro) Indices() []byte {
	return unsafe.Slice((*byte)(C.allegro_pixels(a.screen)), a.scene.Size.X*a.scene.Size.Y)
}

func (a *allegro) SetIndices(indices []byte) { copy(a.Indices(), indices) }
