package playback

import (
	"image"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/shelltest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// record returns the replay of half a minute of two bots.
func record(t *testing.T, r *shelltest.Rig) *replay.Replay {
	t.Helper()
	m, err := match.New(r.Data, server.Options{Settings: r.Settings.Clone(), Seed: 1})
	require.NoError(t, err)
	defer m.Close()
	require.NoError(t, m.AddBots([]rules.Difficulty{rules.Normal, rules.Normal}))
	path := filepath.Join(t.TempDir(), "match.p8r")
	recorder := replay.NewRecorder(replay.Options{Named: replay.NewSeries(path), Data: r.Data.Base(), Settings: r.Settings, Log: r.Log})
	m.AddObserver(recorder.Attach(client.Options{}))
	for range 30 * unit.Second {
		require.NoError(t, m.Step())
	}
	recorder.Close()
	recorded, err := replay.Open(t.Context(), userdir.Named(path), r.Data, nil)
	require.NoError(t, err)
	return recorded
}

func TestWatchingAReplay(t *testing.T) {
	r := shelltest.New(t, gametest.Builtin(t))
	p, err := New(r.Env, record(t, r), 0, Links{Options: func(back func()) { back() }, Leave: func() {}})
	require.NoError(t, err)
	r.Nodes.Start(p)
	r.Frame()

	for _, page := range p.pages() {
		before := p.now()
		r.Press(page.key)
		r.Frame()
		assert.Equal(t, page.name, r.View().Name)
		uitest.CheckLayout(t, r.View(), r.Screen.Size())
		assert.Equal(t, before+1, p.now(), "the replay runs on")
		r.Press(page.key)
	}

	r.Press(input.KeyHome, "L", input.KeyPeriod, input.KeyPeriod, input.KeyComma)
	r.Frame()
	assert.Equal(t, p.replay.Start+10*unit.Second+1, p.now())

	track := p.bar.timeline.Rect.Add(p.bar.view.Bounds.Min)
	r.Drag(input.ButtonLeft, track.Min.Add(image.Pt(5, 5)), uitest.Middle(track))
	r.Frame()
	assert.InDelta(t, int(p.replay.End/2), int(p.now()), 10)

	r.Press("2", input.KeySpace, input.KeyPlus, input.KeyPlus, input.KeyPlus, input.KeyPlus, input.KeyPlus, input.KeyPlus)
	before := p.now()
	r.Frame()
	assert.Equal(t, before+32, p.now())
	assert.Equal(t, p.shown.Players[1].Name, p.camera.String())

	random := rand.New(rand.NewPCG(1, 1))
	for i := range 1500 {
		if r.Flail(random, r.Screen.Size()); i%5 == 0 {
			r.Frame()
		}
	}
}
