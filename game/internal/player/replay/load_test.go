package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func shortMatch(tb testing.TB) (*rig, *Replay) {
	tb.Helper()
	r := newRig(tb, "2")
	r.observe()
	r.play(20 * unit.Second)
	return r, r.replay()
}

func TestCutAndDamagedFilesPlayUpToTheFault(t *testing.T) {
	r, whole := shortMatch(t)
	file := r.file()
	for at := len(file) * 2 / 3; at < len(file); at += 37 {
		cut, err := r.load(file[:at])
		require.NoError(t, err)
		require.ErrorIs(t, cut.Fault, ErrCut)
		assert.Equal(t, whole.At(cut.End).World.Hash(), cut.At(longest).World.Hash())

		flipped := slices.Clone(file)
		flipped[at] ^= 0x10
		damaged, err := r.load(flipped)
		require.NoError(t, err)
		require.ErrorContains(t, damaged.Fault, "it plays up to "+Clock(cut.End))
	}
	cut, err := r.load(file[:len(file)-20])
	require.NoError(t, err)
	assert.GreaterOrEqual(t, cut.End, whole.End-unit.Second, "a torn last write loses one second")
}

func TestRefusals(t *testing.T) {
	r, whole := shortMatch(t)
	newer := r.file()
	newer[len(magic)] = version + 1
	for want, file := range map[string][]byte{
		"not a panzer8 replay":    []byte("GIF89a and so on"),
		"the file is empty":       nil,
		"a newer version":         newer,
		"cut short":               r.file()[:30],
		`"Atlantis" is missing`:   forge(Header{Map: MapID{Name: "Atlantis"}}),
		"has changed":             forge(Header{Map: MapID{Name: whole.Map.Name, Hash: "00"}}),
		"it holds no game":        forge(whole.Header),
		"too large: it inflates":  forge(whole.Header, piece{ticks: make([]byte, largestChunk+2), last: 1}),
		"too large: it lasts":     forge(whole.Header, piece{ticks: []byte{0, 0}, last: longest + 1}),
		"damaged in the chunk at": forge(whole.Header, piece{ticks: []byte{9, 0, 1}, last: 1}),
	} {
		_, err := r.load(file)
		assert.ErrorContains(t, err, want)
	}
}

func TestALieEndsTheReplayBeforeItsTick(t *testing.T) {
	r, whole := shortMatch(t)
	lie := append(wire.AppendFrame(nil, &wire.Score{Killer: 200}), 0, 0)
	loaded, err := r.load(forge(whole.Header, piece{ticks: slices.Concat(whole.stream...), last: whole.End}, piece{ticks: lie, last: whole.End + 1}))
	require.NoError(t, err)
	require.ErrorIs(t, loaded.Fault, ErrDamaged)
	assert.Equal(t, whole.Summary(), loaded.Summary())
}

func TestKeyframesThinOutWithinTheirBudget(t *testing.T) {
	_, whole := shortMatch(t)
	head, frames := whole.At(longest), keyframes{}
	head.World.Units = slices.Repeat(head.World.Units[:1], 10000)
	for i := range unit.Tick(200) {
		head.World.Tick = i * keyframeGap
		frames.offer(head)
		require.LessOrEqual(t, frames.bytes, keyframeBudget)
	}
	require.Positive(t, frames.doublings)
	assert.Equal(t, 9*frames.gap(), frames.before(10*frames.gap()).World.Tick)
}

// loadedOnce is data that reads each map only once.
type loadedOnce struct {
	Data
	load world.LevelLoader
}

func (d loadedOnce) Level(name string) (*terrain.Level, error) { return d.load(name) }

// FuzzLoad tries its input as a file, and as ticks behind sound checksums.
func FuzzLoad(f *testing.F) {
	r, whole := shortMatch(f)
	data := loadedOnce{r.set, newMaps(r.set, "").at(1)}
	f.Add(r.file(), uint8(0))
	f.Add(slices.Concat(whole.stream[:4]...), uint8(151))
	f.Fuzz(func(t *testing.T, input []byte, ticks uint8) {
		if ticks > 0 {
			input = forge(whole.Header, piece{ticks: input, last: unit.Tick(ticks)})
		}
		if loaded, err := Load(t.Context(), bytes.NewReader(input), data); err == nil {
			require.Equal(t, loaded.End, loaded.Summary().Ticks)
		}
	})
}

func TestDaysOfEmptyTicksInAFewBytesAreCutShort(t *testing.T) {
	r, whole := shortMatch(t)
	pieces := []piece{{ticks: slices.Concat(whole.stream...), last: whole.End}}
	for i := range unit.Tick(2) {
		pieces = append(pieces, piece{ticks: make([]byte, largestChunk), last: whole.End + (i+1)*largestChunk/2})
	}
	loaded, err := r.load(forge(whole.Header, pieces...))
	require.NoError(t, err)
	require.ErrorIs(t, loaded.Fault, ErrTooLarge)
	assert.Less(t, loaded.End, unit.Tick(largestChunk/2))
}

func TestAReplayNamesTheDataThatItNeeds(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "snow")
	require.NoError(t, os.MkdirAll(filepath.Join(mod, "maps"), 0o755))
	set, err := data.Open(data.Options{Paths: []string{mod, "builtin"}, Bare: true})
	require.NoError(t, err)
	defer set.Close()
	r, whole := shortMatch(t)
	assert.Empty(t, ModsOf(r.set))
	require.NoError(t, whole.CheckArt(r.set))

	const origin = `recorded with the built-in data (--data builtin) and the mods in "snow"`
	header := Header{Map: MapID{Name: "Pole"}, Data: set.Base(), Mods: ModsOf(set)}
	_, err = r.load(forge(header))
	require.EqualError(t, err, `the replay's map "Pole" is missing; it was `+origin)

	header.Map = whole.Map
	ticks := bytes.ReplaceAll(slices.Concat(whole.stream...), []byte(".pak"), []byte(".ice"))
	loaded, err := r.load(forge(header, piece{ticks: ticks, last: whole.End}))
	require.NoError(t, err)
	assert.ErrorContains(t, loaded.CheckArt(r.set), origin)
}
