package sound_test

import (
	"bytes"
	"math"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/wav"
)

const (
	second = 44100
	tenth  = second / 10
)

func clipOf(t *testing.T, rate, channels int, samples ...int16) *sound.Clip {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, wav.Encode(&file, &wav.Sound{Rate: rate, Channels: channels, Samples: samples}))
	clip, err := sound.Load(fstest.MapFS{"a.wav": {Data: file.Bytes()}}, "a.wav")
	require.NoError(t, err)
	return clip
}

// steady holds one level for a tenth of a second, so that the mix shows at a glance what is playing.
func steady(level float64) *sound.Clip {
	return sound.Synthesize(time.Second/10, func(float64) float64 { return level / math.MaxInt16 })
}

func mix(mixer *sound.Mixer, frames int) []sound.Frame {
	out := make([]sound.Frame, frames)
	mixer.Mix(out)
	return out
}

func audible(frames []sound.Frame) int {
	return len(slices.DeleteFunc(frames, func(f sound.Frame) bool { return f == sound.Frame{} }))
}

func crowd(level, volume float64) *sound.Mixer {
	mixer := new(sound.Mixer)
	for range 26 {
		mixer.Play(steady(level), volume, 0)
	}
	return mixer
}

func TestAClipKeepsItsLengthAtAnyRate(t *testing.T) {
	for _, rate := range []int{7418, 11024, 22254, 44100, 96000} {
		mixer, clip := sound.NewMixer(22050), clipOf(t, rate, 1, slices.Repeat([]int16{1000}, rate/2)...)
		mixer.Play(clip, 1, 0)
		assert.InDelta(t, 22050/2, audible(mix(mixer, 22050)), 2, "%d Hz", rate)
		assert.Equal(t, time.Second/2, clip.Duration())
	}
}

func TestSlowSamplesAreJoinedByLines(t *testing.T) {
	var mixer sound.Mixer
	mixer.Play(clipOf(t, second/2, 2, 0, 0, 400, -800), 1, 0)
	assert.Equal(t, []sound.Frame{{0, 0}, {200, -400}, {400, -800}}, mix(&mixer, 3))
}

func TestAVoiceChangesWhileItPlays(t *testing.T) {
	var mixer sound.Mixer
	voice := mixer.Play(steady(8000), 7, -7)
	assert.Equal(t, sound.Frame{8000, 0}, mix(&mixer, 1)[0])
	voice.Set(0.5, 0.5)
	assert.Equal(t, sound.Frame{2000, 4000}, mix(&mixer, 1)[0])
	voice.SetPitch(2)
	assert.InDelta(t, tenth/2, audible(mix(&mixer, second)), 2)

	other := mixer.Play(steady(100), 1, math.NaN())
	voice.Stop()
	sound.Voice{}.Stop()
	assert.True(t, other.Playing(), "an old handle does not reach a new voice")
	assert.Equal(t, sound.Frame{100, 100}, mix(&mixer, 1)[0])
}

func TestAClipDoesNotRestartWithin50ms(t *testing.T) {
	mixer, gun := new(sound.Mixer), steady(1000)
	mixer.Play(gun, 0.5, 0)
	mix(mixer, second/20-1)
	mixer.Play(gun, 1, 0)
	assert.EqualValues(t, 1000, mix(mixer, 1)[0].Left, "one voice, as loud as the louder")
	mixer.Play(gun, 1, 0)
	assert.EqualValues(t, 2000, mix(mixer, 1)[0].Left)
}

func TestALoudClipTakesTheVoiceOfAFaintOne(t *testing.T) {
	mixer := crowd(200, 0.5)
	assert.False(t, mixer.Play(steady(200), 0.5, 0).Playing())
	assert.EqualValues(t, 16*100, mix(mixer, 1)[0].Left)
	mixer.Play(steady(5000), 1, 0)
	assert.EqualValues(t, 15*100+5000, mix(mixer, 1)[0].Left)
}

func TestACrowdIsAsLoudAsItsVolume(t *testing.T) {
	for _, volume := range []float64{1, 0.7, 0.39, 0.05, 0.001} {
		for _, level := range []float64{math.MaxInt16, -math.MaxInt16} {
			mixer := crowd(level, volume)
			assert.InDelta(t, level*volume, mix(mixer, 1)[0].Left, 1, "volume %v", volume)
			mixer.SetVolume(0.5, 1)
			assert.InDelta(t, level*volume/2, mix(mixer, 1)[0].Left, 1, "volume %v", volume)
		}
	}
	mixer := crowd(math.MaxInt16, 0.6)
	mixer.Loop(steady(1000), 1, 0)
	assert.InDelta(t, 19660+1000, mix(mixer, 1)[0].Left, 1, "a near hum neither lifts the crowd nor is turned down with it")
	mixer.Play(steady(math.MaxInt16), 1, 0)
	mixer.PlayMusic(steady(math.MaxInt16))
	assert.EqualValues(t, math.MaxInt16, mix(mixer, 1)[0].Left, "nothing wraps round")
}

