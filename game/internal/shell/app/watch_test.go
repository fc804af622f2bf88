package app

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/gfx/input"
)

// workshop is a skirmish under --watch, on a mod that starts empty.
type workshop struct {
	*rig
	folder string
	now    time.Time
	world  *world.World
}

func newWorkshop(t *testing.T) *workshop {
	t.Helper()
	w := &workshop{folder: t.TempDir(), now: time.Now()}
	set, err := data.Open(data.Options{Paths: []string{w.folder, "builtin"}, Bare: true})
	require.NoError(t, err)
	w.rig = newRig(t, set)
	w.watcher = modding.Watch(set.Sources())
	require.NoError(t, w.Settings.Assign("skirmish.bots=", "skirmish.map=Twin Bridges", "game.cloudcoverage=0"))
	w.Press(input.KeyEnter)
	w.world = w.awaitPlay().Client.World
	return w
}

func (w *workshop) stock(name string) []byte {
	content, err := fs.ReadFile(w.Data, name)
	require.NoError(w.TB, err)
	return content
}

func (w *workshop) save(name string, content []byte) {
	path := filepath.Join(w.folder, name)
	require.NoError(w.TB, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(w.TB, os.WriteFile(path, content, 0o666))
	for range 2 {
		w.now = w.now.Add(time.Second)
		w.takeSavedFiles(w.now)
	}
}

func TestWatchRefitsUnitsAndKeepsThemAfterAFault(t *testing.T) {
	w := newWorkshop(t)
	first := &w.world.Units[0]
	file := "units/profiles/" + w.world.Profiles[first.Type].Name + ".upf"
	w.save(file, regexp.MustCompile(`hitpoints *= *\d+`).ReplaceAll(w.stock(file), []byte("hitpoints = 1234")))
	w.pass(2)
	assert.Equal(t, [2]int{1234, 1234}, [2]int{first.HitPoints, first.MaxHitPoints})

	w.save(file, []byte("hitpoints = = 1"))
	w.pass(2)
	assert.Equal(t, 1234, first.MaxHitPoints)
	assert.Contains(t, w.Logged.String(), "line 1")

	w.Press(w.Settings.Keys.QuickSave)
	require.NoError(t, os.RemoveAll(filepath.Join(w.folder, "units")))
	require.ErrorContains(t, w.Resume(w.Menus.Saves.Quick()), "has changed", "the server has the new profile too")
}

func TestWatchShowsASavedSprite(t *testing.T) {
	w := newWorkshop(t)
	profiles := w.world.Profiles
	middle := func() []byte { return w.Frame().Row(w.Screen.Height() / 2) }
	before := string(middle())
	w.save("README.txt", nil)
	require.Equal(t, before, string(middle()))
	largest := w.stock("units/pics/pak/TitaHNSD.pak")
	for _, profile := range profiles {
		w.save(profile.Hull, largest)
	}
	assert.NotEqual(t, before, string(middle()))

	w.save(profiles[0].Hull, largest[:100])
	assert.Contains(t, w.Logged.String(), filepath.Base(profiles[0].Hull))
}

func TestWatchStartsAMapsScriptAnewUnlessItIsBroken(t *testing.T) {
	w := newWorkshop(t)
	before := len(w.world.Units)
	w.save("maps/Twin Bridges.lua", []byte(`function onTick(tick) if tick % 10 == 0 then netpanzer.spawnunit(0, "Manta", 20, 60) end end`))
	w.pass(10)
	w.save("maps/Twin Bridges.lua", []byte("\nfunction onTick("))
	w.pass(11) // a client hears of a unit a tick later
	assert.Len(t, w.world.Units, before+2)
	assert.Contains(t, w.Logged.String(), "maps/Twin Bridges.lua:2:")
}

func TestWatchStartsTheRoundAgainOnASavedMap(t *testing.T) {
	w := newWorkshop(t)
	w.save("maps/Twin Bridges.opt", regexp.MustCompile(`West Camp`).ReplaceAll(w.stock("maps/Twin Bridges.opt"), []byte("Renamed")))
	assert.Equal(t, "Renamed", w.awaitPlay().Client.World.Level.Outposts[0].Name)
}
