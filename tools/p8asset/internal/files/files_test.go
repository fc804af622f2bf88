package files

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFailedWriteLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	var writer Writer
	failing := Output{"new/deep/b", func(io.Writer) error { return errors.New("out of ink") }}
	require.EqualError(t, writer.Write(t.Context(), Holding("new/a", []byte("a")), failing), "new/deep/b: out of ink")
	writer.Close()

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, new(Writer).Write(interrupted, Holding("new/a", []byte("a"))), context.Canceled)

	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestAZipThatExpandsTooFarIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, new(Writer).Write(t.Context(), Output{"bomb.zip", func(w io.Writer) error {
		archive := zip.NewWriter(w)
		_, err := archive.CreateRaw(&zip.FileHeader{Name: "a.pak", Method: zip.Deflate, UncompressedSize64: MaxZipContent + 1})
		return errors.Join(err, archive.Close())
	}}))
	_, err := List("bomb.zip", ".pak")
	assert.EqualError(t, err, "bomb.zip: the zip expands to more than 1024 MiB, which is the limit")
}

type listingCounter struct {
	fstest.MapFS
	listings int
}

func (c *listingCounter) ReadDir(name string) ([]fs.DirEntry, error) {
	c.listings++
	return c.MapFS.ReadDir(name)
}

func TestAFolderIsListedOnceForAllOtherSpellings(t *testing.T) {
	folder := &listingCounter{MapFS: fstest.MapFS{}}
	for i := range 20 {
		folder.MapFS[fmt.Sprintf("Art/TANK_%d.BMP", i)] = &fstest.MapFile{}
	}
	def := In(folder, "tank.def")
	for i := range 20 {
		assert.True(t, def.Sibling(fmt.Sprintf(`art\tank_%d.bmp`, i)).Exists())
	}
	assert.Equal(t, 2, folder.listings)
}