func TestALoudMixKeepsItsShapeAndTheVolumeComesBack(t *testing.T) {
	var mixer sound.Mixer
	for range 2 {
		mixer.Play(clipOf(t, second, 1, 30000, 15000, -30000), 1, 0)
	}
	loud := mix(&mixer, 3)
	assert.InDelta(t, loud[0].Left/2, loud[1].Left, 2)
	mix(&mixer, 5*second)
	mixer.Play(steady(1000), 1, 0)
	assert.EqualValues(t, 1000, mix(&mixer, 1)[0].Left)
}

func TestALoopHasNoGapAndAPlaceOfItsOwn(t *testing.T) {
	mixer := crowd(0, 1)
	hum := mixer.Loop(steady(100), 0.1, 0)
	assert.Equal(t, second, audible(mix(mixer, second)))
	hum.Stop()
	assert.False(t, hum.Playing())
	assert.Zero(t, audible(mix(mixer, tenth)))
}

func TestMusicRepeatsWithoutAGapAndWaitsWhileSilent(t *testing.T) {
	var mixer sound.Mixer
	mixer.PlayMusic(clipOf(t, second, 1, 2, 4), nil, clipOf(t, second, 1, 6))
	assert.Equal(t, []sound.Frame{{2, 2}, {4, 4}, {6, 6}, {2, 2}}, mix(&mixer, 4))
	mixer.SetVolume(1, 0)
	assert.Zero(t, audible(mix(&mixer, 10)))
	mixer.SetVolume(0, 0.5)
	assert.Equal(t, []sound.Frame{{2, 2}, {3, 3}}, mix(&mixer, 2))
	mixer.PlayMusic()
	assert.Zero(t, audible(mix(&mixer, 10)))
}

func TestComposedMusicFollowsTheVolumeAndWaitsWhileSilent(t *testing.T) {
	var mixer sound.Mixer
	var level int16
	mixer.ComposeMusic(func(out []sound.Frame) {
		for i := range out {
			level += 2
			out[i] = sound.Frame{level, -level}
		}
	})
	assert.Equal(t, []sound.Frame{{2, -2}, {4, -4}}, mix(&mixer, 2))
	mixer.SetVolume(1, 0)
	assert.Zero(t, audible(mix(&mixer, 10)))
	mixer.SetVolume(0, 0.5)
	assert.Equal(t, []sound.Frame{{3, -3}}, mix(&mixer, 1))
}

func TestStreamedMusicHoldsUpNoOtherSound(t *testing.T) {
	mixer, tracks := new(sound.Mixer), make(chan *sound.Clip)
	defer close(tracks)
	mixer.StreamMusic(func() *sound.Clip { return <-tracks })
	mixer.Play(steady(1), 1, 0)
	assert.Equal(t, tenth, audible(mix(mixer, second)))
	tracks <- steady(2)
	assert.Eventually(t, func() bool { return mix(mixer, 1)[0].Left == 2 }, time.Minute, time.Millisecond)
}

func TestBadFilesAreNamedAndEmptyClipsAreSilent(t *testing.T) {
	for _, name := range []string{"sfx/cut.wav", "sfx/absent.wav"} {
		_, err := sound.Load(fstest.MapFS{"sfx/cut.wav": {Data: []byte("RIFF")}}, name)
		require.ErrorContains(t, err, name)
	}
	var mixer sound.Mixer
	for _, clip := range []*sound.Clip{nil, {}, sound.Synthesize(-time.Second, math.Sin)} {
		assert.False(t, mixer.Loop(clip, 1, 0).Playing())
		assert.Zero(t, clip.Duration())
		mixer.PlayMusic(clip)
		assert.Zero(t, audible(mix(&mixer, 10)))
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	mixer, near, out := crowd(200, 0.3), steady(5000), make([]sound.Frame, 1024)
	mixer.PlayMusic(near)
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		mixer.Play(near, 1, 0).SetPitch(2)
		mixer.Mix(out)
	}))
}

// BenchmarkMix mixes a second of 16 voices.
func BenchmarkMix(b *testing.B) {
	mixer, out := new(sound.Mixer), make([]sound.Frame, second)
	for voice := range 16 {
		mixer.Loop(steady(9000), 1/float64(1+voice), 0)
	}
	for b.Loop() {
		mixer.Mix(out)
	}
}
