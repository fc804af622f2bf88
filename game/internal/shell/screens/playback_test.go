package screens

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// afterSkirmish plays for half a minute, and goes to the Replays page.
func afterSkirmish(t *testing.T) (*menuRig, *replaysPage) {
	t.Helper()
	r := newMenuRig(t, gametest.Builtin(t))
	require.NoError(t, r.PlaySkirmish(Skirmish{Map: r.Data.MapNames()[0], Bots: []rules.Difficulty{rules.Normal}}))
	r.awaitPlay()
	for range 30 * unit.Second {
		r.Nodes.Idle(unit.TickLength)
	}
	r.ShowMain()
	r.frame()
	r.use("Replays")
	page := r.Nodes.Current().(*replaysPage)
	require.Len(t, page.entries, 1)
	require.NoError(t, page.entries[0].Fault)
	return r, page
}

func TestKeepingAndDeletingAReplay(t *testing.T) {
	r, page := afterSkirmish(t)
	uitest.CheckLayout(t, r.view(), r.screen.Size())
	page.name.SetText("final")
	r.use("Keep")
	path := page.archive.Folder.File("final.p8r").String()
	assert.FileExists(t, path)
	r.use("Delete", "Delete")
	assert.NoFileExists(t, path)
	assert.Empty(t, page.entries)
}

func TestWatchingAReplay(t *testing.T) {
	r, _ := afterSkirmish(t)
	r.use("Watch")
	r.finishLoading()
	p := r.Nodes.Current().(*playback)
	r.frame()

	for _, page := range p.pages() {
		before := p.now()
		r.Press(page.key)
		r.frame()
		assert.Equal(t, page.name, r.view().Name)
		uitest.CheckLayout(t, r.view(), r.screen.Size())
		assert.Equal(t, before+1, p.now(), "the replay runs on")
		r.Press(page.key)
	}
	r.Press(input.KeyEsc)
	r.frame()
	r.use("Options", "Back")
	assert.Equal(t, "Menu", r.view().Name)
	r.use("Close")

	r.Press(input.KeyHome, "L", input.KeyPeriod, input.KeyPeriod, input.KeyComma)
	r.frame()
	assert.Equal(t, p.replay.Start+10*unit.Second+1, p.now())

	track := p.bar.timeline.Rect.Add(p.bar.view.Bounds.Min)
	r.Drag(input.ButtonLeft, track.Min.Add(image.Pt(5, 5)), uitest.Middle(track))
	r.frame()
	assert.InDelta(t, int(p.replay.End/2), int(p.now()), 10)

	r.Press("2", input.KeySpace, input.KeyPlus, input.KeyPlus, input.KeyPlus, input.KeyPlus, input.KeyPlus, input.KeyPlus)
	before := p.now()
	r.frame()
	assert.Equal(t, before+32, p.now())
	assert.Equal(t, p.shown.Players[1].Name, p.camera.String())

	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < 1500 && r.Nodes.Current() == p; i++ {
		if r.Flail(random, r.screen.Size()); i%5 == 0 {
			r.frame()
		}
	}
}
