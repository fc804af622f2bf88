package pace_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx/pace"
)

func Example() {
	pacer := pace.Pacer{Tick: 20 * time.Millisecond, Limit: 100 * time.Millisecond}
	for _, frame := range []time.Duration{15 * time.Millisecond, 30 * time.Millisecond, time.Hour} {
		fmt.Println(pacer.Due(frame), pacer.Fraction(), pacer.Remaining())
	}
	// Output:
	// 0 0.75 5ms
	// 2 0.25 15ms
	// 5 0.25 15ms
}

func TestTheFrameRateDoesNotChangeTheTicks(t *testing.T) {
	for _, frames := range []time.Duration{1, 8, 125, 1000} {
		pacer, ticks := pace.Pacer{Tick: 20 * time.Millisecond}, 0
		for range frames {
			ticks += pacer.Due(time.Minute/frames) + pacer.Due(-time.Second)
		}
		assert.Equal(t, 3000, ticks, "%d frames", int(frames))
	}
}
