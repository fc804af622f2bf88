package music

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const rate = 22050

func allScores() []score { return append(battlePieces(), columnAtDawn(), fanfare(), lament()) }

func frames(s score) int {
	p := perform(s, rate, Calm)
	return p.steps * p.stepFrames
}

func record(s score, heat Heat) []sound.Frame {
	band := NewBand(rate, 0)
	band.piece = perform(s, rate, heat)
	band.Cue(Cue{Heat: heat})
	return listen(band, frames(s))
}

func listen(band *Band, frames int) []sound.Frame {
	out := make([]sound.Frame, frames)
	for buffer := range slices.Chunk(out, 512) {
		band.Mix(buffer)
	}
	return out
}

// loudness returns the root mean square in decibels of full scale.
func loudness(frames []sound.Frame) float64 {
	var sum float64
	for _, f := range frames {
		sum += float64(f.Left)*float64(f.Left) + float64(f.Right)*float64(f.Right)
	}
	return 10 * math.Log10(sum/float64(2*len(frames))/math.MaxInt16/math.MaxInt16)
}

// loudest returns the loudness of the loudest fifth of a second, which is about what the ear sums up.
func loudest(frames []sound.Frame) float64 {
	most := math.Inf(-1)
	for moment := range slices.Chunk(frames[:len(frames)-len(frames)%(rate/5)], rate/5) {
		most = max(most, loudness(moment))
	}
	return most
}

func peak(frames []sound.Frame) (share float64) {
	for _, f := range frames {
		share = max(share, math.Abs(float64(f.Left))/math.MaxInt16, math.Abs(float64(f.Right))/math.MaxInt16)
	}
	return share
}

func TestThereAreFourBattlePiecesOfTwoMinutes(t *testing.T) {
	require.GreaterOrEqual(t, len(battlePieces()), 4)
	for _, s := range battlePieces() {
		assert.GreaterOrEqual(t, frames(s), 120*rate, s.title)
	}
}

func TestTunesAndFiguresFitTheirBarsAndChords(t *testing.T) {
	for _, s := range allScores() {
		for _, name := range s.form {
			chords, tune := s.readChords(s.sections[name].chords), s.readTune(s.sections[name].tune)
			require.NotEmpty(t, chords, "%s %c", s.title, name)
			for _, n := range tune {
				if n.step%s.bar == 0 || n.length >= 2*s.beat {
					assert.Contains(t, chords[n.step].tones('#', n.pitch), n.pitch, "%s %c, bar %d", s.title, name, n.step/s.bar+1)
				}
			}
			for _, p := range s.parts {
				if steps := len(strings.ReplaceAll(p.figure, " ", "")); steps > 0 {
					assert.Zero(t, len(chords)%steps, "%s: %q", s.title, p.figure)
				}
			}
		}
	}
}

func TestABarOfTheWrongLengthIsNamed(t *testing.T) {
	assert.PanicsWithValue(t, `music: Slip: the bar " C4:3" does not have 4 steps`, func() {
		score{title: "Slip", bar: 4}.readTune("C4:2 D4 | C4:3")
	})
}

func TestNotesAreInTune(t *testing.T) {
	for name, hertz := range map[string]int{"A4": 440, "C4": 262, "F#5": 740, "Bb2": 117} {
		s := newSynth(rate)
		s.start(note{part: &part{instrument: flute(), level: 1}, pitch: readPitch(name), strength: 1}, 2*rate)
		s.voices[0].hall = 0
		out := make([]sound.Frame, rate)
		s.mix(out[:rate/10]) // the attack
		s.mix(out)
		cycles, below := 0, false
		for _, f := range out {
			if f.Left < -400 {
				below = true
			} else if below && f.Left > 400 {
				cycles, below = cycles+1, false
			}
		}
		assert.InDelta(t, hertz, cycles, 2, name)
	}
}

// softestShot returns how loud the softest gun of the built-in set is, when it fires in the middle of the view.
func softestShot(t *testing.T) float64 {
	t.Helper()
	set := gametest.Builtin(t)
	softest := 0.0
	for _, name := range set.ProfileNames() {
		profile, err := set.Profile(name)
		require.NoError(t, err)
		clip, err := sound.Load(set, set.SoundGroups()[profile.FireSound][0])
		require.NoError(t, err)
		mixer, out := sound.NewMixer(rate), make([]sound.Frame, rate)
		mixer.Play(clip, 1, 0)
		mixer.Mix(out)
		softest = min(softest, loudest(out))
	}
	return softest
}

