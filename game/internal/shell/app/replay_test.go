package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/playback"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx/input"
)

// afterSkirmish plays for a second, and goes to the Replays page.
func afterSkirmish(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, gametest.Builtin(t))
	require.NoError(t, r.PlaySkirmish(menus.Skirmish{Map: r.Data.MapNames()[0], Slots: []rules.Slot{{}, {Use: rules.SlotBot}}}))
	r.awaitPlay()
	r.Menus.ShowMain()
	r.Frame()
	r.Use("Replays")
	require.Len(t, r.list().Rows, 1)
	entries, err := r.Menus.Archive.List()
	require.NoError(t, err)
	require.NoError(t, entries[0].Fault)
	return r
}

func TestKeepingAndDeletingAReplay(t *testing.T) {
	r := afterSkirmish(t)
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	r.Retype("Name", "final")
	r.Use("Keep")
	path := r.Files.Replays().File("final.p8r").String()
	assert.FileExists(t, path)
	r.Use("Delete", "Delete")
	assert.NoFileExists(t, path)
	assert.Empty(t, r.list().Rows)
}

func TestAReplayLeadsToTheOptionsAndBackToTheList(t *testing.T) {
	r := afterSkirmish(t)
	r.Use("Watch")
	r.finishLoading()
	require.IsType(t, &playback.Screen{}, r.Nodes.Current())
	r.Press(input.KeyEsc)
	r.Frame()
	r.Use("Options", "Keys", "Back", "Leave for the list of replays")
	assert.Len(t, r.list().Rows, 1)
}
