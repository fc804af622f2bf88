package battle_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const ally rules.PlayerID = 2

func (s *scene) teamUp() {
	for _, player := range []rules.PlayerID{me, ally} {
		s.tell(&wire.SlotPlan{Player: player, Slot: rules.Slot{Seat: rules.Seat{Team: 1}}})
	}
}

func TestWhoeverFiresOnYouShowsForAMoment(t *testing.T) {
	s := newScene(t, small)
	s.teamUp()
	mine, friend, gunner := s.add(me, titan, 0, 0), s.add(ally, titan, 0, 20), s.add(enemy, titan, 30, 0)
	named, eastEdge := s.colors.Named, image.Rect(600, 220, 640, 260)
	shown := func() (onMinimap, asArrow bool) {
		minimap := s.minimap()
		at := s.ToMinimap(s.world.Unit(gunner).At)
		return minimap.At(at.X, at.Y) == named.Green, count(s.picture().Sub(eastEdge), named.Red) > 50
	}
	fireAt := func(place terrain.Pixel) []bool {
		s.tick(wire.Opcode{Op: wire.OpFire, Unit: gunner, Point: place})
		onMinimap, asArrow := shown()
		return []bool{onMinimap, asArrow}
	}
	assert.Equal(t, []bool{false, false}, fireAt(meadow.Add(terrain.Tile{Y: -20}).Centre()), "at nobody")
	assert.Equal(t, []bool{true, false}, fireAt(s.world.Unit(friend).At))
	assert.Equal(t, []bool{true, true}, fireAt(s.world.Unit(mine).At))

	s.Covered = func(p image.Point) bool { return p.X >= 560 }
	picture := s.picture()
	assert.Zero(t, count(picture.Sub(image.Rect(560, 0, 640, 480)), named.Red), "the arrow keeps clear of a panel")
	assert.Greater(t, count(picture.Sub(eastEdge.Sub(image.Pt(80, 0))), named.Red), 50)

	s.Covered = nil
	s.wait(3 * unit.Second)
	onMinimap, asArrow := shown()
	assert.False(t, onMinimap || asArrow)
}

func TestABeaconShowsOnTheFieldAtTheEdgeAndOnTheMinimap(t *testing.T) {
	s := newScene(t, small)
	s.teamUp()
	blue, place := s.colors.Named.UnitBlue, meadow.Add(terrain.Tile{Y: 30})
	s.world.Step()
	s.tell(&wire.Beacon{Player: ally, Tile: place})
	s.AfterTick(s.world)
	assert.Greater(t, count(s.picture().Sub(image.Rect(300, 430, 340, 480)), blue), 50)
	assert.Positive(t, count(s.minimap(), blue))
	s.Camera.LookAt(place.Centre())
	assert.Equal(t, blue, s.picture().At(320, 240))

	s.wait(8 * unit.Second)
	assert.Zero(t, count(s.picture(), blue)+count(s.minimap(), blue))
}

func TestATeamSharesItsRadar(t *testing.T) {
	s := newScene(t, small)
	s.teamUp()
	s.add(enemy, titan, 30, 0)
	dotsAfterRadarOf := func(taker rules.PlayerID) int {
		s.tell(&wire.PowerUpCreate{Tile: meadow, Type: wire.PowerUpTypeOf(rules.Radar)}, &wire.PowerUpHit{Player: taker})
		return count(s.minimap(), s.colors.Named.Green)
	}
	assert.Zero(t, dotsAfterRadarOf(enemy))
	assert.Equal(t, 1, dotsAfterRadarOf(ally))
}