// With -v this prints the levels that the manual gives.
func TestMusicNeverClipsAndStaysUnderTheShots(t *testing.T) {
	shot := softestShot(t)
	t.Logf("the softest shot: %.1f dB", shot)
	for _, s := range allScores() {
		t.Run(s.title, func(t *testing.T) {
			t.Parallel()
			hot := record(s, Hot)
			t.Logf("hot: mean %.1f dB, loudest %.1f dB, peak %.2f", loudness(hot), loudest(hot), peak(hot))
			assert.Less(t, peak(hot), 0.7)
			assert.Less(t, loudest(hot), shot)
			assert.Greater(t, loudness(hot), -30.0)
		})
	}
}

func TestAPieceGrowsLouderWithTheHeat(t *testing.T) {
	for _, s := range battlePieces() {
		s.form = "A"
		calm, tense, hot := loudness(record(s, Calm)), loudness(record(s, Tense)), loudness(record(s, Hot))
		t.Logf("%s: %.1f, %.1f and %.1f dB", s.title, calm, tense, hot)
		assert.Greater(t, calm, -32.0, s.title)
		assert.Greater(t, tense, calm+0.5, s.title)
		assert.Greater(t, hot, tense+0.5, s.title)
	}
}

func TestHeatRisesAtABarAndFallsAPhraseAtATime(t *testing.T) {
	band := NewBand(rate, 0)
	band.Cue(Cue{Battle, Calm})
	listen(band, 1)
	bar := band.piece.bar * band.piece.stepFrames
	after := func(wanted Heat, frames int) Heat {
		band.Cue(Cue{Battle, wanted})
		listen(band, frames)
		return band.piece.heat
	}
	assert.Equal(t, Calm, after(Hot, bar-1))
	assert.Equal(t, Hot, after(Hot, 1))
	assert.Equal(t, Hot, after(Calm, 2*bar))
	assert.Equal(t, Tense, after(Calm, bar))
	assert.Equal(t, Calm, after(Calm, 4*bar))
}

func TestWhatFollowsAPiece(t *testing.T) {
	band := NewBand(rate, 3)
	assert.Zero(t, peak(listen(band, rate)), "before a cue")
	next := func(cue Cue) int {
		band.Cue(cue)
		listen(band, 1)
		band.piece.step, band.piece.wait = band.piece.steps, 0
		listen(band, 1)
		return band.piece.steps * band.piece.stepFrames
	}
	assert.Equal(t, frames(columnAtDawn()), next(Cue{Occasion: Victory}))
	assert.Equal(t, frames(ironMarch()), next(Cue{Occasion: Battle}), "the last battle piece leads to the first")
	assert.Equal(t, frames(dustRoad()), next(Cue{Occasion: Battle}))

	band.Cue(Cue{Occasion: Silence})
	assert.Zero(t, peak(listen(band, 5*rate)[4*rate:]))
}

func TestTheListenerHeedsOwnFightsAndThoseInView(t *testing.T) {
	view, near, far := image.Rect(0, 0, 800, 600), terrain.Pixel{X: 100, Y: 100}, terrain.Pixel{X: 5000, Y: 5000}
	w := &world.World{Phase: world.Playing, Players: make([]world.Player, 2)}
	var listener Listener
	fight := func(player rules.PlayerID, at terrain.Pixel, shotsASecond, seconds int) (cue Cue) {
		for tick := range unit.Tick(seconds) * unit.Second {
			if w.Events = nil; tick%unit.Second == 0 {
				w.Events = slices.Repeat([]world.Event{{Kind: world.Fired, Player: player, At: at}}, shotsASecond)
			}
			cue = listener.AfterTick(w, view)
		}
		return cue
	}
	assert.Equal(t, Cue{Battle, Calm}, fight(1, far, 20, 10))
	assert.Equal(t, Cue{Battle, Tense}, fight(0, far, 1, 10))
	assert.Equal(t, Cue{Battle, Hot}, fight(1, near, 20, 10))
	assert.Equal(t, Cue{Battle, Tense}, fight(0, near, 0, 10))
	assert.Equal(t, Cue{Battle, Calm}, fight(0, near, 0, 20))

	w.Phase, w.Players[0].Status = world.RoundOver, wire.Playing
	assert.Equal(t, Victory, listener.AfterTick(w, view).Occasion)
	w.Winner = 1
	assert.Equal(t, Defeat, listener.AfterTick(w, view).Occasion)
}

// BenchmarkSynthesis reports the time that it takes to make each piece at its hottest, over the time that it plays.
func BenchmarkSynthesis(b *testing.B) {
	const target = 2 // per cent of a core
	for _, s := range append(battlePieces(), columnAtDawn()) {
		b.Run(s.title, func(b *testing.B) {
			var played time.Duration
			for b.Loop() {
				played += time.Duration(len(record(s, Hot))) * time.Second / rate
			}
			share := 100 * b.Elapsed().Seconds() / played.Seconds()
			b.ReportMetric(share, "%core")
			assert.Less(b, share, float64(target))
		})
	}
}
