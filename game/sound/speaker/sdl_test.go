//go:build cgo

package speaker_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/sound/speaker"
)

func TestTheDeviceReceivesTheMix(t *testing.T) {
	recording := filepath.Join(t.TempDir(), "device.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", recording)
	mixer := new(sound.Mixer)
	mixer.Loop(sound.Synthesize(time.Second, func(float64) float64 { return 0.5 }), 0.5, 0)

	device, err := speaker.Open(mixer)
	require.NoError(t, err)
	require.Eventually(t, func() bool {
		heard, _ := os.ReadFile(recording)
		return bytes.Contains(heard, bytes.Repeat([]byte{0x00, 0x20}, 2048))
	}, time.Minute, 20*time.Millisecond)
	require.NoError(t, device.Close())
	require.NoError(t, device.Close(), "twice")
}

func TestOpenSaysThatThereIsNoDevice(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "none-such")
	_, err := speaker.Open(new(sound.Mixer))
	require.ErrorContains(t, err, "no audio device")
}
