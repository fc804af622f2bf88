package client

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func at(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }

// riverLevel is 100 x 100 tiles of grass, cut in two by water at x = 60.
func riverLevel(string) (*terrain.Level, error) {
	return &terrain.Level{Ground: terrain.NewGround(100, 100, func(t terrain.Tile) terrain.Class {
		if t.X == 60 {
			return terrain.Water
		}
		return terrain.Grass
	})}, nil
}

// rig is a client, and the end of its connection that a server would hold.
type rig struct {
	*Client
	t      *testing.T
	server wire.Conn
}

func dial(t *testing.T, options Options) *rig {
	t.Helper()
	near, far := wire.Pipe()
	options.Levels = riverLevel
	return &rig{Client: Join(far, options), t: t, server: near}
}

// joined returns a client in slot 0 of a server like NetPanzer's, with units 0, 1, 2... on the given tiles.
func joined(t *testing.T, tiles ...terrain.Tile) *rig {
	t.Helper()
	r := dial(t, Options{Spectate: true})
	r.hear(&wire.GameSetup{MaxPlayers: 2, Map: "River"}, &wire.YourID{},
		&wire.Profile{Profile: unit.Profile{HitPoints: 10, Range: 10, SpeedRate: 20, SpeedFactor: 4}}, &wire.Progress{Stage: wire.StageDone})
	for id, tile := range tiles {
		r.hear(&wire.UnitCreate{Unit: unit.ID(id), Tile: tile})
	}
	r.run(1)
	return r
}

func (r *rig) hear(messages ...wire.Message) {
	for _, message := range messages {
		r.server.Send(message)
	}
}

// run returns what the client has sent, with batches unpacked.
func (r *rig) run(ticks unit.Tick) (sent []wire.Message) {
	for range ticks {
		require.NoError(r.t, r.Step())
	}
	for message, _ := r.server.Receive(); message != nil; message, _ = r.server.Receive() {
		sent = append(sent, wire.Unbatch(message)...)
	}
	return sent
}

func moveTo(goal terrain.Tile) []wire.Message { return []wire.Message{&wire.Order{Goal: goal}} }

func TestTheHandshake(t *testing.T) {
	flag := wire.Flag{7}
	r := dial(t, Options{Name: "Rookie", Password: "open", Flag: flag})
	r.hear(&wire.JoinAck{}, &wire.QueuePosition{Place: 2})
	assert.Equal(t, []wire.Message{&wire.JoinRequest{Version: 1122, Password: "open"}}, r.run(1))
	assert.Equal(t, 2, r.QueuePlace())
	r.hear(&wire.StartConnect{}, &wire.ConnectResult{}, &wire.GameSetup{MaxPlayers: 2, Map: "River"}, &wire.Progress{Stage: wire.StageDone})
	assert.Equal(t, []wire.Message{
		&wire.Hello{}, &wire.Fluent{}, &wire.ConnectRequest{}, &wire.ClientSettings{Name: "Rookie", Flag: flag, Mind: rules.MindHuman},
		&wire.SetupAck{}, &wire.FlagUpdate{Flag: flag},
	}, r.run(1))
}

func TestEachEndHasAPlainReason(t *testing.T) {
	for reason, message := range map[string]wire.Message{
		"speaks protocol 1130":  &wire.JoinAck{Result: wire.JoinWrongVersion, Version: 1130},
		"bots only from":        &wire.JoinAck{Result: wire.JoinNoRemoteBots},
		"wrong password":        &wire.JoinAck{Result: wire.JoinWrongPassword},
		"banned":                &wire.JoinAck{Result: wire.JoinBanned},
		"full":                  &wire.ConnectResult{Result: wire.SlotFull},
		"shut down":             &wire.ServerQuit{},
		"kicked[2J":             &wire.Farewell{Reason: "kicked\x1b[2J"},
		"closed the connection": &wire.PingAck{},
	} {
		r := dial(t, Options{})
		r.hear(message)
		require.NoError(t, r.server.Close())
		require.ErrorContains(t, r.Step(), reason)
		assert.ErrorContains(t, r.Step(), reason)
	}
}

