//go:build cgo

package speaker

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/game/sound"
)

const (
	frameBytes = 4
	// backlog is how many chunks are kept queued: enough to outlast a late wake-up, few enough for a shot to be heard as it is seen.
	backlog = 3
)

// chunkFrames returns the power of two that lasts between 20 and 40 ms.
func chunkFrames(rate int) int { return 1 << bits.Len(uint(rate/50)) }

// Speaker feeds an audio device from a goroutine of its own, so that a slow frame does not interrupt the sound.
type Speaker struct {
	device     sdl.AudioDeviceID
	stop, done chan struct{}
	err        error // what ended the feeding early; read once done is closed
}

// Open starts playing the mixer's stream. Call it and Close on the main thread.
func Open(mixer *sound.Mixer) (*Speaker, error) {
	if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
		return nil, fmt.Errorf("no audio device: %w", err)
	}
	format := sdl.AudioSpec{Freq: int32(mixer.Rate()), Format: sdl.AUDIO_S16LSB, Channels: 2, Samples: uint16(chunkFrames(mixer.Rate()))}
	device, err := sdl.OpenAudioDevice("", false, &format, nil, 0)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		return nil, fmt.Errorf("no audio device: %w", err)
	}
	s := &Speaker{device: device, stop: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer close(s.done)
		s.err = s.feed(mixer)
	}()
	sdl.PauseAudioDevice(device, false)
	return s, nil
}

// Close stops the sound and releases the device. It reports a fault that silenced the device earlier.
// Closing a nil or closed Speaker does nothing.
func (s *Speaker) Close() error {
	if s == nil || s.device == 0 {
		return nil
	}
	close(s.stop)
	<-s.done
	sdl.CloseAudioDevice(s.device)
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
	s.device = 0
	return s.err
}

func (s *Speaker) feed(mixer *sound.Mixer) error {
	frames := make([]sound.Frame, chunkFrames(mixer.Rate()))
	chunkBytes := uint32(len(frames) * frameBytes)
	encoded := make([]byte, 0, chunkBytes)
	ticker := time.NewTicker(time.Duration(len(frames)) * time.Second / time.Duration(mixer.Rate()))
	defer ticker.Stop()
	for {
		for queued := sdl.GetQueuedAudioSize(s.device); queued < backlog*chunkBytes; queued += chunkBytes {
			mixer.Mix(frames)
			if err := sdl.QueueAudio(s.device, appendFrames(encoded, frames)); err != nil {
				return fmt.Errorf("playing sound: %w", err)
			}
		}
		select {
		case <-s.stop:
			return nil
		case <-ticker.C:
		}
	}
}

func appendFrames(encoded []byte, frames []sound.Frame) []byte {
	for _, frame := range frames {
		encoded = binary.LittleEndian.AppendUint16(encoded, uint16(frame.Left))
		encoded = binary.LittleEndian.AppendUint16(encoded, uint16(frame.Right))
	}
	return encoded
}
