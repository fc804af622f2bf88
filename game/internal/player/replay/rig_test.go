package replay

import (
	"bytes"
	"compress/flate"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// rig is a match of bots, and a recorder that is not yet attached.
type rig struct {
	*match.Match
	tb       testing.TB
	set      *data.Set
	path     string
	recorder *Recorder
	log      strings.Builder
	warnings chan string
}

func newRig(tb testing.TB, bots string, assignments ...string) *rig {
	tb.Helper()
	r := &rig{tb: tb, set: gametest.Builtin(tb), path: filepath.Join(tb.TempDir(), "match.p8r"), warnings: make(chan string, 1)}
	settings := settings.Defaults()
	require.NoError(tb, settings.Assign(assignments...))
	levels, err := rules.ParseBots(bots)
	require.NoError(tb, err)
	r.Match, err = match.New(r.set, server.Options{Settings: settings, Seed: 1})
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = r.Close() })
	require.NoError(tb, r.AddBots(levels))
	r.recorder = NewRecorder(Options{
		Named: NewSeries(r.path), Data: r.set.Base(), Settings: settings, Log: slog.New(slog.NewTextHandler(&r.log, nil)),
		Warnings: r.warnings,
	})
	return r
}

func (r *rig) observe() *client.Client { return r.AddObserver(r.recorder.Attach(client.Options{})) }

func (r *rig) play(ticks unit.Tick) {
	for range ticks {
		if err := r.Step(); err != nil {
			require.NoError(r.tb, err)
		}
	}
}

// file closes the recording, and returns it.
func (r *rig) file() []byte {
	r.recorder.Close()
	file, err := os.ReadFile(r.path)
	require.NoError(r.tb, err)
	return file
}

func (r *rig) load(file []byte) (*Replay, error) {
	return Load(r.tb.Context(), bytes.NewReader(file), r.set)
}

func (r *rig) replay() *Replay {
	loaded, err := r.load(r.file())
	require.NoError(r.tb, err)
	require.NoError(r.tb, loaded.Fault)
	return loaded
}

// forge returns a file with sound checksums round any ticks.
func forge(header Header, pieces ...piece) []byte {
	w := &writer{}
	w.deflater, _ = flate.NewWriter(&w.deflated, flate.BestSpeed)
	file := opening(header)
	for _, next := range pieces {
		file = append(file, w.compress(next)...)
	}
	return appendChunk(file, endChunk, nil)
}
