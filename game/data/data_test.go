package data_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/palette"
)

// tree is files by path.
type tree map[string]string

func complete(marker string) tree {
	return tree{"wads/netp.act": marker, "wads/any.tls": marker}
}

func (files tree) writeTo(t *testing.T, dir string) string {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o666))
	}
	return dir
}

func (files tree) folder(t *testing.T) string {
	t.Helper()
	return files.writeTo(t, t.TempDir())
}

func (files tree) zipped(t *testing.T) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	require.NoError(t, archive.AddFS(os.DirFS(files.folder(t))))
	require.NoError(t, archive.Close())
	return file.String()
}

// newUser gives the test an empty home, and NetPanzer's data only in the given folder. It returns the home and the user folder.
func newUser(t *testing.T, installed string) (home, own string) {
	t.Helper()
	home = t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("NETPANZER_DATADIR", installed)
	own, err := data.UserDir()
	require.NoError(t, err)
	return home, own
}

func open(t *testing.T, options data.Options) *data.Set {
	t.Helper()
	set, err := data.Open(options)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, set.Close()) })
	return set
}

// overBuiltin returns a mod over the built-in data, and the mod's folder.
func overBuiltin(t *testing.T, mod tree) (*data.Set, string) {
	t.Helper()
	dir := mod.folder(t)
	return open(t, data.Options{Paths: []string{dir, "builtin"}, Bare: true}), dir
}

func read(t *testing.T, fsys fs.FS, name string) string {
	t.Helper()
	content, err := fs.ReadFile(fsys, name)
	require.NoError(t, err)
	return string(content)
}

func TestFirstHitWins(t *testing.T) {
	// The nth layer has the files 0 to n, so file n must come from there.
	layer := func(n byte) tree {
		files := tree{}
		for i := range n + 1 {
			files["maps/"+string('0'+i)] = string('0' + n)
		}
		return files
	}
	home, own := newUser(t, layer(6).writeTo(t, complete("").folder(t)))
	given := layer(0).folder(t)
	tree{"b.ZIP": layer(1).zipped(t), "a.zip": layer(2).zipped(t)}.writeTo(t, given)
	layer(3).writeTo(t, filepath.Join(own, "mods", "netpanzer"))
	layer(4).writeTo(t, filepath.Join(home, ".netpanzer"))
	tree{".netpanzer/more.zip": layer(5).zipped(t)}.writeTo(t, home)

	set := open(t, data.Options{Paths: []string{given}})
	for _, n := range "0123456" {
		assert.Equal(t, string(n), read(t, set, "maps/"+string(n)))
	}
	require.NoError(t, fstest.TestFS(set, "maps/0", "maps/6", "wads/netp.act"))

	assert.Equal(t, "6", read(t, open(t, data.Options{Bare: true}), "maps/0"))
	_, err := fs.Stat(open(t, data.Options{Paths: []string{"builtin"}}), "maps/0")
	assert.ErrorIs(t, err, fs.ErrNotExist, "mods for NetPanzer's data do not lie over the built-in set")
}

func TestChoiceOfBase(t *testing.T) {
	newUser(t, complete("installed").folder(t))
	custom := complete("custom").folder(t)
	assert.Equal(t, data.NetPanzer, open(t, data.Options{}).Base())
	assert.Equal(t, data.Builtin, open(t, data.Options{Prefer: data.Builtin}).Base())
	assert.Equal(t, data.NetPanzer, open(t, data.Options{Prefer: data.Builtin, Paths: []string{"netpanzer"}}).Base())
	own := open(t, data.Options{Prefer: data.Builtin, Paths: []string{custom}})
	assert.Equal(t, data.Custom, own.Base())
	assert.Equal(t, []string{custom}, own.Sources())

	nowhere := t.TempDir()
	newUser(t, nowhere)
	assert.Equal(t, data.Builtin, open(t, data.Options{Prefer: data.NetPanzer}).Base())
	for want, paths := range map[string][]string{
		"NetPanzer's data is not in " + nowhere: {"netpanzer"},
		"cannot be mixed":                       {"builtin", "netpanzer"},
		"gone: no such folder or zip":           {"gone"},
		"bad.zip: not a zip file":               {tree{"bad.zip": "half a download"}.folder(t)},
		"holds none of the folders":             {tree{"My Mod/maps/Zed.npm": ""}.folder(t)},
	} {
		_, err := data.Open(data.Options{Paths: paths})
		assert.ErrorContains(t, err, want)
	}
}

func TestModsAsPeopleZipThem(t *testing.T) {
	base := gametest.Builtin(t)
	stock := "maps/" + base.MapNames()[0]
	set, _ := overBuiltin(t, tree{"mod.zip": tree{
		"My Mod/Maps/Zed.NPM": read(t, base, stock+".npm"), "My Mod/Maps/ZED.opt": read(t, base, stock+".opt"),
		"My Mod/Maps/zed.spn": read(t, base, stock+".spn"), "My Mod/Maps/._Zed.npm": "", "__MACOSX/x": "", "README.txt": "",
	}.zipped(t)})
	assert.Equal(t, append(base.MapNames(), "Zed"), set.MapNames())
	level, err := set.Level("zED")
	require.NoError(t, err)
	assert.Equal(t, "Zed", level.Name)

	twice, _ := overBuiltin(t, tree{"mod.zip": tree{"mod-1.0/My Mod/maps/Deep.npm": ""}.zipped(t)})
	assert.Contains(t, twice.MapNames(), "Deep")
}

