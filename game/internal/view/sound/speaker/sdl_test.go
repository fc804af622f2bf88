//go:build cgo

package speaker_test

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/internal/view/sound/speaker"
)

// hum is an 8-bit WAV file of four samples, all 0x4000 in 16 bits.
const hum = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x11\x2b\x00\x00\x11\x2b\x00\x00\x01\x00\x08\x00" +
	"data\x04\x00\x00\x00\xc0\xc0\xc0\xc0"

func newMixer() *sound.Mixer {
	return sound.New(fstest.MapFS{"sound/hum.wav": {Data: []byte(hum)}}, slog.New(slog.DiscardHandler))
}

func TestTheDeviceReceivesTheMix(t *testing.T) {
	recording := filepath.Join(t.TempDir(), "device.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", recording)
	mixer := newMixer()
	mixer.SetVolume(50, 0)
	mixer.Loop("hum")

	device, err := speaker.Open(mixer)
	require.NoError(t, err)
	require.Eventually(t, func() bool {
		heard, _ := os.ReadFile(recording)
		return bytes.Contains(heard, bytes.Repeat([]byte{0x00, 0x20}, 2048))
	}, time.Minute, 20*time.Millisecond)
	require.NoError(t, device.Close())
}

func TestOpenSaysThatThereIsNoDevice(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "none-such")
	_, err := speaker.Open(newMixer())
	require.ErrorContains(t, err, "no audio device")
}
