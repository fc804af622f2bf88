package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	manta  unit.Type = 0
	titan  unit.Type = 1
	archer unit.Type = 2
)

// stage plays the server's part for one bot, in slot 0, on open ground with an outpost at 150, 150.
type stage struct {
	t      *testing.T
	server wire.Conn
	client *client.Client
	bot    *Bot
	units  unit.ID
}

func at(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }

func newStage(t *testing.T, level rules.Difficulty, moreOutposts ...terrain.Tile) *stage {
	t.Helper()
	ground := terrain.NewGround(200, 200, func(terrain.Tile) terrain.Class { return terrain.Grass })
	open := &terrain.Level{Ground: ground, Outposts: []terrain.Outpost{{Location: at(150, 150)}}}
	for _, tile := range moreOutposts {
		open.Outposts = append(open.Outposts, terrain.Outpost{Location: tile})
	}
	near, far := wire.Pipe()
	c := client.Watch(far, client.Options{Levels: func(string) (*terrain.Level, error) { return open, nil }})
	s := &stage{t: t, server: near, client: c, bot: New(c, level, &Atlas{}, 1)}
	near.Send(&wire.GameSetup{MaxPlayers: 3, MaxUnits: 150, Map: "Open"})
	near.Send(&wire.Rules{Zone: rules.PadZone, Outposts: true, OutpostsToWin: len(open.Outposts)})
	near.Send(&wire.YourID{})
	for _, name := range []string{"Manta", "Titan", "Archer"} {
		profile, err := gametest.Builtin(t).Profile(name)
		require.NoError(t, err)
		near.Send(&wire.Profile{Profile: profile})
	}
	near.Send(&wire.Progress{Stage: wire.StageDone})
	return s
}

func (s *stage) add(owner rules.PlayerID, kind unit.Type, tile terrain.Tile) unit.ID {
	s.units++
	s.server.Send(&wire.UnitCreate{Owner: owner, Unit: s.units, Tile: tile, Type: kind})
	return s.units
}

// own gives a player some outposts.
func (s *stage) own(owner rules.PlayerID, outposts ...rules.OutpostID) {
	for _, id := range outposts {
		s.server.Send(&wire.Occupation{Ownership: wire.Ownership{Outpost: id, Owner: owner}})
	}
}

// addRow adds units side by side, from a tile southwards.
func (s *stage) addRow(owner rules.PlayerID, kind unit.Type, count int, tile terrain.Tile) (row []unit.ID) {
	for i := range count {
		row = append(row, s.add(owner, kind, tile.Add(at(0, i))))
	}
	return row
}

// pad returns where an outpost is captured.
func (s *stage) pad(id rules.OutpostID) terrain.Tile { return s.client.World.Outposts[id].PadCentre() }

func (s *stage) show(records ...wire.Opcode) { s.server.Send(&wire.Opcodes{Records: records}) }

// run returns what the bot sent meanwhile: its latest order to each unit, and all else.
func (s *stage) run(ticks unit.Tick) (orders map[unit.ID]wire.Order, others []wire.Message) {
	orders = map[unit.ID]wire.Order{}
	for range ticks {
		require.NoError(s.t, s.client.Step())
		s.bot.Step()
	}
	for sent, _ := s.server.Receive(); sent != nil; sent, _ = s.server.Receive() {
		for _, message := range wire.Unbatch(sent) {
			if order, ok := message.(*wire.Order); ok {
				orders[order.Unit] = *order
			} else {
				others = append(others, message)
			}
		}
	}
	return orders, others
}

func TestEveryLevelCapturesBuildsAndDefends(t *testing.T) {
	for _, level := range []rules.Difficulty{rules.Easy, rules.Normal, rules.Hard} {
		s := newStage(t, level)
		scout := s.add(0, manta, at(100, 100))
		orders, _ := s.run(10 * unit.Second)
		assert.Equal(t, at(157, 151), orders[scout].Goal, level)

		s.show(wire.Opcode{Op: wire.OpDestruct, Unit: scout})
		s.server.Send(&wire.Occupation{})
		_, others := s.run(10 * unit.Second)
		require.Contains(t, others, &wire.Production{Type: manta, On: true}, level)

		s.server.Send(others[0])
		s.add(0, manta, at(157, 151)) // the sentry
		defender := s.add(0, titan, at(100, 150))
		s.add(1, manta, at(170, 150))
		orders, _ = s.run(10 * unit.Second)
		assert.Equal(t, rules.CommandAttackMove, orders[defender].Command, level)
		assert.LessOrEqual(t, orders[defender].Goal.Steps(at(157, 151)), 4, level)
	}
}

