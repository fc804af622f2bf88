package loop_test

import (
	"fmt"
	"image"
	"log"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/palette"
)

// box is a game in which the arrows or a gamepad move a square.
type box struct{ at image.Point }

func (b *box) Update(in *input.State) error {
	if in.Pressed(input.KeyEsc, input.PadBack) {
		return loop.ErrQuit
	}
	x, y := in.Direction()
	b.at = b.at.Add(image.Pt(int(2*x), int(2*y)))
	return nil
}

func (b *box) Draw(frame *loop.Frame) {
	frame.Palette[1] = palette.RGB{R: 255, G: 200}
	frame.Screen.Fill(0)
	frame.Screen.FillRect(image.Rect(0, 0, 16, 16).Add(b.at), 1)
}

func ExampleRun() {
	if err := loop.Run(&box{}, loop.Options{Title: "Box", Aspect: image.Pt(4, 3), CaptureDir: "."}); err != nil {
		log.Fatal(err)
	}
}

// A test holds a key for a second, and looks at the screen.
func ExampleStepper() {
	game := &box{}
	stepper := loop.NewStepper(game, loop.Options{})
	if err := stepper.Step(60, input.KeyEvent{Key: input.KeyRight, Down: true}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.at, stepper.Draw().Image().At(125, 5))
	fmt.Println(stepper.Step(1, input.PadButtonEvent{Button: input.PadBack, Down: true}))
	// Output:
	// (120,0) {255 200 0 255}
	// quit
}
