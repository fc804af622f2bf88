package replay

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyTheOldestAutomaticRecordingsAreDeleted(t *testing.T) {
	archive := Archive(t.TempDir())
	record := func(minute int) string {
		header := Header{Map: MapID{Name: "A/B"}, Date: time.Date(2030, 1, 1, 0, minute, 0, 0, time.UTC)}
		file, err := archive.create(header, 3, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		require.NoError(t, file.Close())
		return file.Name()
	}
	kept, err := archive.Rename(record(1), "final")
	require.NoError(t, err)
	renamed := filepath.Join(archive.automaticDir(), "2029-01-01_00-00-00_AB.p8r")
	require.NoError(t, os.Rename(record(2), renamed))
	record(3)
	want := []string{kept, renamed, record(4), record(5), record(5)}

	entries, err := archive.List()
	require.NoError(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Path)
	}
	assert.ElementsMatch(t, want, got)

	for _, name := range []string{"final", "../out", " "} {
		_, err := archive.Rename(renamed, name)
		assert.Error(t, err, name)
	}
}
