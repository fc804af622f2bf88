//go:build peers

package peers

/*
#cgo pkg-config: allegro
#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#include <allegro.h>
#include "peers.h"

static void allegro_draw_sideview(BITMAP *screen, BITMAP *back, int scroll, const blit_t *sprites, int count) {
	blit(back, screen, scroll, 0, 0, 0, screen->w, screen->h);
	for (const blit_t *b = sprites; b < sprites + count; b++)
		draw_rle_sprite(screen, b->picture, b->x, b->y);
}
*/
import "C"

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// stripWidth is that of the RLE sprites into which a layer with holes is cut. Allegro is slower with single tiles,
// with rows, with wider strips or the whole layer, and several times slower with masked_blit.
const stripWidth = 64

// Prepare gives Allegro no tiles for the part parallax: the back layer is one blit from a ready bitmap, and the others are strips.
func (a *allegro) Prepare(part scene.Part) func(frame int) {
	if part != scene.Parallax {
		return a.peer.Prepare(part)
	}
	layers := a.scene.Sideview.Layers
	unrolled := a.unroll(layers[0].Picture)
	back := a.bitmap(8, unrolled.Size(), unrolled.Paletted(a.scene.Palette).Pix)
	var frames [scene.Frames][]C.blit_t
	for i := 1; i < len(layers); i++ {
		a.addStrips(&frames, &layers[i])
	}
	var inC [scene.Frames]*C.blit_t
	for frame := range frames {
		for _, actor := range a.scene.ActorBlits(frame) {
			frames[frame] = append(frames[frame], a.convertBlit(actor))
		}
		inC[frame] = a.copyToC(frames[frame])
	}
	return func(frame int) {
		C.allegro_draw_sideview(a.screen, back, C.int(layers[0].Scroll(frame)), inC[frame], C.int(len(frames[frame])))
	}
}

// unroll returns a picture followed by a screenful of its repeat, so that no view of it has a seam.
func (a *allegro) unroll(picture *gfx.Surface) *gfx.Surface {
	unrolled := gfx.NewSurface(picture.Width()+a.scene.Size.X, a.scene.Size.Y)
	unrolled.Blit(picture, image.Point{})
	unrolled.Blit(picture, image.Pt(picture.Width(), 0))
	return unrolled
}

// addStrips adds to each frame the strips of a layer that it shows.
func (a *allegro) addStrips(frames *[scene.Frames][]C.blit_t, layer *scene.SideLayer) {
	width := layer.Picture.Width()
	for left := 0; left < width; left += stripWidth {
		strip := layer.Picture.Sub(image.Rect(left, 0, left+stripWidth, a.scene.Size.Y)).Spans()
		for frame := range frames {
			x := (left-layer.Scroll(frame)+stripWidth+width-1)%width + 1 - stripWidth
			if x < a.scene.Size.X && !strip.OpaqueBounds().Empty() {
				frames[frame] = append(frames[frame], a.convertBlit(scene.Blit{Sprite: strip, At: image.Pt(x, 0)}))
			}
		}
	}
}
