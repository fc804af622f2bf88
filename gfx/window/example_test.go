package window_test

import (
	"image"
	"log"
	"time"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/window"
	"github.com/panzer8/panzer8/palette"
)

// A line follows the pointer until the window is closed.
func Example() {
	w, err := window.Open(window.Options{Title: "Hello", Scale: 2})
	if err != nil {
		log.Print(err)
		return
	}
	defer w.Close()

	colors := &palette.Palette{1: {R: 255, G: 200}}
	var pointer image.Point
	for {
		for _, event := range w.Events(time.Minute) {
			switch event := event.(type) {
			case input.QuitEvent:
				return
			case input.MouseEvent:
				pointer = event.Pos
			}
		}
		screen := w.Buffer()
		screen.Fill(0)
		screen.Line(screen.Size().Div(2), pointer, 1)
		if err := w.Present(colors); err != nil {
			log.Print(err)
			return
		}
		w.AwaitFrame()
	}
}
