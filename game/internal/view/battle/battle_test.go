package battle_test

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

var small = image.Pt(640, 480)

func (s *scene) changed(before, after *gfx.Surface) image.Rectangle {
	_, area := pictest.Difference(before.Paletted(s.colors.Palette), after.Paletted(s.colors.Palette))
	return area
}

func TestATankWearsItsFlagAndHealthWhereNetPanzerPutsThem(t *testing.T) {
	s := newScene(t, small)
	id := s.add(me, titan, 0, 0)
	box := image.Rect(290, 210, 350, 270)
	bar := image.Rect(box.Min.X, box.Max.Y-4, box.Max.X, box.Max.Y-2)
	named := s.colors.Named

	picture := s.picture()
	assert.Equal(t, 20*14, count(picture.Sub(image.Rect(0, -15, 20, -1).Add(box.Min)), named.Red))
	assert.Equal(t, 2*56, count(picture.Sub(bar), named.Green))

	s.tick(wire.Opcode{Op: wire.OpHitPoints, Unit: id, HitPoints: 650})
	assert.Equal(t, 2*28, count(s.picture().Sub(bar), named.Yellow))
	s.tick(wire.Opcode{Op: wire.OpHitPoints, Unit: id, HitPoints: 130})
	assert.Equal(t, 2*6, count(s.picture().Sub(bar), named.Red))

	s.settings.Interface.ShowHealth = false
	assert.Zero(t, count(s.picture().Sub(bar), named.Red))
	s.highlight.Selected = []unit.ID{id}
	picture = s.picture()
	assert.Equal(t, 2*6, count(picture.Sub(bar), named.Red), "a selected unit always shows its health")
	assert.Equal(t, named.UnitBlue, picture.At(box.Min.X, box.Min.Y))
}

func TestAGroupShowsItsOwnersNameOnce(t *testing.T) {
	s := newScene(t, small)
	s.add(me, titan, 0, 0)
	one := count(s.picture(), s.colors.Named.Gray224)
	require.Positive(t, one)
	s.add(me, titan, 2, 2)
	assert.Equal(t, one, count(s.picture(), s.colors.Named.Gray224))
	s.add(me, titan, -8, 0)
	assert.Equal(t, 2*one, count(s.picture(), s.colors.Named.Gray224))
}

func TestRangeAndReloadShowForTheSelection(t *testing.T) {
	const spanzer = 9
	s := newScene(t, image.Pt(800, 800))
	s.highlight.Selected = []unit.ID{s.add(me, spanzer, 0, 0)}
	s.wait(unit.Second)
	picture := s.picture()
	assert.Equal(t, s.colors.Named.Gray192, picture.At(400+10*terrain.TileSize, 400))
	assert.Equal(t, 2*18, count(picture.Sub(image.Rect(380, 422, 420, 426)), s.colors.Named.Gray192), "half loaded")

	s.settings.Interface.ShowRanges = false
	assert.Zero(t, count(s.picture().Sub(image.Rect(380, 390, 800, 426)), s.colors.Named.Gray192))
}

func TestMotionIsSmoothBetweenTicks(t *testing.T) {
	const manta = 0
	s := newScene(t, small)
	s.settings.Interface.ShowNames = false
	s.add(me, manta, 0, 0)
	s.world.Units[0].StartStep(meadow, terrain.East)
	var flagEdges []int
	for range 15 {
		s.tick()
		for _, fraction := range []float64{0, 0.5} {
			s.Draw(s.screen, s.world, fraction, s.highlight)
			flagEdges = append(flagEdges, slices.Index(s.screen.Row(210), s.colors.Named.Red))
		}
	}
	assert.Greater(t, flagEdges[len(flagEdges)-1], flagEdges[0]+15)
	for i := 1; i < len(flagEdges); i++ {
		assert.Contains(t, []int{0, 1}, flagEdges[i]-flagEdges[i-1], "the tank itself moves in strides of 4")
	}
}

func TestPickingGoesBySprite(t *testing.T) {
	s := newScene(t, small)
	id := s.add(enemy, titan, 0, 0)
	onTheHull := meadow.Centre().Add(terrain.Pixel{X: -25})
	require.NotEqual(t, meadow, onTheHull.Tile())
	require.NotNil(t, s.UnitAt(s.world, onTheHull))
	assert.Nil(t, s.UnitAt(s.world, meadow.Centre().Add(terrain.Pixel{Y: 28})))

	s.tick(wire.Opcode{Op: wire.OpHitPoints, Unit: id})
	assert.Nil(t, s.UnitAt(s.world, onTheHull), "a wreck is no target")
}

func TestAShotIsSeenAndHeardAndLeavesACrater(t *testing.T) {
	s := newScene(t, small)
	id := s.add(me, titan, -8, 0)
	calm := s.picture()
	s.tick(wire.Opcode{Op: wire.OpFire, Unit: id, Point: meadow.Centre()})
	heard := make([]sound.Frame, sound.Rate/10)
	s.mixer.Mix(heard)
	assert.True(t, slices.ContainsFunc(heard, func(f sound.Frame) bool { return f.Left > f.Right+500 }), "louder on the left")

	s.wait(15 * unit.Second)
	assert.True(t, s.changed(calm, s.picture()).In(image.Rect(304, 224, 336, 256)))
	assert.Equal(t, 1, s.counter("crater"))

	s.Reset()
	pictest.Equal(t, calm, s.picture(), s.colors.Palette)
	assert.Empty(t, s.log.String())
}

