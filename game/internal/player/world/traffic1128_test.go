package world

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/wiretest"
	"github.com/panzer8/panzer8/game/terrain"
)

// play1128 plays a whole capture, calls check after each frame, and returns the events.
func play1128(t *testing.T, name string, check func(*World, wire.Message)) (w *World, events []Event) {
	t.Helper()
	var stream wire.Stream
	stream.AppendFrame(nil, wire.Protocol1128.JoinRequest("", 0))
	w = New(openLevel)
	for _, frame := range wiretest.Read(t, name) {
		for ; w.Tick < frame.Tick; w.Step() {
			events = append(events, w.Events...)
		}
		if frame.FromServer {
			message, err := stream.ReadFrame(bytes.NewReader(frame.Framed()))
			require.NoError(t, err)
			require.NoError(t, w.Apply(message))
			check(w, message)
		}
	}
	return w, append(events, w.Events...)
}

func TestTrafficOf1128PlaysToTheEnd(t *testing.T) {
	for name, want := range map[string]struct {
		me                rules.PlayerID
		lastMap, mapStyle string
		style             string
		mind              rules.Mind
		units             int // all that were created, less those destroyed and those of an earlier map
		events            map[EventKind]int
	}{
		wiretest.JoinAndMapChange1128: {0, "Cramped", "Desert", "original", rules.MindBot, 10, map[EventKind]int{
			Destroyed: 10, Captured: 1, RoundEnded: 1, LevelChanged: 2, Said: 3, Spawned: 2,
		}},
		wiretest.Battle1128: {1, "Duell", "SummerDay", "desert", rules.MindHuman, 76 + 22 - 49, map[EventKind]int{
			Fired: 536, Destroyed: 49, Scored: 41, Captured: 4, PowerUpTaken: 1, AllyOffered: 1, AllyWithdrawn: 1,
		}},
		wiretest.LateJoin1128: {3, "Arena Fut", "SummerDay", "desert", rules.MindHuman, 40 + 56 - 62, map[EventKind]int{
			Destroyed: 62, Scored: 28, PlayerAlert: 3,
		}},
		wiretest.PowerUps1128: {10, "Open War", "SummerDay", "original", rules.MindBot, 102 + 50 - 31, map[EventKind]int{
			Destroyed: 31, PowerUpTaken: 59,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w, events := play1128(t, name, func(w *World, _ wire.Message) {
				for _, u := range w.Units {
					require.Less(t, int(u.queued), stepQueue, "unit %d is about to jump at tick %d", u.ID, w.Tick)
				}
			})
			counts := map[EventKind]int{}
			for _, event := range events {
				counts[event.Kind]++
			}
			assert.Subset(t, counts, want.events)
			assert.Len(t, w.Units, want.units)
			me := w.Players[w.Me]
			assert.Equal(t, []any{want.me, want.lastMap, want.mapStyle, want.style, want.mind, Playing, true},
				[]any{w.Me, w.Level.Name, w.MapStyle, w.StyleName(me.Style), me.Mind, w.Phase, w.Ping.Known})
		})
	}
}

func TestALateJoinerOf1128SeesDamageAndStyles(t *testing.T) {
	damaged, styles := 0, map[rules.Style]bool{}
	play1128(t, wiretest.LateJoin1128, func(w *World, m wire.Message) {
		if _, done := m.(*wire.UnitsDone); done {
			for _, u := range w.Units {
				if styles[u.Style] = true; u.HitPoints < u.MaxHitPoints {
					damaged++
				}
			}
		}
	})
	assert.Equal(t, 5, damaged)
	assert.Len(t, styles, 3)
}

// The message of an effect comes first, so it tells what the number in the PowerUpHit must mean.
func TestEachRecordedPowerUpIsNamedAsItActs(t *testing.T) {
	type outcome struct {
		kind   rules.PowerUpKind
		effect rules.Effect
	}
	var (
		acted  outcome
		counts = map[outcome]int{}
	)
	play1128(t, wiretest.PowerUps1128, func(w *World, message wire.Message) {
		switch m := message.(type) {
		case *wire.SetDamage:
			acted = outcome{rules.UnitEffect, rules.EffectFirepower}
		case *wire.SetSpeed:
			acted = outcome{rules.UnitEffect, rules.EffectSpeed}
			assert.Equal(t, rules.Speed{Rate: 22, Factor: 4}, w.Unit(m.Unit).Speed)
		case *wire.SetReload:
			acted = outcome{rules.UnitEffect, rules.EffectReload}
		case *wire.SuperUnit:
			acted = outcome{rules.UnitEffect, rules.EffectSuper}
			assert.Equal(t, m.ReachLow, uint16(w.Unit(m.Unit).Gun.ReachSquared()), "our sum is the server's")
		case *wire.ArmyDamage:
			acted = outcome{rules.ArmyEffect, rules.EffectFirepower}
		case *wire.ArmySpeed:
			acted = outcome{rules.ArmyEffect, rules.EffectSpeed}
		case *wire.ArmyReload:
			acted = outcome{rules.ArmyEffect, rules.EffectReload}
		case *wire.ArmyRepair:
			acted = outcome{rules.ArmyEffect, rules.EffectRepair}
		case *wire.PowerUpHit:
			event := w.Events[len(w.Events)-1]
			named := outcome{event.PowerUp, event.Effect}
			if named.kind != rules.BonusUnits && named.effect != rules.EffectDestruct {
				assert.Equal(t, acted, named)
			}
			acted = outcome{}
			counts[named]++
		}
	})
	assert.Len(t, counts, 11)
	assert.GreaterOrEqual(t, slices.Min(slices.Collect(maps.Values(counts))), 2)
}

func TestWhatA09ServerPassesOnUncheckedDoesNoHarm(t *testing.T) {
	w := started(t)
	require.NoError(t, w.Apply(&wire.Multi{Items: []wire.Message{
		&wire.StyleSync{Style: 200},
		&wire.UnitCreate{Unit: 1, Tile: terrain.Tile{X: 1}, Figures: &wire.Figures{Style: 9, Speed: rules.Speed{Rate: 5, Factor: 7}}},
		&wire.SetSpeed{},
		&wire.SuperUnit{Unit: 77},
		&wire.ArmySpeed{},
		&wire.ArmyRepair{Unit: 77},
		&wire.PingResult{Milliseconds: float32(math.NaN())},
		&wire.PingResult{Milliseconds: 40, Own: 10 * time.Millisecond},
	}}))
	for _, u := range w.Units {
		assert.Equal(t, []any{rules.Style(0), rules.Speed{Rate: 20, Factor: 4}}, []any{u.Style, u.Speed})
		assert.Positive(t, u.MaxHitPoints)
	}
	const ms = time.Millisecond
	assert.Equal(t, Ping{Known: true, Server: 40 * ms, Client: 10 * ms, MeanServer: 20 * ms, MeanClient: 5 * ms}, w.Ping)
}
