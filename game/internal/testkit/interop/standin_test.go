package interop

import (
	"log/slog"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/transport"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/standin"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// requireFigures compares what a client makes of each unit with the server's own.
func (l *lab) requireFigures(w *world.World) {
	l.t.Helper()
	l.eachTick = func() {}
	l.until("the power-ups are left alone", func() bool {
		return !slices.ContainsFunc(w.Units, func(u world.Unit) bool { return !u.Resting() || u.TracksPoint })
	})
	l.pass(2 * unit.Second)
	units := l.Sim().Snapshot().Units
	require.Len(l.t, w.Units, len(units))
	for _, want := range units {
		got := w.Unit(want.ID)
		require.Equal(l.t, []any{want.Gun, want.Speed, want.HitPoints, want.Tile}, []any{got.Gun, got.Speed, got.HitPoints, got.Tile})
	}
}

func TestAllElevenPowerUpsReachClientsOf1128(t *testing.T) {
	inLab(t, []string{"game.rules=0.9", "game.maxunits=200"}, func(l *lab) {
		ours, _ := l.joinBehindStandIn(client.Options{Name: "Ours"})
		l.addStandIn(0)
		seen := l.collect(ours)
		l.until("all eleven were taken", func() bool { return len(seen) == 11 })
		assert.Contains(t, seen, taken{rules.UnitEffect, rules.EffectSuper})
		assert.Contains(t, seen, taken{rules.ArmyEffect, rules.EffectRepair})
		l.requireFigures(ours.World)

		l.addStandIn(0)
		late, _ := l.joinBehindStandIn(client.Options{Name: "Late"})
		l.requireFigures(late.World)
	})
}

func TestAMixedMatchHasOnlyWhatAllCanFollow(t *testing.T) {
	isBoosted := func(l *lab) func() bool {
		return func() bool {
			return slices.ContainsFunc(l.Sim().Snapshot().Units, func(u sim.Unit) bool {
				return u.Speed != rules.SpeedOf(&l.clients[0].World.Profiles[u.Type])
			})
		}
	}
	inLab(t, []string{"game.rules=0.9", "game.maxunits=200"}, func(l *lab) {
		ours := l.join(transport.NewConn(l.socket()), client.Options{Name: "Ours"})
		standIn := l.addStandIn(0)
		l.collect(ours)
		l.until("a tank is faster than its type", isBoosted(l))
		assert.True(t, ours.World.Rules.QuickEast)

		old := l.join(released{transport.NewConn(l.socket())}, client.Options{Name: "Old"})
		l.pass(2 * unit.Second)
		assert.False(t, isBoosted(l)() || ours.World.Rules.QuickEast)
		seen := l.collect(ours)
		l.until("nine were taken", func() bool { return len(seen) == 9 })
		assert.NotContains(t, seen, taken{rules.UnitEffect, rules.EffectSpeed})
		assert.NotContains(t, seen, taken{rules.ArmyEffect, rules.EffectSpeed})
		l.requireFigures(ours.World)
		for _, u := range ours.World.Units {
			u.Gun.Beyond = 0
			assert.Equal(t, u.Gun, old.World.Unit(u.ID).Gun)
		}

		l.command("map Tundra")
		l.until("all play the next map", func() bool { return standIn.Heard(8, 1) == 1 && old.World.Level.Name == "Tundra" })
	})
	inLab(t, nil, func(l *lab) {
		ours := l.join(transport.NewConn(l.socket()), client.Options{Name: "Ours"})
		l.addStandIn(0)
		seen := l.collect(ours)
		l.until("the first bolts are gone", func() bool {
			return !slices.ContainsFunc(ours.World.PowerUps, func(p world.PowerUp) bool { return p.ID < 40 })
		})
		require.Contains(t, seen, taken{kind: rules.Radar}, "laid before the stand-in came")
		l.eachTick = func() {}
		l.until("new ones lie there", func() bool { return len(ours.World.PowerUps) > 20 })
		assert.False(t, slices.ContainsFunc(l.Sim().Snapshot().PowerUps, func(p sim.PowerUp) bool { return p.Kind == rules.Radar }))
	})
}

func TestTheStandInJoinsABusyGameAndStaysThroughAMapChange(t *testing.T) {
	const styles = "game.units_styles=original mine TIGER desert metro night nva nva2 urban woodland martian danisch surpat"
	inLab(t, []string{styles, "game.mapstyle=Autumn", "game.maxunits=800", "game.unit_spawnlist=50,50"}, func(l *lab) {
		ours := l.join(transport.NewConn(l.socket()), client.Options{Name: "Ours", Style: "mine"})
		w := ours.World
		assert.Equal(t, []string{"Autumn", "mine"}, []string{w.MapStyle, w.StyleName(w.Units[0].Style)})
		l.eachTick = func() {
			if ids := unitsOf(w, w.Me); w.Tick%unit.Second == 0 && len(ids) > 20 {
				ours.Attack(ids[:10], ids[len(ids)-1])
				ours.Move(ids[10:20], terrain.Tile{X: 10, Y: 10})
			}
		}
		l.pass(20 * unit.Second)
		standIn := l.addStandIn(2)
		assert.Equal(t, "TIGER", w.StyleName(w.Unit(unitsOf(w, guest)[0]).Style))

		l.command("map Tundra")
		l.until("it has tanks on the next map", func() bool { return standIn.Heard(1, 0) == 2 })
		l.pass(10 * unit.Second)
		assert.Positive(t, standIn.Heard(1, 8), "its ping bar is fed")
	})
}

func TestAFastHumanIsNeverKickedBy091(t *testing.T) {
	inLab(t, []string{"game.maxunits=4000", "game.unit_spawnlist=300", "game.anticheat=5", "game.units_styles=night,tiger"}, func(l *lab) {
		ours, standIn := l.joinBehindStandIn(client.Options{Name: "Quick", Style: "tiger"})
		w, ids := ours.World, unitsOf(ours.World, 0)
		for i := range 300 { // ten clicks a second, and the keyboard too
			ours.Move(ids[:1+i*37%len(ids)], terrain.Tile{X: 300 + i, Y: 400})
			ours.Say(wire.ToAll, strings.Repeat("go ", 20))
			ours.SetFlag(wire.Flag{byte(i)})
			ours.ChooseStyle(1)
			l.pass(unit.Tenth)
		}
		assert.Greater(t, standIn.Heard(6, 0), 5000)
		assert.Greater(t, standIn.Heard(10, 0), 25)
		assert.GreaterOrEqual(t, standIn.Heard(1, 7), 3)
		assert.True(t, w.Ping.Known)

		ours.Stop(ids)
		l.pass(2 * unit.Second)
		assert.False(t, slices.ContainsFunc(w.Units, func(u world.Unit) bool { return u.TracksPoint && u.Point.Tile().Steps(u.Tile) > 9 }),
			"the last click does not wait behind the others")
	})
}

func TestPlayersOf1128ChatAllyAndGiveUpOutposts(t *testing.T) {
	inLab(t, []string{"game.gamepass=sésame", "game.units_styles=original,tiger"}, func(l *lab) {
		fox, _ := l.joinBehindStandIn(client.Options{Name: "Föx", Password: "sésame", Style: "tiger"})
		owl := l.join(transport.NewConn(l.socket()), client.Options{Name: "Owl", Password: "sésame", Bot: true, Dialect: wire.Protocol1128})
		w := owl.World
		assert.True(t, w.Extras && !fox.World.Extras)
		assert.Equal(t, []string{"Föx", "tiger"}, []string{w.Players[0].Name, w.StyleName(w.Units[0].Style)})
		assert.Equal(t, []rules.Mind{rules.MindHuman, rules.MindBot}, []rules.Mind{w.Players[0].Mind, w.Players[1].Mind})

		fox.Say(wire.ToAll, "Привет")
		l.until("it is heard", heard(w, "Привет"))
		fox.Ally(1, true)
		owl.Ally(0, true)
		l.until("they are allies", func() bool { return fox.World.Alliances.Allied(0, 1) })
		owl.Mark(terrain.Tile{X: 5, Y: 6})
		l.until("the beacon is put in words", heard(fox.World, "Look at tile 5, 6."))

		fox.Move(unitsOf(w, 0)[:1], w.Outposts[0].PadCentre())
		for _, giveUp := range []func(){func() { fox.GiveUp(0) }, fox.GiveUpAll} {
			l.until("it holds the outpost", func() bool { return fox.World.Outposts[0].Owner == 0 })
			giveUp()
			l.until("it has given it up", func() bool { return w.Outposts[0].Owner == rules.Nobody })
		}
	})
}

// serveAs091 puts the stand-in in front of one of our servers, on the loopback interface.
func serveAs091(t *testing.T, game string) remote.Address {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for socket, err := listener.Accept(); err == nil; socket, err = listener.Accept() {
			if behind, err := net.Dial("tcp", game); assert.NoError(t, err) {
				standin.Serve(socket, behind)
			}
		}
	}()
	return remote.Address{HostPort: listener.Addr().String()}
}

