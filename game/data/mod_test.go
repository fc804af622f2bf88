package data_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
)

func TestAModDescribesItselfHoweverTheFileIsSaved(t *testing.T) {
	clean := "title = \"Rhinos\"\nauthor = \"Zoë\"\nbase = \"builtin\"\nunits = \"Rhino, Calf\"\nmaps = \"Two Fords\"\ngame.powerups = false\n"
	want := data.Mod{
		Title: "Rhinos", Author: "Zoë", Base: data.Builtin, Units: []string{"Rhino", "Calf"}, Maps: []string{"Two Fords"},
		Settings: []string{"game.powerups=false"},
	}
	for name, text := range map[string]string{
		"clean":       clean,
		"Notepad":     "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		"letter case": strings.NewReplacer("title", "Title", "builtin", "BuiltIn", "game.", "GAME.").Replace(clean),
		"loose list":  strings.Replace(clean, "Rhino, Calf", " Rhino,Calf, ", 1),
	} {
		mod, err := data.DecodeMod(strings.NewReader(text))
		require.NoError(t, err, name)
		assert.Equal(t, want, mod, name)
	}
}

func TestAFaultyDescriptionNamesItsFileAndLine(t *testing.T) {
	for text, cause := range map[string]string{
		"\ntitel = \"x\"":   `line 2: unknown key "titel"`,
		`base = "quake"`:    `line 1: base must be builtin`,
		`units = {"Rhino"}`: `a list is written "one, two"`,
		`title = "a\nb"`:    "title must be one line",
		`author = "` + strings.Repeat("x", 65) + `"`: "up to 64 characters",
	} {
		dir := tree{"MOD.CFG": text}.folder(t)
		_, err := data.Open(data.Options{Paths: []string{dir}, Bare: true})
		require.ErrorContains(t, err, filepath.Join(dir, "MOD.CFG"))
		require.ErrorContains(t, err, cause)
	}
}

func FuzzDecodeMod(f *testing.F) {
	f.Add("title = \"a\"\nbase = \"builtin\"\nunits = \"a, b\"\ngame.x = 1")
	f.Fuzz(func(t *testing.T, text string) {
		if mod, err := data.DecodeMod(strings.NewReader(text)); err == nil {
			assert.NotContains(t, mod.Title+mod.Author+mod.About, "\x1b")
		}
	})
}

func TestAGivenModChoosesItsBaseAndRefusesAnother(t *testing.T) {
	newUser(t, complete("real").folder(t))
	forBuiltin := filepath.Join(tree{"rhinos.zip": tree{"Rhinos/mod.cfg": `title = "Rhinos" base = "builtin"`}.zipped(t)}.folder(t), "rhinos.zip")
	set := open(t, data.Options{Paths: []string{forBuiltin}, Prefer: data.NetPanzer})
	assert.Equal(t, data.Builtin, set.Base())
	assert.Equal(t, "Rhinos", set.Mods()[0].Title)

	_, err := data.Open(data.Options{Paths: []string{forBuiltin, "netpanzer"}})
	require.EqualError(t, err, `the mod "Rhinos" is made for the builtin data, and the netpanzer data is in use`)

	forNetPanzer := tree{"mod.cfg": `base = "netpanzer"`}.folder(t)
	assert.Equal(t, data.NetPanzer, open(t, data.Options{Paths: []string{forNetPanzer}, Prefer: data.Builtin}).Base())
	t.Setenv("NETPANZER_DATADIR", t.TempDir())
	_, err = data.Open(data.Options{Paths: []string{forNetPanzer}})
	require.ErrorContains(t, err, "install the package netpanzer-data")
}

func TestInstalledModsAreUsedUnlessOffOrFaulty(t *testing.T) {
	_, own := newUser(t, t.TempDir())
	shelf := filepath.Join(own, "mods")
	tree{"folder/mod.cfg": "", "folder/maps/folder": "", "cut.zip": "PK", "builtin/maps/loose": ""}.writeTo(t, shelf)
	for name, description := range map[string]string{
		"on.zip": `base = "builtin"`, "Off.zip": "", "other.zip": `base = "netpanzer"`, "broken.zip": "title =",
		"builtin/inner.zip": "", "builtin/innerother.zip": `base = "netpanzer"`,
	} {
		tree{name: tree{"wrapper/mod.cfg": description, "wrapper/maps/" + filepath.Base(name): ""}.zipped(t)}.writeTo(t, shelf)
	}
	for _, name := range []string{"bare.zip", "builtin/old.zip", "builtin/oldoff.zip"} {
		tree{name: tree{"maps/" + filepath.Base(name): ""}.zipped(t)}.writeTo(t, shelf)
	}

	set := open(t, data.Options{Off: []string{"off.zip", "oldoff.zip"}})
	states := map[string]string{}
	for _, mod := range set.Mods() {
		_, err := set.Open("maps/" + mod.Name)
		assert.Equal(t, mod.InUse, !os.IsNotExist(err), mod.Name)
		switch assert.True(t, mod.Installed); {
		case mod.InUse:
			states[mod.Name] = "on"
		case mod.Fault == nil:
			states[mod.Name] = "off"
		default:
			states[mod.Name] = "faulty"
		}
	}
	assert.Equal(t, map[string]string{
		"folder": "on", "on.zip": "on", "inner.zip": "on", "old.zip": "on", "Off.zip": "off", "oldoff.zip": "off",
		"other.zip": "faulty", "innerother.zip": "faulty", "broken.zip": "faulty", "cut.zip": "faulty", "bare.zip": "faulty",
	}, states)
	assert.Empty(t, read(t, set, "maps/loose"))
}
