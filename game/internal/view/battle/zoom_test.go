package battle_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// zoomTo changes the zoom about the middle of the screen.
func (s *scene) zoomTo(zoom battle.Zoom) { s.Camera.SetZoom(zoom, s.screen.Size().Div(2)) }

// hideMarks leaves only what is resized with the battlefield.
func (s *scene) hideMarks() {
	show := &s.settings.Interface
	show.ShowFlags, show.ShowNames, show.ShowHealth, show.ShowOutposts = false, false, false, false
}

func TestZoomingKeepsThePlaceUnderThePointer(t *testing.T) {
	s, pointer := newScene(t, image.Pt(800, 600)), image.Pt(650, 120)
	s.Camera.LookAt(terrain.Tile{X: 150, Y: 150}.Centre())
	s.Camera.ZoomBy(99, pointer)
	require.Equal(t, image.Pt(400, 300), s.Camera.View().Size())
	for range battle.Zooms() {
		place := s.Camera.ToWorld(pointer)
		s.Camera.ZoomBy(-1, pointer)
		assert.Equal(t, pointer, s.Camera.ToScreen(place))
		assert.Equal(t, pointer, s.Camera.ToScreen(s.Camera.ToWorld(pointer)))
	}
	assert.GreaterOrEqual(t, s.Camera.View().Dx(), 120*terrain.TileSize)
}

func TestTwiceTheSizeDoublesEveryPixel(t *testing.T) {
	s := newScene(t, small)
	s.hideMarks()
	s.add(me, titan, 0, 0)
	s.tell(&wire.PowerUpCreate{Tile: meadow.Add(terrain.Tile{X: 3})})
	want := s.picture().Sub(image.Rect(160, 120, 480, 360)).Scaled(small.X, small.Y)
	s.zoomTo(battle.NearestZoom)
	pictest.Equal(t, want, s.picture(), s.colors.Palette)
}

func TestScrollingOnlyShiftsThePictureAtEveryZoom(t *testing.T) {
	s := newScene(t, small)
	s.hideMarks()
	s.armies(30)
	s.world.Me = rules.Nobody // who has no arrows at the edge
	for range 200 {
		s.volley()
	}
	for _, zoom := range battle.Zooms() {
		s.zoomTo(zoom)
		s.Camera.LookAt(meadow.Centre())
		for _, step := range []image.Point{{1, 1}, {37, 90}} {
			before := s.picture()
			s.Camera.Scroll(step)
			want, got := before.Sub(before.Bounds().Add(step)), s.picture().Sub(before.Bounds().Sub(step))
			assert.Empty(t, s.changed(want, got), "zoom %d", zoom)
		}
		assert.Zero(t, testing.AllocsPerRun(3, func() { s.Draw(s.screen, s.world, 0, s.highlight) }), "zoom %d", zoom)
	}
}

func TestATankIsSeenAndPickedWhereTheCameraSays(t *testing.T) {
	for _, zoom := range battle.Zooms() {
		t.Run(fmt.Sprint(zoom), func(t *testing.T) {
			s := newScene(t, small)
			s.hideMarks()
			s.zoomTo(zoom)
			empty := s.picture()
			id := s.add(enemy, titan, 2, -1)
			at := s.Camera.ToScreen(s.world.Unit(id).At)
			drawn := s.changed(empty, s.picture())
			assert.True(t, at.In(drawn))
			assert.InDelta(t, zoom.Scale(90), drawn.Dx(), float64(zoom.Scale(15)+1))
			assert.NotNil(t, s.UnitAt(s.world, s.Camera.ToWorld(at.Add(image.Pt(0, 6)))))
			assert.Nil(t, s.UnitAt(s.world, s.Camera.ToWorld(at.Add(image.Pt(0, zoom.Scale(40)+8)))))
		})
	}
}

func TestMarksInACrowdDoNotOverlap(t *testing.T) {
	const tanks, flagPixels = 16, wire.FlagWidth * wire.FlagHeight
	s := newScene(t, small)
	for i := range tanks {
		s.add(me, titan, i%4, i/4)
	}
	named := s.colors.Named
	picture := s.picture()
	assert.Equal(t, tanks*2*56, count(picture, named.Green), "every bar is whole")
	assert.Zero(t, count(picture, named.Red)%flagPixels, "every flag is whole")
	assert.GreaterOrEqual(t, count(picture, named.Red), 4*flagPixels)

	s.highlight.Pointed = []unit.ID{10}
	assert.Equal(t, count(picture, named.Gray224), count(s.picture(), named.Gray224), "a name in the thick of it is whole")
}
