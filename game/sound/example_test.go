package sound_test

import (
	"fmt"
	"math"
	"time"

	"github.com/panzer8/panzer8/game/sound"
)

// A beep at half volume, well to the right. A game would hand the mixer to package speaker instead of calling Mix.
func Example() {
	beep := sound.Synthesize(100*time.Millisecond, func(t float64) float64 { return math.Cos(2 * math.Pi * 440 * t) })

	var mixer sound.Mixer
	voice := mixer.Play(beep, 0.5, 0.75)

	second := make([]sound.Frame, mixer.Rate())
	mixer.Mix(second)
	fmt.Println(second[0], voice.Playing())
	// Output: {4096 16384} false
}
