package capture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"log"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/capture"
	"github.com/panzer8/panzer8/palette"
)

func Example() {
	var file bytes.Buffer
	film, screen := capture.NewGIF(&file), gfx.NewScreen(64, 64)
	colors := &palette.Palette{1: {R: 255}}
	for x := range 6 {
		screen.Set(x, x, 1)
		if err := film.Add(screen, palette.Lines{colors}, time.Second/30); err != nil {
			log.Fatal(err)
		}
	}
	if err := film.Close(); err != nil {
		log.Fatal(err)
	}
	decoded, _ := gif.DecodeAll(&file)
	fmt.Println(decoded.Delay)
	// Output: [3 4 3 3 4 3]
}

func TestAViewerSeesEveryFrameInItsOwnPalettes(t *testing.T) {
	var (
		file  bytes.Buffer
		wants []*image.RGBA
	)
	random, film, screen := rand.New(rand.NewPCG(3, 4)), capture.NewGIF(&file), gfx.NewScreen(20, 10)
	lines := palette.Lines{0: {}, 6: {}}
	lines[0].Ramp(0, 99, palette.RGB{}, palette.RGB{R: 255})
	lines[6].Ramp(0, 99, palette.RGB{G: 9}, palette.RGB{B: 255})
	for frame := range 12 {
		for range 30 * (frame % 3) {
			screen.Set(random.IntN(20), random.IntN(10), palette.Index(random.IntN(100)))
		}
		lines[6].Cycle(0, 99, frame%2)
		want := image.NewRGBA(screen.Bounds())
		gfx.ExpandLines(want.Pix, want.Stride, screen.Size(), screen, lines, gfx.RGBA)
		wants = append(wants, want)
		require.NoError(t, film.Add(screen, lines, time.Second))
	}
	require.NoError(t, film.Close())

	decoded, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	require.Len(t, decoded.Image, len(wants))
	assert.Zero(t, decoded.LoopCount, "for ever")
	seen := image.NewRGBA(screen.Bounds())
	for i, frame := range decoded.Image {
		draw.Draw(seen, seen.Rect, frame, image.Point{}, draw.Over)
		require.Equal(t, wants[i].Pix, seen.Pix, "frame %d", i)
	}
}

func TestQuickFramesKeepThePaceAndSpareColoursComeClose(t *testing.T) {
	var (
		file  bytes.Buffer
		grays palette.Palette
	)
	grays.Ramp(0, 255, palette.RGB{}, palette.RGB{R: 255, G: 255, B: 255})
	film, screen := capture.NewGIF(&file), gfx.NewScreen(256, 1)
	for x := range 256 {
		screen.Set(x, 0, palette.Index(x))
	}
	for range 200 {
		require.NoError(t, film.Add(screen, palette.Lines{&grays}, time.Second/200))
	}
	require.NoError(t, film.Close())
	decoded, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.Len(t, decoded.Image, 50)
	assert.Equal(t, grays[254], palette.ToRGB(decoded.Image[0].At(255, 0)))
	assert.Equal(t, grays[255], palette.ToRGB(decoded.Image[1].At(255, 0)))
}

func TestMisuseIsAnError(t *testing.T) {
	film := capture.NewGIF(io.Discard)
	require.ErrorContains(t, film.Close(), "no frame")
	require.ErrorContains(t, film.Add(&gfx.Surface{}, nil, time.Second), "empty")
	require.NoError(t, film.Add(gfx.NewSurface(2, 2), nil, time.Second))
	require.ErrorContains(t, film.Add(gfx.NewSurface(3, 2), nil, time.Second), "(3,2) in a GIF of (2,2)")
}
