// Package wav reads and writes RIFF/WAVE sound files.
//
// A file is "RIFF", a size and "WAVE", and then chunks, each a four-letter name, a size and a body padded to an even length.
// Only the "fmt " and "data" chunks matter here.
package wav

import (
	"fmt"
	"time"
)

// The limits of a sound.
const (
	maxDataSize = 64 << 20 // bytes of samples in a file
	minRate     = 1000
	maxRate     = 192000
)

// Sound is the content of a WAV file.
type Sound struct {
	Rate     int     // frames a second
	Channels int     // 1, or 2 for left and right
	Bits     int     // of a sample in the file; Encode writes 8 if this is 8, and otherwise 16
	Samples  []int16 // at full scale whatever Bits is, with the channels interleaved
}

// Duration returns how long the sound plays.
func (s *Sound) Duration() time.Duration {
	return time.Duration(len(s.Samples)/s.Channels) * time.Second / time.Duration(s.Rate)
}

func (s *Sound) check() error {
	if s.Channels != 1 && s.Channels != 2 {
		return fmt.Errorf("the sound has %d channels; it must be mono or stereo", s.Channels)
	}
	if s.Rate < minRate || s.Rate > maxRate {
		return fmt.Errorf("the sample rate is %d Hz; it must be %d to %d", s.Rate, minRate, maxRate)
	}
	return nil
}

type chunkHeader struct {
	Name [4]byte
	Size uint32
}

type fileHeader struct {
	Name [4]byte
	Size uint32
	Form [4]byte
}

// format is the body of a "fmt " chunk.
type format struct {
	Encoding, Channels   uint16
	Rate, BytesPerSecond uint32
	FrameSize, Bits      uint16
}

// The values of format.Encoding.
const (
	integerPCM = 1
	floatPCM   = 3
	extensible = 0xFFFE // the real encoding is further on in the chunk
)

func name(text string) [4]byte { return [4]byte([]byte(text)) }
