package eyecandy_test

import (
	"bytes"
	"image"
	"log/slog"
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
)

const (
	tick       = 20 * time.Millisecond
	background = 100
)

// field is a container that looks at 800 x 600 pixels round a place on a real map.
type field struct {
	*eyecandy.Container
	level  *terrain.Level
	view   image.Rectangle
	now    time.Duration
	stage  eyecandy.Stage
	list   gfx.DrawList
	screen *gfx.Surface
}

func newField(t *testing.T, art *eyecandy.Art) *field {
	t.Helper()
	set := gametest.NetPanzer(t)
	level, err := set.Level("Two clans")
	require.NoError(t, err)
	colors, err := set.GameColors()
	require.NoError(t, err)
	if art == nil {
		art = eyecandy.LoadArt(set, slog.New(slog.DiscardHandler))
	}
	f := &field{Container: eyecandy.New(art, colors.Tables, level, 1), level: level, screen: gfx.NewScreen(800, 600)}
	f.Options = eyecandy.Options{Shadows: true, BlendSmoke: true, FPS: 60}
	f.stage.Tree = new(sprite.Tree)
	for layer := range eyecandy.Layers {
		f.stage.Groups[layer] = f.stage.Tree.AddGroup(sprite.Root)
	}
	return f
}

// lookAt centres the view on a tile of the given class.
func (f *field) lookAt(class terrain.Class) terrain.Pixel {
	tile := terrain.Tile{X: 30, Y: 30}
	for f.level.Ground.Class(tile) != class {
		if tile.X++; tile.X == 200 {
			tile = terrain.Tile{X: 30, Y: tile.Y + 1}
		}
	}
	f.view = f.screen.Bounds().Add(image.Point(tile.Centre())).Sub(f.screen.Size().Div(2))
	f.Update(f.now, f.view)
	return tile.Centre()
}

func (f *field) wait(span, step time.Duration) {
	for end := f.now + span; f.now < end; {
		f.now += step
		f.Update(f.now, f.view)
	}
}

func (f *field) census() map[string]int { return maps.Collect(f.Census()) }

// inked draws the effects on a plain background, and counts the pixels that changed.
func (f *field) inked() (count int) {
	f.Draw(&f.stage, f.now)
	f.list.Reset()
	f.stage.Tree.Queue(&f.list, sprite.View{Now: f.now, Area: f.view})
	f.screen.Fill(background)
	f.list.Draw(f.screen)
	for y := range f.screen.Height() {
		count += f.screen.Width() - bytes.Count(f.screen.Row(y), []byte{background})
	}
	return count
}

func TestWhatAnExplosionIsMadeOfDependsOnTheGround(t *testing.T) {
	// Damage 200 has power 20, which makes 100 chunks. Each of the three groups may round down.
	for class, want := range map[terrain.Class]map[string]int{
		terrain.Grass:    {"flame": 1, "flash": 1, "crater": 1, "chunk": 100},
		terrain.Obstacle: {"flame": 1, "flash": 1, "crater": 0, "chunk": 100},
		terrain.Water:    {"flame": 0, "flash": 0, "crater": 0, "chunk": 170},
	} {
		f := newField(t, nil)
		f.Impact(f.lookAt(class), 200)
		got := f.census()
		assert.InDelta(t, want["chunk"], got["chunk"], 3, "class %d", class)
		for _, kind := range []string{"flame", "flash", "crater"} {
			assert.Equal(t, want[kind], got[kind], "%s on class %d", kind, class)
		}
	}
}

func TestFarExplosionsAndSlowMachinesGetLessDebris(t *testing.T) {
	f := newField(t, nil)
	at := f.lookAt(terrain.Grass)
	f.Options.FPS = 40
	f.Impact(at, 200)
	assert.InDelta(t, 50, f.census()["chunk"], 3)

	f.Clear()
	f.Options.FPS = 60
	f.Update(f.now, f.view.Add(image.Pt(769, 0)))
	f.Impact(at, 200)
	assert.InDelta(t, 33, f.census()["chunk"], 3)
	assert.Zero(t, f.census()["flame"])
}

