package unit

import (
	"errors"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// noiseSprite returns a frame for each heading, with about half its pixels opaque and of an index from lowest up.
func noiseSprite(random *rand.Rand, width, height, lowest int) *pak.PackedSurface {
	art := gfx.NewAnimation(width, height, headings)
	for range width * height * headings * 2 / 3 {
		art.Frame(random.IntN(headings)).Set(random.IntN(width), random.IntN(height), palette.Index(lowest+random.IntN(256-lowest)))
	}
	return pak.Pack(art)
}

func noiseSprites(lowestShadow int) (Sprites, *palette.Table) {
	random, shadow := rand.New(rand.NewPCG(1, 0)), new(palette.Table)
	for i := range palette.Size * palette.Size {
		shadow[i/palette.Size][i%palette.Size] = palette.Index(random.Uint32())
	}
	return Sprites{
		HullShadow: noiseSprite(random, 13, 9, lowestShadow), Hull: noiseSprite(random, 12, 9, 1),
		TurretShadow: noiseSprite(random, 7, 8, lowestShadow), Turret: noiseSprite(random, 7, 7, 1),
	}, shadow
}

func TestPainterDrawsTheFourLayersBakedOrNot(t *testing.T) {
	for name, test := range map[string]struct{ lowestShadow, firstSteps, laterSteps int }{
		"flat shadows": {255, 2, 1}, "uneven shadows": {1, 4, 4},
	} {
		sprites, shadow := noiseSprites(test.lowestShadow)
		pose, centre := Pose{Hull: 40, Turret: -1}, image.Pt(10, 9)
		corner := func(sprite *pak.PackedSurface) image.Point { return centre.Sub(sprite.Size().Div(2)) }
		want := gfx.NewSurface(20, 12)
		sprites.HullShadow.Blend(want, 4, corner(sprites.HullShadow), shadow)
		sprites.Hull.Blit(want, 4, corner(sprites.Hull))
		sprites.TurretShadow.Blend(want, 35, corner(sprites.TurretShadow), shadow)
		sprites.Turret.Blit(want, 35, corner(sprites.Turret))

		painter := new(PoseCache).NewPainter(sprites, shadow)
		var steps []int
		for range sightingsToBake + 1 {
			list, got := new(gfx.DrawList), gfx.NewSurface(20, 12)
			painter.Add(list, pose, centre)
			list.Draw(got)
			require.Equal(t, want, got, name)
			steps = append(steps, list.Len())
		}
		assert.Equal(t, []int{test.firstSteps, test.laterSteps}, []int{steps[0], steps[sightingsToBake]}, name)
	}
}

// showEveryPose shows each pose some times in a row, and returns the most poses that the cache held.
func showEveryPose(painter *Painter, times int) (most int) {
	var list gfx.DrawList
	for i := range headings * headings * times {
		list.Reset()
		painter.Add(&list, Pose{Hull: i / times, Turret: i / times / headings}, image.Point{})
		most = max(most, painter.cache.poses)
	}
	return most
}

func TestFullCacheStartsAfresh(t *testing.T) {
	var cache PoseCache
	assert.Equal(t, maxPoses, showEveryPose(cache.NewPainter(noiseSprites(255)), 2*sightingsToBake+hitsThatPay))
	assert.Equal(t, headings*headings-maxPoses, cache.poses)
}

func TestOverrunCacheSitsOutWithoutAllocating(t *testing.T) {
	var cache PoseCache
	painter, list := cache.NewPainter(noiseSprites(255)), new(gfx.DrawList)
	showEveryPose(painter, sightingsToBake)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		list.Reset()
		painter.Add(list, Pose{}, image.Point{})
		painter.AddBlended(list, Pose{}, image.Point{}, painter.shadow)
	}))
	assert.Zero(t, cache.Bytes())
}

func TestCoversLeavesShadowsOut(t *testing.T) {
	art := gfx.NewSurface(3, 1)
	art.Set(2, 0, 1)
	sprites := Sprites{Turret: pak.Pack(art), TurretShadow: pak.Pack(art.Rotated(180))}
	assert.True(t, sprites.Covers(Pose{}, image.Pt(1, 0)))
	assert.False(t, sprites.Covers(Pose{}, image.Pt(-1, 0)))
}

func TestLoadSpritesSkipsEmptyPathsAndNamesTheUnit(t *testing.T) {
	hull := pak.Pack(gfx.NewSurface(1, 1))
	load := func(path string) (*pak.PackedSurface, error) {
		if path != "hull.pak" {
			return nil, errors.New(path + " is missing")
		}
		return hull, nil
	}
	sprites, err := Profile{Hull: "hull.pak"}.LoadSprites(load)
	require.NoError(t, err)
	assert.Equal(t, Sprites{Hull: hull}, sprites)
	_, err = Profile{Name: "Titan", Turret: "gun.pak"}.LoadSprites(load)
	assert.EqualError(t, err, "unit Titan: gun.pak is missing")
}
