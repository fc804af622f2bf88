package speaker_test

import (
	"log"
	"os"
	"time"

	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/sound/speaker"
)

func Example() {
	clip, err := sound.Load(os.DirFS("."), "fanfare.wav")
	if err != nil {
		log.Fatal(err)
	}
	var mixer sound.Mixer
	device, err := speaker.Open(&mixer)
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()

	mixer.Play(clip, 1, 0)
	time.Sleep(clip.Duration())
}