func TestAnExplosionLeavesOneCraterThatFades(t *testing.T) {
	f := newField(t, nil)
	at := f.lookAt(terrain.Grass)
	f.Destruction(at, 1300)
	f.Impact(at.Add(terrain.Pixel{X: 23}), 50)
	f.wait(300*time.Millisecond, tick)
	burning := f.inked()

	f.wait(15*time.Second, tick)
	assert.Equal(t, 1, f.Len())
	assert.Positive(t, f.inked())
	assert.Greater(t, burning, 5*f.inked())

	f.wait(5*time.Minute, time.Second)
	assert.Zero(t, f.Len())
	assert.Zero(t, f.inked())
}

func TestABombardmentStaysWithinTheLimitAndAllocatesNothing(t *testing.T) {
	f := newField(t, nil)
	at := f.lookAt(terrain.Grass)
	bombard := func() {
		f.Destruction(at, 1300)
		f.Muzzle(at, eyecandy.Heading(45))
		f.wait(tick, tick)
		f.inked()
	}
	for range 300 {
		bombard()
		require.LessOrEqual(t, f.Len(), eyecandy.MaxParticles)
	}
	assert.Greater(t, f.Len(), 2500)
	assert.Greater(t, f.census()["flame"], 40, "smoke must leave room for flames")
	assert.Zero(t, testing.AllocsPerRun(50, bombard))
}

func TestDustNeedsBareEarthAndSmokeNeedsDamage(t *testing.T) {
	f := newField(t, nil)
	at := f.lookAt(terrain.Grass)
	f.Dust(at, 20)
	f.Smoulder(at, 0.5, time.Hour)
	assert.Zero(t, f.Len())

	for range 1000 {
		f.Smoulder(at, 0.25, tick)
	}
	assert.InDelta(t, 20/(1.3*0.25), f.Len(), 20, "puffs in 20 s")

	f.Clear()
	f.Dust(f.lookAt(terrain.Road), 20)
	assert.Equal(t, 1, f.Len())
}

func TestShadowsCanBeTurnedOff(t *testing.T) {
	f := newField(t, nil)
	f.Impact(f.lookAt(terrain.Water), 200)
	f.inked()
	assert.Equal(t, 2*f.Len(), f.list.Len())
	f.Options.Shadows = false
	f.inked()
	assert.Equal(t, f.Len(), f.list.Len())
}

func TestCloudsComeRoundAgainAndPartOverAFight(t *testing.T) {
	f := newField(t, nil)
	at := f.lookAt(terrain.Grass)
	f.SetWeather(eyecandy.Weather{Clouds: 1000, WindSpeed: 120})
	f.wait(20*time.Minute, 10*time.Second)
	assert.Equal(t, 1000, f.Len())
	assert.Positive(t, f.inked())

	brightness := func() (sum int) {
		f.inked()
		for y := range f.screen.Height() {
			for _, index := range f.screen.Row(y) {
				sum += int(index) // the palette runs from dark to bright
			}
		}
		return sum
	}
	f.SetWeather(eyecandy.Weather{Clouds: 1000})
	calm := brightness()
	f.Impact(at, 0)
	f.wait(3*time.Second, tick)
	assert.Less(t, brightness(), calm-100_000)
	f.wait(10*time.Second, tick)
	assert.InDelta(t, calm, brightness(), 100_000)
}

func TestOnlyANearbyKillShakesTheScreenAndOnlyIfAsked(t *testing.T) {
	f := newField(t, nil)
	at := f.lookAt(terrain.Grass)
	f.Options.Shake = true
	f.Destruction(at.Add(terrain.Pixel{X: 2000}), 1300)
	assert.Zero(t, f.Shake(f.now))
	f.Destruction(at, 1300)
	assert.NotZero(t, f.Shake(f.now))
	assert.Zero(t, f.Shake(f.now+time.Second))
	f.Options.Shake = false
	assert.Zero(t, f.Shake(f.now))
}

func TestMissingPicturesAreNamedAndHarmless(t *testing.T) {
	empty, err := data.OpenOnly(t.TempDir())
	require.NoError(t, err)
	defer empty.Close()
	var log bytes.Buffer
	f := newField(t, eyecandy.LoadArt(empty, slog.New(slog.NewTextHandler(&log, nil))))
	assert.Contains(t, log.String(), "flash2.pak")

	f.SetWeather(eyecandy.Weather{Clouds: 10, WindSpeed: 30})
	f.Destruction(f.lookAt(terrain.Grass), 1300)
	f.wait(time.Second, tick)
	assert.Zero(t, f.inked())
}
