package save

import (
	"bytes"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// start returns a match of a person and three bots, two against two.
func start(tb testing.TB, set *data.Set, assignments ...string) *match.Match {
	tb.Helper()
	options := server.Options{Settings: settings.Defaults(), Map: "Amber Fields", Seed: 7}
	require.NoError(tb, options.Settings.Assign(assignments...))
	var complaints strings.Builder // of a script, for instance
	options.Log = slog.New(slog.NewTextHandler(&complaints, &slog.HandlerOptions{Level: slog.LevelWarn}))
	tb.Cleanup(func() { assert.Empty(tb, complaints.String()) })
	options.Slots, _ = rules.ParseTeams("1,1,2,2")
	m, err := match.New(set, options)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, m.Close()) })
	m.Join(client.Options{Name: "Fox"})
	require.NoError(tb, m.AddBots([]rules.Difficulty{rules.Hard, rules.Hard, rules.Normal}))
	return m
}

func run(tb testing.TB, m *match.Match, ticks unit.Tick) {
	tb.Helper()
	for range ticks {
		require.NoError(tb, m.Step())
	}
}

func saved(tb testing.TB, m *match.Match) userdir.File {
	tb.Helper()
	file := userdir.Named(filepath.Join(tb.TempDir(), "game"+Extension))
	require.NoError(tb, Write(file, m, []byte("a picture")))
	return file
}

func fresh() server.Options { return server.Options{Settings: settings.Defaults()} }

func reloaded(tb testing.TB, m *match.Match) *match.Match {
	tb.Helper()
	loaded, err := Load(saved(tb, m), m.Data(), fresh())
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, loaded.Close()) })
	return loaded
}

// withMod returns the built-in data under a mod of some files.
func withMod(t *testing.T, files map[string]string) *data.Set {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "extras")
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	set, err := data.Open(data.Options{Paths: []string{dir, "builtin"}, Bare: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, set.Close()) })
	return set
}

const reinforcements = `
local waves, due = 0, {}
local function later(tick, act) due[tick] = act end
function onTick(tick)
  if tick % 500 == 0 then
    waves = waves + 1
    local slot = math.random(0, 3)
    later(tick + 250, function() netpanzer.spawnunit(slot, "Manta", 20 + waves, 40) end)
  end
  if due[tick] then due[tick]() due[tick] = nil end
end`

// The match is saved and loaded again and again: while players join, under fire, and just after its script has acted.
func TestALoadedMatchGoesOnExactly(t *testing.T) {
	for name, set := range map[string]*data.Set{
		"0.8": gametest.Builtin(t),
		"0.9": withMod(t, map[string]string{"maps/Amber Fields.lua": reinforcements}),
	} {
		rulesOf := []string{"game.rules=" + name, "game.gametype=2", "game.timelimit=3", "server.resulttime=10"}
		straight, broken := start(t, set, rulesOf...), start(t, set, rulesOf...)
		shots := 0
		for _, ticks := range []unit.Tick{0, 1, 1, 1, 1, 1, 3, 40, 703, 1, 999, 1777, 1009, 613, 7, 1500, 1501, 900, 1500} {
			for _, m := range []*match.Match{straight, broken} {
				run(t, m, ticks)
				orderAbout(m.Viewer())
			}
			broken = reloaded(t, broken)
			now := straight.Viewer().World.Tick
			require.Equal(t, straight.Server.Sim().Hash(), broken.Server.Sim().Hash(), "%s at tick %d", name, now)
			require.Equal(t, straight.Viewer().World.Hash(), broken.Viewer().World.Hash(), "%s at tick %d", name, now)
			shots += len(straight.Viewer().World.Shots)
		}
		assert.Positive(t, shots, "no save had a shot in flight")
	}
}

// orderAbout leaves a player with orders that are not sent yet, and with waypoints.
func orderAbout(c *client.Client) {
	var own []unit.ID
	for _, u := range c.World.Units {
		own = append(own, u.ID)
	}
	if len(own) > 0 {
		c.AttackMove(own, c.World.Outposts[int(c.World.Tick)%len(c.World.Outposts)].PadCentre())
		c.Queue(own, client.Waypoint{Tile: terrain.Tile{X: 60, Y: 60}})
	}
}

func TestTheHeaderDescribesTheGameAndNoPasswordIsSaved(t *testing.T) {
	m := start(t, gametest.Builtin(t), "game.adminpass=swordfish", "game.gamepass=swordfish")
	run(t, m, unit.Second)
	header, err := Describe(saved(t, m))
	require.NoError(t, err)
	assert.Equal(t, "Amber Fields", header.Map.Name)
	assert.Equal(t, data.Builtin, header.Data)
	assert.Equal(t, unit.Second, header.Clock)
	assert.Equal(t, []string{"Fox", "Anvil", "Badger", "Cinder"}, header.Players)
	assert.Equal(t, "a picture", string(header.Thumbnail))
	_, state, err := capture(m)
	require.NoError(t, err)
	assert.NotContains(t, string(state), "swordfish")
}

