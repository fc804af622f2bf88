package sound_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"io/fs"
	"log/slog"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/view/sound"
)

// wavFile returns a 16-bit WAV file.
func wavFile(rate, channels int, samples []int16) *fstest.MapFile {
	var file []byte
	for _, field := range []any{
		[]byte("RIFF"), uint32(36 + 2*len(samples)), []byte("WAVEfmt "), uint32(16), uint16(1), uint16(channels), uint32(rate),
		uint32(rate * channels * 2), uint16(channels * 2), uint16(16), []byte("data"), uint32(2 * len(samples)), samples,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, field)
	}
	return &fstest.MapFile{Data: file}
}

// steady returns a file that holds one level for a tenth of a second, so that the mix shows at a glance what is playing.
func steady(level int16) *fstest.MapFile {
	return wavFile(sound.Rate, 1, slices.Repeat([]int16{level}, tenth))
}

const tenth = sound.Rate / 10

func newMixer(files fs.FS) (*sound.Mixer, *bytes.Buffer) {
	log := new(bytes.Buffer)
	return sound.New(files, slog.New(slog.NewTextHandler(log, nil))), log
}

func mix(mixer *sound.Mixer, frames int) []sound.Frame {
	out := make([]sound.Frame, frames)
	mixer.Mix(out)
	return out
}

func audible(frames []sound.Frame) int {
	return len(slices.DeleteFunc(frames, func(f sound.Frame) bool { return f == sound.Frame{} }))
}

func TestDistanceFadesAndPans(t *testing.T) {
	for offset, want := range map[image.Point]sound.Frame{
		{0, -800}:  {Left: 8000, Right: 8000},
		{0, 3200}:  {Left: 707, Right: 707},
		{0, 12799}: {Left: 63, Right: 63},
		{0, 12800}: {},
		{600, 0}:   {Left: 5000, Right: 8000},
		{-3200, 0}: {Left: 707, Right: 177},
	} {
		mixer, _ := newMixer(fstest.MapFS{"sound/hit.wav": steady(8000)})
		mixer.PlayAt("hit", offset)
		assert.Equal(t, want, mix(mixer, 1)[0], "at %v", offset)
	}
}

func TestAGroupPlaysEachOfItsVariants(t *testing.T) {
	mixer, _ := newMixer(fstest.MapFS{"sound/expl_1.wav": steady(1), "sound/EXPL_2.WAV": steady(2), "sound/explode.wav": steady(3)})
	heard := map[int16]bool{}
	for range 64 {
		mixer.Play("expl")
		heard[mix(mixer, tenth)[0].Left] = true
	}
	assert.Equal(t, map[int16]bool{1: true, 2: true}, heard)
}

func TestAFarVolleyIsClearlyQuieter(t *testing.T) {
	loudness := func(distance int) float64 {
		mixer, _ := newMixer(fstest.MapFS{"sound/idle.wav": steady(500), "sound/gun.wav": wavFile(sound.Rate, 1, slices.Repeat([]int16{30000}, sound.Rate))})
		mixer.Loop("idle")
		var squares float64
		for range 10 {
			mixer.PlayAt("gun", image.Pt(0, distance))
			for _, frame := range mix(mixer, tenth) {
				squares += float64(frame.Left) * float64(frame.Left)
			}
		}
		return math.Sqrt(squares)
	}
	assert.Less(t, loudness(1500), loudness(0)/2)
	assert.Less(t, loudness(5250), loudness(0)/5)
}

func TestVolumeActsAtOnceAndZeroIsSilence(t *testing.T) {
	mixer, _ := newMixer(fstest.MapFS{"sound/idle.wav": steady(-8000), "sound/music/march.wav": steady(500)})
	mixer.SetVolume(50, 0)
	mixer.Loop("idle")
	assert.EqualValues(t, -2800, mix(mixer, 1)[0].Left)
	mixer.SetVolume(0, 0)
	mixer.Play("idle")
	assert.Zero(t, audible(mix(mixer, sound.Rate)))
}

func TestALoopHasNoGapAndStops(t *testing.T) {
	mixer, log := newMixer(fstest.MapFS{"sound/idle.wav": steady(100)})
	mixer.Loop("idle")
	assert.Equal(t, sound.Rate, audible(mix(mixer, sound.Rate)))
	mixer.StopLoop()
	assert.Zero(t, audible(mix(mixer, tenth)))
	assert.Empty(t, log.String())
}

func TestMusicPlaysEveryTrackBeforeAnyRepeats(t *testing.T) {
	mixer, log := newMixer(fstest.MapFS{
		"sound/music/a.wav": steady(1), "sound/music/b.wav": steady(2), "sound/music/c.WAV": steady(3),
		"sound/music/d.ogg": {Data: []byte("OggS")}, "sound/music/e.wav": {Data: []byte("RIFF")},
	})
	var played []int16
	require.Eventually(t, func() bool {
		if level := mix(mixer, tenth)[0].Left; level != 0 {
			played = append(played, level)
		}
		return len(played) == 9
	}, time.Minute, time.Millisecond)

	for shuffle := range slices.Chunk(played, 3) {
		assert.ElementsMatch(t, []int16{1, 2, 3}, shuffle)
	}
	assert.Equal(t, 1, strings.Count(log.String(), "sound/music/d.ogg"))
	assert.Equal(t, 1, strings.Count(log.String(), "sound/music/e.wav"))
}

func TestMissingAndBrokenSoundsAreNamedOnce(t *testing.T) {
	mixer, log := newMixer(fstest.MapFS{"sound/cut.wav": {Data: []byte("RIFF")}, "sound/empty.wav": wavFile(8000, 1, nil)})
	mixer.Play("absent")
	mixer.Play("absent")
	mixer.Loop("empty")
	assert.Zero(t, audible(mix(mixer, tenth)))
	assert.Contains(t, log.String(), "sound/cut.wav")
	assert.Equal(t, 1, strings.Count(log.String(), "absent"))
}

func TestEachOfNetPanzersSoundsIsHeard(t *testing.T) {
	set := gametest.NetPanzer(t)
	names, err := fs.Glob(set, "sound/*.wav")
	require.NoError(t, err)
	require.Len(t, names, 56)
	for _, name := range names {
		content, err := fs.ReadFile(set, name)
		require.NoError(t, err)
		mixer, log := newMixer(fstest.MapFS{"sound/only.wav": {Data: content}})
		mixer.Play("only")
		assert.Greater(t, audible(mix(mixer, sound.Rate)), 500, name)
		assert.Empty(t, log.String(), name)
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	mixer, _ := newMixer(fstest.MapFS{"sound/near.wav": steady(5000)})
	mixer.SetVolume(100, 0)
	out := make([]sound.Frame, 1024)
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		mixer.Play("near")
		mixer.Mix(out)
	}))
}

func TestOwnMusicPlaysOnceCuedUnlessTheDataHasTracks(t *testing.T) {
	mixer, _ := newMixer(fstest.MapFS{})
	assert.Zero(t, audible(mix(mixer, tenth)))
	mixer.PlayTheme()
	assert.Greater(t, audible(mix(mixer, tenth)), tenth/2)
	mixer.SetVolume(100, 0)
	assert.Zero(t, audible(mix(mixer, tenth)))

	mixer, _ = newMixer(fstest.MapFS{"sound/music/hush.wav": steady(0)})
	mixer.PlayTheme()
	assert.Zero(t, audible(mix(mixer, tenth)))
}
