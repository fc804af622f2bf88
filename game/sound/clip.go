package sound

import (
	"fmt"
	"io/fs"
	"math"
	"time"

	"github.com/panzer8/panzer8/game/wav"
)

// Clip is a sound in memory, at its own rate. It never changes, so any number of mixers may play it at once.
// A nil Clip is silent.
type Clip struct {
	samples  []int16
	channels int
	rate     int
}

// Load reads a WAV file, of any kind that package wav does. Its error names the file.
func Load(files fs.FS, name string) (*Clip, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoded, err := wav.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Clip{samples: decoded.Samples, channels: decoded.Channels, rate: decoded.Rate}, nil
}

// Synthesize makes a mono clip from a formula. It calls wave for each instant in order, with the time in seconds,
// and cuts the result off at -1 and 1.
func Synthesize(length time.Duration, wave func(t float64) float64) *Clip {
	samples := make([]int16, int(math.Round(max(length, 0).Seconds()*defaultRate)))
	for i := range samples {
		samples[i] = int16(math.Round(clamp(wave(float64(i)/defaultRate), -1, 1) * math.MaxInt16))
	}
	return &Clip{samples: samples, channels: 1, rate: defaultRate}
}

// Duration returns how long the clip plays.
func (c *Clip) Duration() time.Duration {
	if c.frames() == 0 {
		return 0
	}
	return time.Duration(c.frames()) * time.Second / time.Duration(c.rate)
}

func (c *Clip) frames() int {
	if c == nil || len(c.samples) == 0 {
		return 0
	}
	return len(c.samples) / c.channels
}

// clamp counts NaN as 0.
func clamp(value, least, most float64) float64 {
	if math.IsNaN(value) {
		value = 0
	}
	return min(max(value, least), most)
}
