package uitest

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/palette"
)

// Data returns a data set that holds only the palette of Theme and the given pictures, by path.
func Data(tb testing.TB, pictures map[string]*gfx.Surface) *data.Set {
	tb.Helper()
	dir, colors := tb.TempDir(), Theme().Palette
	var file bytes.Buffer
	save := func(path string) {
		path = filepath.Join(dir, path)
		require.NoError(tb, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(tb, os.WriteFile(path, file.Bytes(), 0o644))
		file.Reset()
	}
	require.NoError(tb, colors.WriteACT(&file))
	save("wads/netp.act")
	for kind := range palette.Kinds { // spares each test generating them
		require.NoError(tb, palette.NewTBL(Theme().Tables.Table(kind), colors).Encode(&file))
		save("cache/colorfilters/netp/" + kind.String() + ".tbl")
	}
	for path, picture := range pictures {
		require.NoError(tb, bmp.Encode(&file, picture.Paletted(colors)))
		save(path)
	}
	set, err := data.OpenOnly(dir)
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, set.Close()) })
	return set
}
