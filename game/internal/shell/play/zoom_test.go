package play

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestOrdersFollowTheZoom(t *testing.T) {
	r := newRig(t)
	camera := &r.battle.Camera
	r.Mouse(input.MouseEvent{Action: input.Scroll, Pos: camera.Screen().Max.Div(2), Wheel: -9})
	require.Equal(t, battle.FarthestZoom, camera.Zoom())

	tank := r.tank(titanType)
	r.click(tank.At, 0)
	require.Equal(t, []unit.ID{tank.ID}, r.controls.Highlight().Selected)
	goal := tank.Tile.Add(terrain.Tile{X: 8})
	r.click(goal.Centre(), 0)
	route := r.Session.Client.Waypoints(tank.ID)
	require.Len(t, route, 1)
	assert.Equal(t, goal, route[0].Tile)

	camera.Resize(image.Pt(4000, 4000))
	offTheMap := image.Pt(400, 300)
	require.False(t, r.world.Level.Ground.Contains(camera.ToWorld(offTheMap).Tile()))
	r.controls.OrderAt(camera.ToWorld(offTheMap), 0)
	assert.True(t, r.world.Level.Ground.Contains(r.Session.Client.Waypoints(tank.ID)[0].Tile))
	r.wait(time.Second)

	r.tap(r.env.Settings.Keys.ZoomNormal, 0)
	assert.Equal(t, battle.NormalZoom, camera.Zoom())
}
