package world

import (
	"bytes"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/wiretest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// openLevel stands in for the maps of the captures: a world needs only their sizes and numbers of outposts.
func openLevel(name string) (*terrain.Level, error) {
	shape, known := map[string]struct{ width, height, outposts int }{
		"Duell": {128, 128, 2}, "Cramped": {128, 128, 3}, "Bullet Hole": {180, 210, 6},
		"Arena Fut": {128, 128, 4}, "Open War": {800, 800, 53},
	}[name]
	if !known {
		return nil, errors.New("no such map")
	}
	ground := terrain.NewGround(shape.width, shape.height, func(terrain.Tile) terrain.Class { return terrain.Grass })
	return &terrain.Level{Name: name, Ground: ground, Outposts: make([]terrain.Outpost, shape.outposts)}, nil
}

// play applies a capture's frames from the server, each in its tick, and returns the events.
func play(t *testing.T, w *World, frames []wiretest.Frame) (events []Event) {
	t.Helper()
	for _, frame := range frames {
		for w.Tick < frame.Tick {
			events = append(events, w.Events...)
			w.Step()
		}
		if frame.FromServer {
			message, err := wire.Decode(frame.Bytes)
			require.NoError(t, err)
			require.NoError(t, w.Apply(message))
		}
	}
	return append(events, w.Events...)
}

func TestNetPanzersTrafficPlaysToTheEnd(t *testing.T) {
	for name, want := range map[string]struct {
		me      rules.PlayerID
		lastMap string
		events  map[EventKind]int
	}{
		wiretest.JoinAndMapChange: {0, "Cramped", map[EventKind]int{Destroyed: 10, RoundEnded: 1, LevelChanged: 2, Said: 3}},
		// 13 more scores come after the round's end, and one more shot after the map has changed.
		wiretest.ClientBattle: {1, "Cramped", map[EventKind]int{Fired: 115, Damaged: 85, Scored: 3, Captured: 1, PowerUpTaken: 1}},
		wiretest.LateJoin:     {3, "Bullet Hole", map[EventKind]int{Fired: 140, Destroyed: 65, Scored: 23, Captured: 4}},
	} {
		t.Run(name, func(t *testing.T) {
			w, counts := New(openLevel), map[EventKind]int{}
			for _, event := range play(t, w, wiretest.Read(t, name)) {
				counts[event.Kind]++
			}
			assert.Subset(t, counts, want.events)
			assert.Equal(t, want.me, w.Me)
			assert.Equal(t, want.lastMap, w.Level.Name)
			assert.Equal(t, Playing, w.Phase)
			assert.Len(t, w.Profiles, 10)
		})
	}
}

func TestUnitsKeepUpWithNetPanzersServerWithoutJumping(t *testing.T) {
	w, frames := New(openLevel), wiretest.Read(t, wiretest.ClientBattle)
	for i := range frames {
		play(t, w, frames[i:i+1])
		for _, u := range w.Units {
			require.LessOrEqual(t, u.queued, uint8(1), "unit %d lags at tick %d", u.ID, w.Tick)
		}
	}
}

func TestACloneGoesOnAsItsOriginalWould(t *testing.T) {
	w, frames := New(openLevel), wiretest.Read(t, wiretest.LateJoin)
	half := len(frames) / 2
	play(t, w, frames[:half])
	clone, atHalf := w.Clone(), w.Hash()

	play(t, w, frames[half:])
	require.NotEqual(t, atHalf, w.Hash())
	assert.Equal(t, atHalf, clone.Hash(), "the original must not touch its clone")
	play(t, clone, frames[half:])
	assert.Equal(t, w.Hash(), clone.Hash())
}

func profile() unit.Profile {
	return unit.Profile{Name: "Tank", HitPoints: 100, SpeedRate: 20, SpeedFactor: 4, Range: 10, BuildTime: 10}
}

// started returns a world of two players in which unit 0 stands on 5, 5.
func started(tb testing.TB) *World {
	tb.Helper()
	w := New(openLevel)
	require.NoError(tb, w.Apply(&wire.Multi{Items: []wire.Message{
		&wire.GameSetup{MaxPlayers: 2, MaxUnits: 20, Map: "Duell"},
		&wire.YourID{Player: 0},
		&wire.Profile{Profile: profile()},
		&wire.PlayerState{Player: 0, Name: "Left", Status: wire.Playing},
		&wire.PlayerState{Player: 1, Name: "Ri\x1bght", Status: wire.Playing},
		&wire.UnitCreate{Tile: terrain.Tile{X: 5, Y: 5}},
		&wire.Progress{Stage: wire.StageDone},
	}}))
	return w
}

func TestALyingServerIsCaught(t *testing.T) {
	frozen, escaping := profile(), profile()
	frozen.SpeedRate, escaping.Hull = 0, "../../etc/passwd"
	for cause, message := range map[string]wire.Message{
		"no map name":              &wire.CycleMap{Map: "../Duell"},
		"player 2 in a game of 2":  &wire.Score{Killer: 2},
		"player 9 in a game of 2":  &wire.UnitCreate{Owner: 9, Unit: 1},
		"type 1":                   &wire.UnitCreate{Type: 1, Unit: 1},
		"speed_rate":               &wire.Profile{Profile: frozen},
		"outside the data folders": &wire.Profile{Profile: escaping},
		"steps off the map":        &wire.Opcodes{Records: []wire.Opcode{{Op: wire.OpMove, Square: 128 * 128}}},
		"a second game setup":      &wire.GameSetup{MaxPlayers: 2, Map: "Duell"},
	} {
		err := started(t).Apply(message)
		require.ErrorIs(t, err, ErrInconsistent, cause)
		assert.ErrorContains(t, err, cause)
	}
}

func TestWithoutANamedWinnerTheRankingDecidesAndThenStands(t *testing.T) {
	w := started(t)
	require.NoError(t, w.Apply(&wire.Multi{Items: []wire.Message{
		&wire.Score{Killer: 0, Victim: 1},
		&wire.Occupation{Ownership: wire.Ownership{Owner: 1}},
		wire.EndRound(),
		&wire.Score{Killer: 0, Victim: 1},
	}}))
	assert.Equal(t, Summary{Map: "Duell", Winner: new("Right"), Players: []Standing{
		{Slot: 0, Name: "Left", Kills: 1, Units: 1},
		{Slot: 1, Name: "Right", Losses: 1, Outposts: 1},
	}}, w.Summary())
}

func TestRadarIsTheTakersAlone(t *testing.T) {
	w := started(t)
	for taker, want := range []unit.Tick{0, radarTime} {
		require.NoError(t, w.Apply(&wire.PowerUpCreate{Type: wire.PowerUpTypeOf(rules.Radar)}))
		require.NoError(t, w.Apply(&wire.PowerUpHit{Player: rules.PlayerID(1 - taker)}))
		assert.Equal(t, want, w.RadarUntil)
		assert.Empty(t, w.PowerUps)
	}
}

func FuzzApply(f *testing.F) {
	var battle []byte
	for _, frame := range wiretest.Read(f, wiretest.JoinAndMapChange)[50:] {
		battle = append(append(battle, byte(len(frame.Bytes)), byte(len(frame.Bytes)>>8)), frame.Bytes...)
	}
	f.Add(battle)
	f.Add(wire.AppendFrame(nil, &wire.Opcodes{Records: []wire.Opcode{{Op: wire.OpFire}, {Op: wire.OpMove, Square: 900}}}))
	f.Fuzz(func(t *testing.T, stream []byte) {
		w, r := started(t), bytes.NewReader(stream)
		for r.Len() > 0 {
			if message, err := new(wire.Stream).ReadFrame(r); err == nil {
				_ = w.Apply(message) // refused or not, the world must stay sound
				w.Step()
			}
		}
		for _, u := range w.Units {
			require.Less(t, int(u.Type), len(w.Profiles))
			require.NotNil(t, w.Player(u.Owner))
			require.True(t, w.Level.Ground.Contains(u.At.Tile()))
		}
	})
}
