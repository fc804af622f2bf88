// Echo prints each event of its window, shows a board of single pixels, and hums. The tests of the browser back end run it.
// F1 turns text input on, F2 copies a word, F3 pins the pointer or lets it go, and F4 ends the program.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"math"
	"time"

	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/sound/speaker"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/gfx/window"
)

type echo struct {
	window *window.Window
	pinned bool
	ticks  int
}

func main() {
	win, err := window.Open(window.Options{Scale: 3, HidePointer: true, Gamepads: true})
	if err != nil {
		log.Fatal(err)
	}
	defer win.Close()
	mixer := sound.NewMixer(22050)
	mixer.Loop(sound.Synthesize(time.Second, func(t float64) float64 { return math.Sin(2*math.Pi*220*t) / 2 }), 1, 0)
	if out, err := speaker.Open(mixer); err == nil {
		defer out.Close()
	}
	if err := loop.RunIn(context.Background(), win, &echo{window: win}, loop.Options{CaptureDir: "pictures"}); err != nil {
		log.Print(err)
	}
}

func (e *echo) Update(in *input.State) error {
	e.ticks++
	for _, event := range in.Events() {
		e.print(event)
	}
	switch {
	case in.Pressed(input.Key("F1")):
		e.window.SetTextInput(true)
	case in.Pressed(input.Key("F2")):
		e.window.SetClipboard("copied")
	case in.Pressed(input.Key("F3")):
		e.pinned = !e.pinned
		e.window.PinPointer(e.pinned)
	case in.Pressed(input.Key("F4")):
		return loop.ErrQuit
	case in.Pressed(input.Key("V")):
		fmt.Printf("clipboard %q\n", e.window.Clipboard())
	}
	return nil
}

func (e *echo) print(event input.Event) {
	switch event := event.(type) {
	case input.HiddenEvent:
		fmt.Printf("hidden %t at tick %d\n", event.Hidden, e.ticks)
	case input.DropEvent:
		var content []byte
		file, err := event.File.Open()
		if err == nil {
			defer file.Close()
			content, err = io.ReadAll(file)
		}
		fmt.Printf("dropped %s %q %v\n", event.Name, content, err)
	default:
		fmt.Printf("%T%v\n", event, event)
	}
}

func (*echo) Draw(frame *loop.Frame) {
	for y := range frame.Screen.Height() {
		for x := range frame.Screen.Width() {
			frame.Screen.Row(y)[x] = byte((x+y)%2) * math.MaxUint8
		}
	}
}