func TestAJoinFindsTheProtocolAndIsRecorded(t *testing.T) {
	set, chosen := gametest.Builtin(t), settings.Defaults()
	require.NoError(t, chosen.Assign("server.bindaddress=127.0.0.1", "server.port=0", "server.masterservers=", "server.bots=3",
		"game.rules=0.9", "game.gametype=4", "game.mapstyle=Desert", "game.units_styles=original,tiger", "game.gamepass=sesame"))
	m, err := match.New(set, server.Options{Settings: chosen, Seed: 1})
	require.NoError(t, err)
	defer m.Close()
	behind, err := m.Server.Listen()
	require.NoError(t, err)
	address, clock := serveAs091(t, behind.String()), newClock(t, m.Step)
	join := func(options client.Options) (game *remote.Game, err error) {
		done := make(chan struct{}, 1)
		go func() {
			game, err = remote.Join(t.Context(), address, options, nil)
			done <- struct{}{}
		}()
		clock.until("the join has ended", func() bool { return len(done) > 0 })
		<-done
		return game, err
	}
	_, err = join(client.Options{})
	require.ErrorIs(t, err, client.ErrPassword)

	path := filepath.Join(t.TempDir(), "match.p8r")
	recorder := replay.NewRecorder(replay.Options{Named: replay.NewSeries(path), Settings: settings.Defaults(), Log: slog.Default()})
	game, err := join(recorder.Attach(client.Options{Name: "Fox", Password: "sesame", Style: "tiger", Levels: set.Level}))
	require.NoError(t, err)
	w := game.Client.World
	clock.steps = append(clock.steps, game.Step)
	clock.until("it has tanks", func() bool { return len(unitsOf(w, w.Me)) > 0 })
	recorder.Close()
	require.NoError(t, game.Close())
	assert.Equal(t, []any{rules.FragsOrTime, "Desert", false}, []any{w.Rules.Type, w.MapStyle, w.Extras})

	recorded, err := replay.Open(t.Context(), userdir.Named(path), set, nil)
	require.NoError(t, err)
	require.NoError(t, recorded.Fault)
	assert.Equal(t, w.Hash(), recorded.At(recorded.End).World.Hash())
}
