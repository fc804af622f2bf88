package picture

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"
)

// pace turns a delay for each frame into the one rate that a sprite has. Encoders merge equal frames and add up their
// delays, so a frame that is held longer is repeated. The file's delays are rounded to tick. One of 0 says nothing.
func (a *Animation) pace(delays []time.Duration, tick time.Duration) {
	step := frameTime(delays, tick)
	if step == 0 || len(a.Frames) == 1 {
		return
	}
	repeats, total, length, isEven := make([]int, len(delays)), 0, time.Duration(0), true
	for i, delay := range delays {
		if delay == 0 {
			delay = step
		}
		repeats[i] = 1
		if delay > step+tick {
			repeats[i] = int(min(math.Round(float64(delay)/float64(step)), math.MaxUint16+2))
		}
		isEven = isEven && (delay-step*time.Duration(repeats[i])).Abs() <= tick*time.Duration(repeats[i])
		total, length = total+repeats[i], length+delay
	}
	if CheckSize(a.Size(), total) != nil {
		a.FPS = float32(1 / step.Seconds())
		a.warnf("its pauses are left out, since they would take too many frames")
		return
	}
	var frames []image.Image
	for i, frame := range a.Frames {
		frames = append(frames, slices.Repeat([]image.Image{frame}, repeats[i])...)
	}
	a.Frames, a.FPS = frames, float32(float64(total)/length.Seconds())
	if !isEven {
		a.warnf("its delays are not multiples of the shortest, and are evened out to %d frames at %.4g a second", total, a.FPS)
	}
}

// frameTime returns the mean of the shortest delay and those that differ from it only by rounding, or 0 if there is none.
func frameTime(delays []time.Duration, tick time.Duration) time.Duration {
	var sum, count time.Duration
	sorted := slices.DeleteFunc(slices.Sorted(slices.Values(delays)), func(delay time.Duration) bool { return delay == 0 })
	for _, delay := range sorted {
		if delay <= sorted[0]+tick {
			sum, count = sum+delay, count+1
		}
	}
	return sum / max(count, 1)
}

func (a *Animation) warnf(format string, args ...any) {
	a.Warnings = append(a.Warnings, fmt.Sprintf(format, args...))
}