func TestEveryLevelFetchesAPowerUpNearby(t *testing.T) {
	for _, level := range []rules.Difficulty{rules.Easy, rules.Normal, rules.Hard} {
		s := newStage(t, level)
		scout := s.add(0, manta, at(10, 10))
		s.server.Send(&wire.PowerUpCreate{Tile: at(20, 12)})
		orders, _ := s.run(10 * unit.Second)
		assert.Equal(t, at(20, 12), orders[scout].Goal, level)
	}
}

func TestTheOrderRateIsBounded(t *testing.T) {
	s := newStage(t, rules.Easy)
	given := 0
	for i := range 120 { // each new unit calls for an order
		s.add(0, manta, at(10+i, 10))
		if orders, _ := s.run(unit.Second); len(orders) > 0 {
			given++
		}
	}
	assert.InDelta(t, 2*skillOf(rules.Easy).ordersPerMinute-2, given, 2)
}

func TestHardLeadsAMovingTarget(t *testing.T) {
	s := newStage(t, rules.Hard)
	gunner, target := s.add(0, titan, at(150, 150)), s.add(1, manta, at(170, 150))
	s.run(5 * unit.Second)
	s.show(wire.Opcode{Op: wire.OpTrackUnit, Unit: gunner, Target: target, On: true})
	s.run(unit.Second / 2)
	s.show(wire.Opcode{Op: wire.OpMove, Unit: target, Square: 151*200 + 170, Heading: terrain.South})
	orders, _ := s.run(4 * unit.Tenth)
	require.Equal(t, rules.CommandFire, orders[gunner].Command)
	assert.Equal(t, 170, orders[gunner].Point.Tile().X)
	assert.InDelta(t, 153.5, orders[gunner].Point.Tile().Y, 1, "a Manta drives three tiles while the shell flies")
}

func TestHardFocusesFire(t *testing.T) {
	s := newStage(t, rules.Hard)
	left, right := s.add(0, titan, at(157, 151)), s.add(0, titan, at(157, 153))
	sturdy, deadly := s.add(1, manta, at(170, 150)), s.add(1, manta, at(170, 156))
	s.run(5 * unit.Second)
	s.show(
		wire.Opcode{Op: wire.OpTrackUnit, Unit: left, Target: sturdy, On: true},
		wire.Opcode{Op: wire.OpTrackUnit, Unit: right, Target: deadly, On: true},
		wire.Opcode{Op: wire.OpHitPoints, Unit: deadly, HitPoints: 250})
	orders, _ := s.run(unit.Second)
	assert.Equal(t, at(170, 156), orders[left].Point.Tile())
	assert.Equal(t, at(170, 156), orders[right].Point.Tile())
}

func TestOnlyHardDodgesAMissile(t *testing.T) {
	for level, dodges := range map[rules.Difficulty]bool{rules.Normal: false, rules.Hard: true} {
		s := newStage(t, level)
		s.server.Send(&wire.Occupation{})
		mark, launcher := s.add(0, manta, at(157, 151)), s.add(1, archer, at(157, 110))
		s.run(10 * unit.Second)
		s.show(wire.Opcode{Op: wire.OpFire, Unit: launcher, Point: at(157, 151).Centre()})
		orders, _ := s.run(unit.Second)
		order, ordered := orders[mark]
		assert.Equal(t, dodges, ordered && order.Goal.Steps(at(157, 151)) >= 3, level)
	}
}

func TestARedBoltIsWorthItsRiskOnlyWithoutOutposts(t *testing.T) {
	for owner, fetched := range map[rules.PlayerID]bool{0: false, 1: true} {
		s := newStage(t, rules.Normal)
		scout := s.add(0, manta, at(10, 10))
		s.server.Send(&wire.Occupation{Ownership: wire.Ownership{Owner: owner}})
		s.server.Send(&wire.PowerUpCreate{Tile: at(20, 12), Type: wire.PowerUpTypeOf(rules.ArmyEffect)})
		orders, _ := s.run(10 * unit.Second)
		assert.Equal(t, fetched, orders[scout].Goal == at(20, 12))
	}
}
