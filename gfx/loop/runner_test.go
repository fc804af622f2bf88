package loop

import (
	"errors"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// rig is a game that counts, on a display with a clock of its own.
type rig struct {
	frameTimes []time.Duration       // used in turn
	events     map[int][]input.Event // by frame
	patience   time.Duration
	fault      error

	screen                 *gfx.Surface
	water                  palette.Palette
	clock                  time.Time
	frames, ticks, presses int
	ticksAtFrame           []int
}

func (r *rig) Events(wait time.Duration) []input.Event {
	r.clock = r.clock.Add(wait)
	return r.events[r.frames]
}
func (r *rig) Buffer() *gfx.Surface             { return r.screen }
func (r *rig) PresentLines(palette.Lines) error { return nil }
func (r *rig) AwaitFrame()                      { r.clock = r.clock.Add(r.frameTimes[r.frames%len(r.frameTimes)]) }
func (r *rig) Patience() time.Duration          { return r.patience }

func (r *rig) Update(in *input.State) error {
	r.ticks++
	if in.Pressed(input.KeySpace) {
		r.presses++
	}
	return r.fault
}

func (r *rig) Draw(frame *Frame) {
	r.frames++
	r.ticksAtFrame = append(r.ticksAtFrame, r.ticks)
	r.water[9] = palette.RGB{B: 200}
	frame.Screen.Fill(9)
	frame.Lines[2] = &r.water
}

func (r *rig) runner(options Options) *runner {
	r.screen = gfx.NewScreen(4, 4)
	return newRunner(r, r, options, func() time.Time { return r.clock })
}

// play closes the window after some frames.
func (r *rig) play(t *testing.T, frames int, options Options) {
	t.Helper()
	if r.events == nil {
		r.events = map[int][]input.Event{}
	}
	r.events[frames] = []input.Event{input.QuitEvent{}}
	require.ErrorIs(t, r.runner(options).run(t.Context()), ErrQuit)
}

func tap(key input.Key) []input.Event {
	return []input.Event{input.KeyEvent{Key: key, Down: true}, input.KeyEvent{Key: key}}
}

func TestEveryDisplayGivesTheSameSpeedAndEachPressOnce(t *testing.T) {
	for _, hertz := range []int{20, 55, 60, 75, 144, 240} {
		r := rig{frameTimes: []time.Duration{time.Second / time.Duration(hertz)}, events: map[int][]input.Event{
			1: tap(input.KeySpace), 10: tap(input.KeySpace), 19: tap(input.KeySpace),
		}}
		r.play(t, 10*hertz+1, Options{Rate: 60})
		assert.InDelta(t, 601, r.ticksAtFrame[10*hertz], 1, "%d Hz", hertz)
		assert.Equal(t, 3, r.presses, "%d Hz", hertz)
	}
}

func TestTicksOfEachFrame(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		rig  rig
		rate int
		want []int
	}{
		"jitter is ignored":        {rig{frameTimes: []time.Duration{22 * ms, 18 * ms}}, 50, []int{1, 2, 3, 4}},
		"a stall is cut short":     {rig{frameTimes: []time.Duration{time.Hour}}, 40, []int{1, 11, 21, 31}},
		"a sleep is one tick":      {rig{frameTimes: []time.Duration{ms}, patience: time.Hour}, 50, []int{1, 2, 3, 4}},
		"a game can keep its time": {rig{frameTimes: []time.Duration{ms, time.Hour}}, EveryFrame, []int{1, 2, 3, 4}},
	} {
		c.rig.play(t, 4, Options{Rate: c.rate})
		assert.Equal(t, c.want, c.rig.ticksAtFrame, name)
		assert.Equal(t, c.want[3]+1, c.rig.ticks, "the game hears that the window closes")
	}
}

func TestAnErrorEndsTheLoopAndBadOptionsAreNamed(t *testing.T) {
	r := rig{fault: errors.New("no level")}
	require.ErrorIs(t, r.runner(Options{Rate: 60}).run(t.Context()), r.fault)
	require.ErrorContains(t, Run(&r, Options{Size: image.Pt(320, 0)}), "320 x 0")
	require.ErrorContains(t, Run(&r, Options{Size: image.Pt(1<<20, 1)}), "each side")
	require.ErrorContains(t, Run(&r, Options{Rate: -5}), "the rate is -5")
}

func TestTheKeysSaveWhatIsShownAndClosingEndsAFilm(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	r := rig{frameTimes: []time.Duration{time.Second / 50}, events: map[int][]input.Event{5: slices.Concat(tap("F9"), tap("F10"))}}
	r.play(t, 55, Options{Rate: 50, CaptureDir: dir})
	open := func(pattern string) *os.File {
		names, _ := filepath.Glob(filepath.Join(dir, pattern))
		require.Len(t, names, 1)
		file, err := os.Open(names[0])
		require.NoError(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	still, err := png.Decode(open("*.png"))
	require.NoError(t, err)
	film, err := gif.DecodeAll(open("*.gif"))
	require.NoError(t, err)
	assert.Len(t, film.Image, 30)
	for _, picture := range []image.Image{still, film.Image[0]} {
		assert.Equal(t, palette.RGB{R: 9, G: 9, B: 9}, palette.ToRGB(picture.At(0, 1)))
		assert.Equal(t, palette.RGB{B: 200}, palette.ToRGB(picture.At(0, 3)))
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := rig{frameTimes: []time.Duration{time.Second / 60}, ticksAtFrame: make([]int, 0, 100)}
	running := r.runner(Options{Rate: 60, CaptureDir: t.TempDir()})
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		if err := running.runFrame(nil, false); err != nil {
			t.Error(err)
		}
		r.AwaitFrame()
	}))
}
