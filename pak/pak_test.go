package pak_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// noise returns an animation in which about one pixel in holeEvery is 0.
func noise(random *rand.Rand, size image.Point, frames, holeEvery int) *gfx.Surface {
	s := gfx.NewAnimation(size.X, size.Y, frames)
	for i := range size.X * size.Y * frames {
		if random.IntN(holeEvery) > 0 {
			s.Frame(i/size.X/size.Y).Set(i%size.X, i/size.X%size.Y, palette.Index(1+random.IntN(255)))
		}
	}
	return s
}

func TestPackingLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100 {
		s := noise(random, image.Pt(1+random.IntN(100), 1+random.IntN(9)), 1+random.IntN(3), 1+random.IntN(50))
		s.Offset, s.FPS = image.Pt(random.IntN(9)-4, random.IntN(9)-4), random.Float32()
		require.Equal(t, s, decode(t, encode(t, pak.Pack(s))).Unpack())
	}
}

func TestMaskKeepsIndexZeroOpaque(t *testing.T) {
	art, mask := gfx.NewAnimation(3, 1, 2), gfx.NewSurface(3, 1)
	copy(art.Frame(1).Row(0), []byte{7, 0, 8})
	copy(mask.Row(0), []byte{0, 1, 1})
	sprite := decode(t, encode(t, pak.PackMasked(art, mask)))

	screen := gfx.NewSurface(3, 1)
	screen.Fill(5)
	sprite.Blit(screen, -1, image.Point{})
	assert.Equal(t, []byte{5, 0, 8}, screen.Row(0))
	assert.Equal(t, encode(t, sprite), encode(t, pak.PackMasked(sprite.Unpack(), sprite.Mask())))
}

func TestBlitsUseTheOffsetAndTheirTables(t *testing.T) {
	art := gfx.NewSurface(1, 1)
	art.Fill(9)
	art.Offset = image.Pt(1, 0)
	sprite, screen := pak.Pack(art), gfx.NewScreen(5, 1)
	tables := &palette.Tables{Mix2080: &palette.Table{9: {0: 1}}, DarkenALot: &palette.Table{9: {0: 2}}, Brighten: &palette.Table{9: {0: 3}}}

	sprite.Blit(screen, 0, image.Pt(0, 0))
	sprite.Blend(screen, 0, image.Pt(1, 0), tables.Mix2080)
	sprite.Shadow(screen, 0, image.Pt(2, 0), tables)
	sprite.Light(screen, 0, image.Pt(3, 0), tables)
	assert.Equal(t, []byte{0, 9, 1, 2, 3}, screen.Row(0))
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		sprite.Blit(screen, 0, image.Point{})
		sprite.Shadow(screen, 0, image.Point{}, tables)
	}))
}
