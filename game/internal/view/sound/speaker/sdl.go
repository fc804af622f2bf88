//go:build cgo

package speaker

import (
	"encoding/binary"
	"fmt"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/game/internal/view/sound"
)

const (
	frameBytes  = 4
	chunkFrames = 512
	// backlog is how much is kept queued: enough to outlast a late wake-up, little enough for a shot to be heard as it is seen.
	backlog   = 3 * chunkFrames * frameBytes
	chunkTime = chunkFrames * time.Second / sound.Rate
)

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
	format := sdl.AudioSpec{Freq: sound.Rate, Format: sdl.AUDIO_S16LSB, Channels: 2, Samples: chunkFrames}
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
func (s *Speaker) Close() error {
	close(s.stop)
	<-s.done
	sdl.CloseAudioDevice(s.device)
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
	return s.err
}

func (s *Speaker) feed(mixer *sound.Mixer) error {
	frames := make([]sound.Frame, chunkFrames)
	encoded := make([]byte, 0, chunkFrames*frameBytes)
	ticker := time.NewTicker(chunkTime)
	defer ticker.Stop()
	for {
		for queued := sdl.GetQueuedAudioSize(s.device); queued < backlog; queued += chunkFrames * frameBytes {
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
