package battle_test

import (
	"bytes"
	"image"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	me, enemy rules.PlayerID = 0, 1
	titan     unit.Type      = 2
	stinger   unit.Type      = 3
)

// meadow is open grass on Two clans.
var meadow = terrain.Tile{X: 52, Y: 76}

// scene is a world that the test tells what happens, and a battle that shows it.
type scene struct {
	*battle.Battle
	tb        testing.TB
	world     *world.World
	settings  *settings.Settings
	colors    *data.Colors
	mixer     *sound.Mixer
	log       bytes.Buffer
	screen    *gfx.Surface
	highlight battle.Highlight
}

func newScene(tb testing.TB, size image.Point) *scene {
	tb.Helper()
	return newSceneOf(tb, gametest.NetPanzer(tb), "Two clans", size)
}

func newSceneOf(tb testing.TB, set *data.Set, level string, size image.Point) *scene {
	tb.Helper()
	s := &scene{tb: tb, world: world.New(set.Level), settings: settings.Defaults(), screen: gfx.NewScreen(size.X, size.Y)}
	log := slog.New(slog.NewTextHandler(&s.log, nil))
	s.mixer = sound.New(set, log)
	var err error
	s.colors, err = set.GameColors()
	require.NoError(tb, err)
	s.Battle, err = battle.New(battle.Config{Data: set, Settings: s.settings, Log: log, Sound: s.mixer})
	require.NoError(tb, err)

	s.tell(&wire.GameSetup{MaxPlayers: 3, MaxUnits: 2000, Map: level, Wind: 30}, &wire.YourID{Player: me})
	for _, name := range s.settings.Game.UnitProfiles {
		profile, err := set.Profile(name)
		require.NoError(tb, err)
		s.tell(&wire.Profile{Profile: profile})
	}
	for id, name := range []string{"Fox", "Ox"} {
		player := rules.PlayerID(id)
		flag := bytes.Repeat([]byte{battle.ColorOf(s.colors.Named, s.world, player)}, len(wire.Flag{}))
		s.tell(&wire.PlayerState{Player: player, Name: name}, &wire.FlagSync{Player: player, Flag: wire.Flag(flag)})
	}
	s.Camera.Resize(size)
	s.Camera.LookAt(meadow.Centre())
	s.wait(1)
	return s
}

func (s *scene) tell(messages ...wire.Message) {
	for _, message := range messages {
		require.NoError(s.tb, s.world.Apply(message))
	}
}

// add puts a unit at an offset from the meadow.
func (s *scene) add(owner rules.PlayerID, kind unit.Type, east, south int) unit.ID {
	id := unit.ID(len(s.world.Units))
	s.tell(&wire.UnitCreate{Owner: owner, Unit: id, Type: kind, Tile: meadow.Add(terrain.Tile{X: east, Y: south})})
	return id
}

// tick lets one tick pass, in which the given things happen.
func (s *scene) tick(records ...wire.Opcode) {
	s.world.Step()
	if len(records) > 0 {
		s.tell(&wire.Opcodes{Records: records})
	}
	s.AfterTick(s.world)
}

func (s *scene) wait(ticks unit.Tick) {
	for range ticks {
		s.tick()
	}
}

func (s *scene) picture() *gfx.Surface {
	s.Draw(s.screen, s.world, 0, s.highlight)
	return s.screen.Clone()
}

func (s *scene) minimap() *gfx.Surface {
	picture := gfx.NewSurface(158, 158)
	s.DrawMinimap(picture, s.world)
	return picture
}

func (s *scene) counter(name string) (count int) {
	s.Counters(func(counted string, value int) {
		if counted == name {
			count = value
		}
	})
	return count
}

// armies fills the screen with tanks of all types, each aiming at one of the other side.
func (s *scene) armies(count int) {
	tiles := s.screen.Size().Div(terrain.TileSize)
	for i := range count {
		place := i * tiles.X * tiles.Y / count
		s.add(rules.PlayerID(i%2), unit.Type(i%10), place%tiles.X-tiles.X/2, place/tiles.X-tiles.Y/2)
	}
	for i := range count {
		s.tell(&wire.Opcodes{Records: []wire.Opcode{{Op: wire.OpTrackUnit, On: true, Unit: unit.ID(i), Target: unit.ID((i*7 + 13) % count)}}})
	}
}

// volley lets one tick pass, in which every loaded gun fires.
func (s *scene) volley() {
	var shots []wire.Opcode
	for i := range s.world.Units {
		if u := &s.world.Units[i]; s.world.Tick >= u.LoadedAt()-unit.Tick(i%50) {
			shots = append(shots, wire.Opcode{Op: wire.OpFire, Unit: u.ID, Point: s.world.Unit(u.Target).At})
		}
	}
	s.tick(shots...)
}

func count(picture *gfx.Surface, color palette.Index) (pixels int) {
	for y := range picture.Height() {
		pixels += bytes.Count(picture.Row(y), []byte{color})
	}
	return pixels
}
