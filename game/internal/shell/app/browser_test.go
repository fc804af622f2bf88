package app

import (
	"bytes"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/playback"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/gfx/input"
)

// download is a web page that keeps the last file that it was handed, which can be dropped on it again.
type download struct {
	name    string
	content []byte
}

func (d *download) Download(name string, content []byte) { d.name, d.content = name, content }
func (*download) Shown()                                 {}
func (d *download) Open() (io.ReadCloser, error) {
	return io.NopCloser(bytes.NewReader(d.content)), nil
}

func (r *rig) drop(name string, file *download) {
	r.OpenDropped(input.DropEvent{Name: name, File: file})
	r.finishLoading()
	r.Frame()
}

func TestADownloadedReplayOpensWhenDroppedUnderAnyName(t *testing.T) {
	r, file := afterSkirmish(t), &download{}
	r.Browser = file
	r.Menus.ShowReplays()
	r.Frame()
	r.Use("Download")
	assert.Contains(t, file.name, replay.Extension)

	r.drop("attachment (1).bin", file)
	assert.IsType(t, &playback.Screen{}, r.Nodes.Top())
}

func TestADownloadedSaveOpensWhenDroppedButAsksDuringAGame(t *testing.T) {
	r, first := inSkirmish(t)
	file := &download{}
	r.Browser = file
	r.Press(r.Settings.Keys.QuickSave)
	r.Download(r.Menus.Saves.Quick())
	assert.Contains(t, file.name, save.Extension)

	r.drop("game.zip", file)
	assert.Contains(t, r.Says(), "Leave this game")
	r.Use("Open")
	assert.NotSame(t, first, r.played())
	assert.Equal(t, first.Units, r.played().Units)
}

func TestADroppedFileThatCannotBeOpenedSaysWhy(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	for name, want := range map[string]string{"notes.txt": "is not a replay (.p8r), a saved game", "a.P8R": "replay", "a.p8s": "saved game"} {
		r.drop(name, &download{content: []byte("plain words")})
		require.Contains(t, r.Says(), want, name)
		r.Use("Ok")
	}
}

func TestOnlyASkirmishStandsStillInAHiddenTab(t *testing.T) {
	hide := func(r *rig) (standsStill bool) {
		frames := &frameLoop{env: r.Env, navigator: r.Navigator}
		frames.handle(input.HiddenEvent{Hidden: true})
		return frames.standsStill()
	}
	alone, _ := inSkirmish(t)
	assert.True(t, hide(alone))
	assert.True(t, alone.Menus.Saves.Automatic().Exists(), "the tab may be closed next")

	guest := newOnlineRig(t)
	address, _ := serveNearby(t, guest.Data)
	guest.joinByAddress(address)
	guest.awaitPlay()
	assert.False(t, hide(guest))
}

func TestAGuestInABrowserGetsTanksWithoutChoosingAFlag(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Browser = &download{}
	address, _ := serveNearby(t, r.Data)
	r.Join(remote.Address{HostPort: address}, false)
	w := r.awaitPlay().Client.World
	r.Await("tanks", func() bool { return w.Player(w.Me).Units > 0 })
	assert.Contains(t, r.Data.FlagNames(), r.Settings.Player.Flag)
	assert.Empty(t, r.Restarted().Player.Flag, "it was no choice of theirs")
}