func TestLayoutOfNetPanzer09(t *testing.T) {
	base := gametest.Builtin(t)
	set := open(t, data.Options{Paths: []string{tree{
		"wads/netp.act": read(t, base, "wads/netp.act"),
		"wads/summer12mb/SummerDay/summer12mb.tls": read(t, base, "wads/summer12mb.tls"),
		"units/pics/pak/original/Hull.pak":         read(t, base, "powerups/Bolt.pak"),
		"units/profiles/New.upf":                   `bodysprite = "Hull.pak"`,
	}.folder(t)}})
	assert.Equal(t, data.Custom, set.Base())
	profile, err := set.Profile("new")
	require.NoError(t, err)
	_, err = set.Sprite(profile.Hull)
	require.NoError(t, err)
	_, err = set.Tileset("summer12mb.tls")
	require.NoError(t, err)
}

func errorOf[T any](_ T, err error) error { return err }

func TestErrorsNameTheFileAndTheFault(t *testing.T) {
	stock := gametest.Builtin(t).MapNames()[0]
	set, dir := overBuiltin(t, tree{
		"cut.pak": "\x01\x00", "cut.bmp": "BM", "maps/Cut.npm": "", "wads/cut.tls": "", "sound/cut.wav": "RIFF", "huge.pak": "",
		"units/profiles/Blank.upf": "",
		"units/profiles/Slow.upf":  "speed_rate = 0", "maps/" + stock + ".spn": "SpawnCount: 0", "cache/colorfilters/netp/2080.tbl": "cut",
	})
	require.NoError(t, os.Truncate(filepath.Join(dir, "huge.pak"), data.MaxFileSize+1))
	for want, err := range map[string]error{
		dir + "/cut.pak: ": errorOf(set.Sprite("cut.pak")),
		dir + "/cut.bmp: invalid BMP: the file is cut":    errorOf(set.Picture("cut.bmp")),
		dir + "/maps/Cut.npm: the file is cut short":      errorOf(set.MapInfo("Cut")),
		dir + "/wads/cut.tls: the file is cut short":      errorOf(set.Tileset("cut.tls")),
		dir + "/sound/cut.wav: the file is cut short":     errorOf(set.Sound("sound/cut.wav")),
		dir + "/huge.pak: larger than 80 MiB":             errorOf(set.Sprite("huge.pak")),
		dir + "/units/profiles/Slow.upf: speed_rate is 0": errorOf(set.Profile("Slow")),
		stock + ".spn: the map has no spawn point":        errorOf(set.Level(stock)),
		"Blank.upf: the profile is empty":                 errorOf(set.Profile("Blank")),
		"2080.tbl":                                        errorOf(set.GameColors()),
		"gone.pak: not found in " + dir + ", builtin":     errorOf(set.Sprite("gone.pak")),
		"gone/*.pak: not found":                           errorOf(set.Sprites("gone")),
		`"../secret.pak": not a path inside the data`:     errorOf(set.Sprite("../secret.pak")),
		`unknown map "Atlantis"; the maps are: ` + stock:  errorOf(set.Level("Atlantis")),
	} {
		require.ErrorContains(t, err, want)
	}
	assert.ErrorIs(t, errorOf(set.Level("Atlantis")), fs.ErrNotExist)
}

func TestTablesOfAnotherPaletteAreGeneratedAfresh(t *testing.T) {
	p, err := gametest.Builtin(t).Palette()
	require.NoError(t, err)
	blank := func(madeFor *palette.Palette) string {
		var file bytes.Buffer
		require.NoError(t, palette.NewTBL(&palette.Table{}, madeFor).Encode(&file))
		return file.String()
	}
	set, _ := overBuiltin(t, tree{
		"cache/colorfilters/netp/2080.tbl": blank(p),
		"cache/colorfilters/netp/4060.tbl": blank(&palette.Palette{}),
	})
	game, err := set.GameColors()
	require.NoError(t, err)
	assert.Equal(t, &palette.Table{}, game.Tables.Mix2080)
	assert.Equal(t, p.Table(palette.Mix4060), game.Tables.Mix4060)

	menu, err := set.MenuColors()
	require.NoError(t, err)
	assert.NotEqual(t, game.Palette, menu.Palette, "the built-in menus have a palette of their own")
}

func TestFlagsOfAnyFlavourAndSize(t *testing.T) {
	// One white pixel, in 24 bits with an OS/2 header.
	const white = "BM\x00\x00\x00\x00\x00\x00\x00\x00\x1A\x00\x00\x00" +
		"\x0C\x00\x00\x00\x01\x00\x01\x00\x01\x00\x18\x00" + "\xFF\xFF\xFF\x00"
	set, _ := overBuiltin(t, tree{"pics/flags/truce.BMP": white})
	assert.Contains(t, set.FlagNames(), "truce")
	flag, err := set.Flag("truce")
	require.NoError(t, err)
	p, err := set.Palette()
	require.NoError(t, err)
	assert.Equal(t, 14, flag.Height())
	assert.Equal(t, bytes.Repeat([]byte{p.Nearest(palette.RGB{R: 255, G: 255, B: 255})}, 20), flag.Row(13))
}

// BenchmarkLoadLargestMap is all the loading that a battle on NetPanzer's 800 x 800 map waits for, effects aside.
func BenchmarkLoadLargestMap(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		set := gametest.NetPanzer(b)
		require.NoError(b, errorOf(set.GameColors()))
		require.NoError(b, errorOf(set.Level("Open War")))
		require.NoError(b, errorOf(set.Sprites("units/pics/pak")))
	}
}
