package replay

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

func TestSeekingGivesTheWorldsOfTheMatch(t *testing.T) {
	r := newRig(t, "4")
	seen := r.observe().World
	hashes := map[unit.Tick]string{}
	for _, ticks := range []unit.Tick{7, keyframeGap - 8, 1, 1, 1234, 777, 1500, 3} {
		r.play(ticks)
		hashes[seen.Tick] = seen.Hash()
	}
	loaded := r.replay()
	assert.Equal(t, seen.Summary(), loaded.Summary().Summary)
	assert.True(t, slices.ContainsFunc(loaded.Moments, func(m Moment) bool { return m.Kind == Capture }))

	head, random := loaded.At(0), rand.New(rand.NewPCG(1, 2))
	for tick, hash := range hashes {
		head.Seek(unit.Tick(random.IntN(int(loaded.End))))
		head.Seek(tick)
		assert.Equal(t, hash, head.World.Hash(), "tick %d", tick)
	}
}

func TestARecordingFollowsTheServerToAnotherMap(t *testing.T) {
	r := newRig(t, "2")
	seen := r.observe().World
	r.play(unit.Second)
	first, names := seen.Level.Name, r.set.MapNames()
	other := names[slices.IndexFunc(names, func(name string) bool { return name != first })]
	require.NoError(t, r.Server.Console().Run(console.Caller{Slot: rules.Nobody, Print: func(string) {}}, "changelevel "+other))
	r.play(40 * unit.Second)

	head := r.replay().At(longest)
	assert.Equal(t, other, head.World.Level.Name)
	assert.Equal(t, seen.Hash(), head.World.Hash())
	head.Seek(0)
	assert.Equal(t, first, head.World.Level.Name)
}

func TestARecordingHoldsWhatEverybodyHeardButNoPasswordsOrAddresses(t *testing.T) {
	r := newRig(t, "1", "game.adminpass=sesame")
	player := r.Join(r.recorder.Attach(client.Options{Name: "Fox", Password: "swordfish"}))
	r.play(unit.Second)
	for _, line := range []string{
		"/ban 192.0.2.7", "/listbans", "/say go to 192.0.2.8", "/say sesame", "/game.fraglimit",
		"it is sesame", "it is swordfish", "try 192.0.2.9:3030 or 2001:db8::1 at 12:30:00", "good game",
	} {
		player.Say(wire.ToAll, line)
	}
	r.play(10 * unit.Second)
	loaded := r.replay()
	stream := string(slices.Concat(loaded.stream...))
	assert.True(t, slices.ContainsFunc(loaded.Moments, func(m Moment) bool { return m.Text == "Server: go to (address)" }))
	for _, secret := range []string{"sesame", "swordfish", "192.0.2", "db8", "fraglimit"} {
		assert.NotContains(t, stream, secret)
	}
	assert.Contains(t, stream, "try (address) or (address) at 12:30:00")
	assert.Contains(t, stream, "good game")
}

func TestAFailedRecordingOnlyWarns(t *testing.T) {
	r := newRig(t, "2")
	require.NoError(t, os.Mkdir(r.path, 0o755))
	r.observe()
	r.play(3 * unit.Second)
	r.recorder.Close()
	assert.Contains(t, r.log.String(), `"the match is not recorded" error="open `+r.path)
	require.Len(t, r.warnings, 1)
	assert.Equal(t, "the match is not recorded", <-r.warnings)
}

func TestAUserWithoutAFolderIsWarned(t *testing.T) {
	r := newRig(t, "2")
	r.recorder.options.Named, r.recorder.options.Archive = nil, &Archive{}
	r.observe()
	r.play(unit.Second)
	r.recorder.Close()
	require.Len(t, r.warnings, 1)
	assert.Equal(t, "the match is not recorded", <-r.warnings)
}

// The file and its summary stand for users' replays: never make them anew.
func TestVersion1PlaysForEver(t *testing.T) {
	const path = "../../../../testdata/replay/version1"
	listing, err := Describe(userdir.Named(path + Extension))
	require.NoError(t, err)
	require.NoError(t, listing.Fault)
	assert.Len(t, listing.Players, 4)

	loaded, err := Open(t.Context(), userdir.Named(path+Extension), gametest.NetPanzer(t), nil)
	require.NoError(t, err)
	require.NoError(t, loaded.Fault)
	want, err := os.ReadFile(path + ".json")
	require.NoError(t, err)
	got, err := json.Marshal(loaded.Summary().Summary)
	require.NoError(t, err)
	assert.JSONEq(t, string(want), string(got))
	assert.Equal(t, loaded.End, listing.Length)
	assert.Equal(t, *loaded.Summary().Winner, listing.Winner)
}

func TestParseClock(t *testing.T) {
	for text, want := range map[string]unit.Tick{"130": 6500, "2:10": 6500, "1:02:10.5": 186525, "0.02": 1} {
		got, err := ParseClock(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "-1", "2:60", "1:2:3:4", "soon"} {
		_, err := ParseClock(text)
		assert.Error(t, err, text)
	}
}
