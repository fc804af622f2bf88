// Lantern is a complete program on panzer8's engine: balls bounce over a tiled floor and cast shadows,
// and a light follows the pointer. Escape ends it.
package main

import (
	"image"
	"log"
	"math"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/window"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// The palette is two ramps from dark to bright.
const (
	blues  = 0
	ambers = 128
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var colors palette.Palette
	for i := range palette.Index(128) {
		colors[blues+i] = palette.RGB{R: i, G: i + i/2, B: 2 * i}
		colors[ambers+i] = palette.RGB{R: 2 * i, G: i + i/2, B: i / 2}
	}
	tables := palette.NewTables(&colors)

	picture := disc(48, ambers+50, ambers+127)
	ball, shadow := pak.Pack(picture), pak.Pack(picture.ShadowMask(255))
	light := pak.Pack(disc(240, 1, 90)) // for the Brighten table, an index is an amount of light
	face := font.Builtin()

	w, err := window.Open(window.Options{Title: "Lantern"})
	if err != nil {
		return err
	}
	defer w.Close()

	var (
		list    gfx.DrawList
		pointer image.Point
	)
	for start := time.Now(); ; w.AwaitFrame() {
		for _, event := range w.Events(0) {
			switch event := event.(type) {
			case input.MouseEvent:
				pointer = event.Pos
			case input.KeyEvent:
				if event.Key == input.KeyEsc {
					return nil
				}
			case input.QuitEvent:
				return nil
			}
		}

		screen := w.Buffer()
		list.Reset()
		addFloor(&list, screen.Size())
		for i := range 12 {
			at := bounce(time.Since(start), i, screen.Size().Sub(ball.Size()))
			list.Blend(shadow.Frame(0), at.Add(image.Pt(-10, 8)), tables.DarkenALot)
			list.Solid(ball.Frame(0), at)
		}
		list.Blend(light.Frame(0), pointer.Sub(light.Size().Div(2)), tables.Brighten)
		list.Draw(screen)
		face.DrawShadowed(screen, image.Pt(8, 8), "Move the pointer. Escape quits.", ambers+127, blues+1)
		if err := w.Present(&colors); err != nil {
			return err
		}
	}
}

// disc paints a circle whose indices run from its rim to its middle. The corners keep the transparent index 0.
func disc(side int, rim, middle palette.Index) *gfx.Surface {
	s, radius := gfx.NewSurface(side, side), float64(side)/2
	for y := range side {
		for x := range side {
			if out := math.Hypot(float64(x)+0.5-radius, float64(y)+0.5-radius) / radius; out < 1 {
				s.Set(x, y, rim+palette.Index(float64(middle-rim)*(1-out)))
			}
		}
	}
	return s
}

func addFloor(list *gfx.DrawList, size image.Point) {
	const side = 40
	for y := 0; y < size.Y; y += side {
		for x := 0; x < size.X; x += side {
			list.FillRect(image.Rect(x, y, x+side, y+side), blues+36+palette.Index((x+y)/side%2*12))
		}
	}
}

// bounce returns where a ball is after some time, as it travels back and forth within a room.
func bounce(elapsed time.Duration, ball int, room image.Point) image.Point {
	along := func(speed, length int) int {
		travelled := elapsed.Seconds()*float64(speed) + float64(997*ball)
		return int(math.Abs(math.Remainder(travelled, float64(2*max(length, 1)))))
	}
	return image.Pt(along(90+13*ball, room.X), along(170-9*ball, room.Y))
}