func TestAGroupGetsDistinctGoalsOnItsOwnSide(t *testing.T) {
	r := joined(t, at(10, 10), at(10, 12), at(12, 10), at(12, 12), at(90, 90), at(59, 50))
	r.Move([]unit.ID{0, 1, 2, 3, 4, 99}, at(60, 50))
	goals := map[terrain.Tile]bool{at(59, 50): true}
	sent := r.run(1)
	require.Len(t, sent, 5)
	for _, message := range sent {
		order := message.(*wire.Order)
		assert.True(t, r.World.Level.Ground.Reachable(r.World.Unit(order.Unit).Tile, order.Goal))
		assert.LessOrEqual(t, order.Goal.Steps(at(60, 50)), 3)
		goals[order.Goal] = true
	}
	assert.Len(t, goals, 6, "and none is where another unit stands")
}

func TestWaypointsFollowEachOtherUntilANewOrder(t *testing.T) {
	r, group := joined(t, at(10, 10)), []unit.ID{0}
	for _, tile := range []terrain.Tile{at(20, 10), at(20, 30), at(5, 5)} {
		r.Queue(group, Waypoint{Tile: tile})
	}
	r.hear(&wire.Opcodes{Records: []wire.Opcode{{Op: wire.OpTrackPoint, On: true}}})
	assert.Equal(t, moveTo(at(20, 10)), r.run(10*unit.Second))
	r.hear(&wire.Opcodes{Records: []wire.Opcode{{Op: wire.OpMove, Square: 10*100 + 19}}})
	assert.Equal(t, moveTo(at(20, 30)), r.run(unit.Second))

	r.Stop(group)
	assert.Equal(t, moveTo(at(19, 10)), r.run(unit.Second), "NetPanzer's server has no stop")
	assert.Empty(t, r.Waypoints(0))
}

func TestWaypointsEndWithTheMap(t *testing.T) {
	r := joined(t, at(10, 10))
	r.Queue([]unit.ID{0}, Waypoint{Tile: at(20, 10)})
	r.Queue([]unit.ID{0}, Waypoint{Tile: at(20, 30)})
	r.hear(&wire.CycleMap{Map: "River"}, &wire.RoundStart{}, &wire.UnitCreate{Tile: at(20, 10)})
	assert.Empty(t, r.run(10*unit.Second))
}

func TestAttackMoveIsDoneWithOrdinaryOrdersOnNetPanzersServer(t *testing.T) {
	r := joined(t, at(10, 10))
	r.AttackMove([]unit.ID{0}, at(50, 10))
	assert.Equal(t, moveTo(at(50, 10)), r.run(unit.Second))
	r.hear(&wire.UnitCreate{Owner: 1, Unit: 7, Tile: at(15, 12)})
	assert.Equal(t, []wire.Message{&wire.Order{Command: rules.CommandAttack, Target: 7}}, r.run(unit.Second))
	r.hear(&wire.Opcodes{Records: []wire.Opcode{{Op: wire.OpHitPoints, Unit: 7}}})
	assert.Equal(t, moveTo(at(50, 10)), r.run(unit.Second))
}

func TestOurServerGetsOurOrdersAtOnce(t *testing.T) {
	r := joined(t, at(10, 10))
	r.hear(&wire.Rules{})
	r.run(1)
	r.AttackMove([]unit.ID{0}, at(50, 10))
	assert.Equal(t, []wire.Message{&wire.Order{Command: rules.CommandAttackMove, Goal: at(50, 10)}}, r.run(1))
	r.Stop([]unit.ID{0})
	assert.Equal(t, []wire.Message{&wire.Order{Command: rules.CommandStop}}, r.run(1))
}

func TestThePaceTripsNoneOfNetPanzersKickRules(t *testing.T) {
	r := joined(t, at(10, 10))
	lastFrame, lastTalk, lines := -unit.Minute, -unit.Minute, 0
	for now := range 10 * unit.Second {
		if now%6 == 0 { // a click and a line every 120 ms
			r.Move([]unit.ID{0}, at(20, 20))
			r.Say(wire.ToAll, "go")
		}
		sent := r.run(1)
		if len(sent) == 0 {
			continue
		}
		assert.GreaterOrEqual(t, now-lastFrame, 2*unit.Tenth)
		if _, talked := sent[len(sent)-1].(*wire.ChatRequest); talked {
			assert.GreaterOrEqual(t, now-lastTalk, 8*unit.Tenth)
			lastTalk, lines = now, lines+1
		}
		lastFrame = now
	}
	assert.GreaterOrEqual(t, lines, 9)
}
