package window

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func TestCopyingTheChangesRebuildsEachFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var c changes
	for range 40 {
		width, height := 1+random.IntN(400), 1+random.IntN(60)
		frame, shown := gfx.NewScreen(width, height), gfx.NewSurface(width, height)
		shown.Fill(255)
		for range 20 {
			for range random.IntN(4) {
				corner := image.Pt(random.IntN(width), random.IntN(height))
				size := image.Pt(1+random.IntN(width), 1+random.IntN(height)).Div(1 + random.IntN(4))
				frame.FillRect(image.Rectangle{Max: size}.Add(corner), palette.Index(random.IntN(255)))
			}
			for _, area := range c.find(frame) {
				shown.Blit(frame.Sub(area), area.Min)
			}
			for y := range height {
				require.Equal(t, frame.Row(y), shown.Row(y))
			}
		}
	}
}

func TestChangesAreFewAndJoined(t *testing.T) {
	var c changes
	frame := gfx.NewScreen(640, 480)
	whole := []image.Rectangle{frame.Bounds()}
	assert.Equal(t, whole, c.find(frame))
	assert.Empty(t, c.find(frame))

	frame.HLine(60, 70, 9, 1)
	assert.Equal(t, []image.Rectangle{image.Rect(0, 8, 128, 12)}, c.find(frame))
	frame.Fill(2)
	assert.Equal(t, whole, c.find(frame))
	assert.Zero(t, testing.AllocsPerRun(5, func() { c.find(frame) }))
	c.forget()
	assert.Equal(t, whole, c.find(frame))
}
