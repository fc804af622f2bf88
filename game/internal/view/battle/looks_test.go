package battle_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

func TestPlayersHaveColoursOfTheirOwn(t *testing.T) {
	for _, set := range []*data.Set{gametest.Builtin(t), gametest.NetPanzer(t)} {
		colors, err := set.GameColors()
		require.NoError(t, err)
		seen := map[palette.Index]bool{}
		for color := range rules.Color(33) {
			seen[battle.PlayerColor(colors.Named, color)] = true
		}
		assert.Len(t, seen, 33, "32 players and nobody")
	}
}

func TestAChosenColourIsWornOnTheMinimapAndFromAfar(t *testing.T) {
	const yellow = 4
	s := newScene(t, small)
	s.add(me, titan, 0, 0)
	s.zoomTo(battle.FarthestZoom)
	s.picture()
	s.tell(&wire.SlotPlan{Player: me, Slot: rules.Slot{Seat: rules.Seat{Color: yellow}}})
	at := s.Camera.ToScreen(meadow.Centre())
	assert.Equal(t, s.colors.Named.Yellow, s.picture().At(at.X, at.Y))
	assert.Equal(t, 1, count(s.minimap(), s.colors.Named.Yellow))
}

func TestADeadTankBurnsAndFadesAway(t *testing.T) {
	s := newScene(t, small)
	s.tick(wire.Opcode{Op: wire.OpDestruct, Unit: s.add(enemy, titan, 0, 0)})
	s.wait(8 * unit.Second)
	assert.Positive(t, s.counter("flame"))
	s.wait(25 * unit.Second)
	assert.Zero(t, s.counter("flame")+s.counter("puff"))
	cold := s.picture()
	s.wait(15 * unit.Second)
	assert.Greater(t, s.changed(cold, s.picture()).Dx(), 50, "the hull is gone")
	assert.Zero(t, s.counter("wreck"))

	for i := range 2 * eyecandy.MaxWrecks {
		s.tick(wire.Opcode{Op: wire.OpDestruct, Unit: s.add(enemy, titan, 60+i%20, i/20)})
	}
	s.tick()
	assert.Equal(t, eyecandy.MaxWrecks, s.counter("wreck"))
	s.settings.Video.Wrecks = false
	s.tick()
	assert.Zero(t, s.counter("wreck"))
}

func TestATankWearsItsStyleOrElseATint(t *testing.T) {
	s := newSceneOf(t, gametest.Builtin(t), "Heron Lake", small)
	s.world.UnitStyles = []string{data.DefaultUnitStyle, "night", "unheard-of", "unknown"}
	s.add(me, titan, 0, 0)
	for _, zoom := range []battle.Zoom{battle.NormalZoom, 16} {
		s.zoomTo(zoom)
		var pictures []*gfx.Surface
		for style := range rules.Style(len(s.world.UnitStyles)) {
			s.world.Units[0].Style = style
			picture := s.picture()
			for _, other := range pictures {
				changed := s.changed(other, picture)
				assert.False(t, changed.Empty(), "style %d", style)
				assert.True(t, changed.In(image.Rect(260, 190, 380, 290)), "style %d", style)
			}
			pictures = append(pictures, picture)
		}
	}
	assert.Empty(t, s.log.String())
}

func TestTheMapsStyleShowsAtAnyZoomAndOnTheMinimap(t *testing.T) {
	s := newSceneOf(t, gametest.Builtin(t), "Heron Lake", small)
	brightness := func(picture *gfx.Surface) (sum int) {
		for _, index := range picture.Row(picture.Height() / 2) {
			sum += int(s.colors.Palette[index].R)
		}
		return sum
	}
	for _, zoom := range []battle.Zoom{battle.NormalZoom, 16} {
		s.zoomTo(zoom)
		s.world.MapStyle = ""
		view, field, minimap := s.Camera.View(), brightness(s.picture()), brightness(s.minimap())
		s.world.MapStyle = "IcyWinter"
		assert.Greater(t, brightness(s.picture()), field*5/4)
		assert.Greater(t, brightness(s.minimap()), minimap*9/8)
		assert.Equal(t, view, s.Camera.View())
	}
}

func TestABoltForTheWholeArmyIsRed(t *testing.T) {
	redness := func(kind rules.PowerUpKind) (sum int) {
		s := newScene(t, small)
		s.tell(&wire.PowerUpCreate{Tile: meadow, Type: wire.PowerUpTypeOf(kind)})
		for _, index := range s.picture().Paletted(s.colors.Palette).Pix {
			sum += int(s.colors.Palette[index].R) - int(s.colors.Palette[index].G)
		}
		return sum
	}
	assert.Greater(t, redness(rules.ArmyEffect), redness(rules.Radar)+100)
}

func TestNamesHaveADarkRimOnSnow(t *testing.T) {
	s := newSceneOf(t, gametest.Builtin(t), "Heron Lake", small)
	s.add(me, titan, 0, 0)
	black := func() int { return count(s.picture().Sub(image.Rect(310, 190, 350, 210)), s.colors.Named.Black) }
	onGrass := black()
	s.world.MapStyle = "IcyWinter"
	assert.Greater(t, black(), onGrass*3/2)
}