func TestABadFileIsRefusedWithTheCause(t *testing.T) {
	set := gametest.Builtin(t)
	m := start(t, set)
	run(t, m, unit.Second)
	header, state, err := capture(m)
	require.NoError(t, err)
	packed := func(header string, state []byte) []byte {
		var file bytes.Buffer
		require.NoError(t, pack(&file, []byte(header), nil, state, nil))
		return file.Bytes()
	}
	edited := func(old, replacement string) []byte {
		return packed(strings.Replace(string(header), old, replacement, 1), state)
	}
	whole := packed(string(header), state)
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for i, bad := range []struct {
		content []byte
		cause   string
	}{
		{nil, "cut short"},
		{whole[:len(whole)-30], "cut short"},
		{flipped, "damaged"},
		{[]byte("a letter"), "not a saved game"},
		{packed("", state), "not a saved game"},
		{packed(`{"map": 3, "version": 2}`, state), "newer panzer8"},
		{packed(string(header), state[:len(state)/2]), "its state cannot be read"},
		{edited("Amber Fields", "Atlantis"), `its map "Atlantis" is missing; it was saved with the built-in data`},
		{edited(`"sha256":"`, `"sha256":"0`), "has changed"},
	} {
		path := filepath.Join(t.TempDir(), fmt.Sprint(i))
		require.NoError(t, os.WriteFile(path, bad.content, 0o644))
		_, err := Load(userdir.Named(path), set, fresh())
		require.ErrorContains(t, err, bad.cause)
		assert.ErrorContains(t, err, path)
	}
}

func TestAGameNeedsTheModThatShapedIt(t *testing.T) {
	titan, err := gametest.Builtin(t).Profile("Titan")
	require.NoError(t, err)
	titan.HitPoints++
	var stronger strings.Builder
	require.NoError(t, unit.EncodeProfile(&stronger, titan))
	for cause, files := range map[string]map[string]string{
		"the unit type Titan has changed": {"units/profiles/Titan.upf": stronger.String()},
		"Amber Fields.lua":                {"maps/Amber Fields.lua": reinforcements},
	} {
		_, err := Load(saved(t, start(t, withMod(t, files))), gametest.Builtin(t), fresh())
		require.ErrorContains(t, err, cause)
		assert.ErrorContains(t, err, "extras")
	}
}

var writeSample = flag.Bool("write-sample", false, "write testdata/save's file of today's version")

// The files stand for users' saved games: add one for each version, and never make a released one anew.
func TestEveryVersionLoadsForEver(t *testing.T) {
	set := withMod(t, map[string]string{"maps/Amber Fields.lua": reinforcements})
	sample := func(version int) userdir.File {
		return userdir.Named(fmt.Sprintf("../../../../testdata/save/version%d%s", version, Extension))
	}
	if *writeSample {
		m := start(t, set, "game.gametype=2")
		run(t, m, 4750)
		require.NoError(t, Write(sample(version), m, nil))
	}
	for past := range version {
		m, err := Load(sample(past+1), set, fresh())
		require.NoError(t, err)
		w := m.Viewer().World
		assert.Equal(t, unit.Tick(4750), m.Server.Sim().Clock())
		run(t, m, unit.Minute+unit.Second)
		for id := range rules.PlayerID(4) {
			assert.Equal(t, m.Server.Sim().Tally(id), w.Players[id].Tally)
			assert.Equal(t, m.Server.Sim().UnitCount(id), w.Players[id].Units)
		}
	}
}

// FuzzState goes past the zip's checksum, and plays on from whatever loads.
func FuzzState(f *testing.F) {
	set := gametest.Builtin(f)
	m := start(f, set)
	run(f, m, 70*unit.Second)
	_, state, err := capture(m)
	require.NoError(f, err)
	f.Add(uint16(0), byte(0), uint16(0), byte(0))
	f.Fuzz(func(_ *testing.T, at uint16, change byte, elsewhere uint16, other byte) {
		changed := bytes.Clone(state)
		changed[int(at)%len(changed)] ^= change
		changed[int(elsewhere)%len(changed)] ^= other
		if m, err := restore(changed, set, fresh()); err == nil {
			for tick := unit.Tick(0); tick < 2*unit.Second && err == nil; tick++ {
				err = m.Step()
			}
		}
	})
}

func FuzzFile(f *testing.F) {
	var file bytes.Buffer
	require.NoError(f, pack(&file, []byte(`{"version": 1, "players": ["Fox"]}`), []byte("picture"), []byte("state"), nil))
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, content []byte) {
		if _, header, err := unpack(content); err == nil {
			assert.Equal(t, version, header.Version)
		}
	})
}

// BenchmarkTwoThousandUnits reports its times as shares of the 200 ms that saving and loading may each take.
func BenchmarkTwoThousandUnits(b *testing.B) {
	set := gametest.Builtin(b)
	options := server.Options{Settings: settings.Defaults(), Map: "Iron Crown"}
	require.NoError(b, options.Settings.Assign("game.maxunits=2400", "game.unit_spawnlist=26,26,26,26,26,26,26,26,26,26"))
	m, err := match.New(set, options)
	require.NoError(b, err)
	bots, _ := rules.ParseBots("8")
	require.NoError(b, m.AddBots(bots))
	seen := m.AddObserver(client.Options{}).World
	run(b, m, 6*unit.Second)
	require.GreaterOrEqual(b, len(seen.Units), 2000)
	file := saved(b, m)
	for name, work := range map[string]func() error{
		"save": func() error { return Write(file, m, nil) },
		"load": func() error { _, err := Load(file, set, fresh()); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, work())
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/0.2, "of-limit")
		})
	}
}
