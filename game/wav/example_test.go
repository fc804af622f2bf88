package wav_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/panzer8/panzer8/game/wav"
)

func Example() {
	var file bytes.Buffer
	if err := wav.Encode(&file, &wav.Sound{Rate: 8000, Channels: 1, Samples: make([]int16, 2000)}); err != nil {
		log.Fatal(err)
	}
	sound, err := wav.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sound.Duration(), sound.Bits)
	// Output: 250ms 16
}