func TestTheSameFightGivesTheSamePictureAndLeavesTheWorldAlone(t *testing.T) {
	fight := func() *scene {
		s := newScene(t, small)
		s.armies(40)
		for range 300 {
			s.volley()
		}
		return s
	}
	s := fight()
	hash := s.world.Hash()
	pictest.Equal(t, fight().picture(), s.picture(), s.colors.Palette)
	s.AfterTick(s.world)
	s.minimap()
	assert.Equal(t, hash, s.world.Hash())
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	s := newScene(t, small)
	s.armies(60)
	s.highlight.Selected = []unit.ID{0, 2}
	for range 600 {
		s.volley()
	}
	minimap := s.minimap()
	frame := func() {
		s.Draw(s.screen, s.world, 0.5, s.highlight)
		s.DrawMinimap(minimap, s.world)
	}
	for range 5 {
		frame()
	}
	require.Greater(t, s.counter("Particles"), 500)
	assert.Zero(t, testing.AllocsPerRun(20, frame))
}

func TestTeamTintChangesOnlyTheTank(t *testing.T) {
	s := newScene(t, small)
	s.add(me, titan, 0, 0)
	plain := s.picture()
	s.settings.Video.TeamTint = true
	tinted := s.picture()
	assert.True(t, s.changed(plain, tinted).In(image.Rect(280, 210, 370, 265)))
	hull := s.colors.Palette[tinted.At(320, 235)]
	assert.Greater(t, hull.R, hull.G+10)
}

func TestAUnitWithoutPicturesIsNamedAndStillSeen(t *testing.T) {
	s := newScene(t, small)
	s.world.Profiles[stinger].Hull, s.world.Profiles[stinger].Turret = "units/pics/pak/Gone.pak", ""
	s.add(enemy, stinger, 0, 0)
	assert.Equal(t, s.colors.Named.Gray96, s.picture().At(310, 230))
	assert.Contains(t, s.log.String(), "Gone.pak")
}

func TestAnOutpostsLabelFollowsItsProduction(t *testing.T) {
	s := newScene(t, small)
	s.Camera.LookAt(terrain.Pixel(s.world.Outposts[0].Compound().Min))
	neutral := s.picture()
	s.tell(&wire.Occupation{Ownership: wire.Ownership{Owner: me}}, &wire.Production{Type: titan, On: true})
	building := s.picture()
	corner := s.Camera.ToScreen(terrain.Pixel(s.world.Outposts[0].Compound().Min))
	assert.True(t, s.changed(neutral, building).In(image.Rect(0, 0, 240, 64).Add(corner)))
	assert.Greater(t, s.changed(neutral, building).Dy(), 48, "with a portrait")

	s.wait(unit.Second)
	assert.Less(t, s.changed(building, s.picture()).Dx(), 40, "only the time has changed")
}

func TestTheMinimapHidesEnemiesWithoutRadar(t *testing.T) {
	s := newScene(t, small)
	mine, other := s.add(me, titan, 0, 0), s.add(enemy, titan, 4, 0)
	dot := func(id unit.ID) uint8 {
		picture := s.minimap()
		at := s.ToMinimap(s.world.Unit(id).At)
		return picture.At(at.X, at.Y)
	}
	named := s.colors.Named
	assert.Equal(t, named.Red, dot(mine), "also inside the view's dark box")
	assert.NotEqual(t, named.Green, dot(other))
	s.world.RadarUntil = s.world.Tick + 1
	assert.Equal(t, named.Green, dot(other))
	s.tell(&wire.AllyUpdate{Pact: rules.Pact{By: me, With: enemy}}, &wire.AllyUpdate{Pact: rules.Pact{By: enemy, With: me}})
	s.world.RadarUntil = 0
	assert.Equal(t, named.Green, dot(other), "an ally keeps its colour")
	s.settings.Radar.AlliedUnitColor = settings.Blue
	assert.Equal(t, named.UnitBlue, dot(other), "unless the player has chosen one")
	s.settings.Radar.OwnerColors = false

	s.tick(wire.Opcode{Op: wire.OpHitPoints, Unit: mine, HitPoints: 1000})
	assert.Equal(t, named.Yellow, dot(mine))
	s.wait(2 * unit.Tenth)
	assert.Equal(t, named.UnitAqua, dot(mine))

	assert.LessOrEqual(t, s.FromMinimap(s.ToMinimap(meadow.Centre())).Tile().Steps(meadow), 1)
	assert.True(t, s.world.Level.Ground.Contains(s.FromMinimap(image.Pt(500, -9)).Tile()))
}

func TestTheCameraStaysOnTheMapAndFollowsToTheNext(t *testing.T) {
	s := newScene(t, small)
	s.Camera.Scroll(image.Pt(-1e6, 1e6))
	assert.Equal(t, image.Rect(0, 300*32-480, 640, 300*32), s.Camera.View())
	s.Camera.Scroll(image.Pt(5, -5))
	assert.Equal(t, image.Pt(5, 300*32-485), s.Camera.View().Min)

	s.tell(&wire.CycleMap{Map: "Bullet Hole"})
	s.picture()
	assert.True(t, s.world.Level.Spawns[0].Centre().In(s.Camera.View()))
	s.Camera.Resize(image.Pt(180*32+200, 480))
	assert.Equal(t, -100, s.Camera.View().Min.X)
}

func TestAWorldWithoutAMapIsBlack(t *testing.T) {
	s := newScene(t, small)
	s.picture()
	s.world = world.New(nil)
	s.tick()
	assert.Equal(t, small.X*small.Y, count(s.picture(), 0))
}

func TestTheHotspotIsTheFightAndNotTheLargerCamp(t *testing.T) {
	s := newScene(t, small)
	for i := range 6 {
		s.add(me, titan, 40+i, 0)
	}
	s.add(me, titan, -1, 0)
	s.add(enemy, titan, 1, 0)
	assert.Equal(t, meadow.Centre(), battle.Hotspot(s.world))
}
