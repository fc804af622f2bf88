package data_test

import (
	"archive/zip"
	"bytes"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
)

// zipOf returns the path of a zip whose entries hold their own names. One that ends in a backslash is a folder.
func zipOf(t *testing.T, names ...string) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range names {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
		require.NoError(t, err)
		if name[len(name)-1] != '\\' {
			_, err = entry.Write([]byte(name))
			require.NoError(t, err)
		}
	}
	require.NoError(t, archive.Close())
	return filepath.Join(tree{"mod.zip": file.String()}.folder(t), "mod.zip")
}

func TestNamesAreFoundHoweverASystemWritesThem(t *testing.T) {
	const composed, decomposed = "K\u00F6ln", "Ko\u0308ln"
	for name, mod := range map[string]string{
		"code page 437":     zipOf(t, "maps/K\x94ln.npm"),
		"backslashes":       zipOf(t, `mod\`, `mod\maps\`, `mod\maps\`+composed+".npm"),
		"decomposed":        zipOf(t, "maps/"+decomposed+".npm"),
		"twice":             zipOf(t, "maps/"+decomposed+".npm", `maps\`+composed+".npm"),
		"decomposed folder": tree{"maps/" + decomposed + ".npm": "a", "maps/" + composed + ".NPM": "b"}.folder(t),
	} {
		set, err := data.OpenOnly(mod)
		require.NoError(t, err, name)
		assert.Equal(t, []string{composed}, set.MapNames(), name)
		for _, spelling := range []string{composed, decomposed, "K\u00D6LN"} {
			assert.NotEmpty(t, read(t, set, "maps/"+spelling+".npm"), name)
			_, err := set.MapInfo(spelling)
			require.ErrorContains(t, err, "cut short", "%s: the map is found, although it is none", name)
		}
		require.NoError(t, set.Close())
	}
}

func TestAProfileWarnsOfWhatTheGameIgnores(t *testing.T) {
	set, dir := overBuiltin(t, tree{"units/profiles/Odd.upf": "hitpoint = 5\nWeapon = 'LASER'"})
	file := filepath.Join(dir, "units/profiles/Odd.upf")
	assert.Equal(t, []string{
		file + ": line 1: the game knows no key hitpoint", file + ": line 2: the game knows no weapon LASER, and takes BULLET",
	}, set.ProfileWarnings("odd"))
	assert.Empty(t, set.ProfileWarnings("Titan"))
}
