package replay

import (
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/userdir"
)

func TestOnlyTheOldestAutomaticRecordingsAreDeleted(t *testing.T) {
	archive := Archive{userdir.OnDisk(t.TempDir()).Replays()}
	record := func(minute int) userdir.File {
		header := Header{Map: MapID{Name: "A/B"}, Date: time.Date(2030, 1, 1, 0, minute, 0, 0, time.UTC)}
		file, err := archive.create(header, 3, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		require.NoError(t, file.Close())
		entries, err := archive.List()
		require.NoError(t, err)
		return entries[0].File
	}
	kept, err := archive.Rename(record(1), "final")
	require.NoError(t, err)
	renamed := archive.automatic().File("2029-01-01_00-00-00_AB.p8r")
	require.NoError(t, record(2).MoveTo(renamed))
	record(3)
	want := []userdir.File{kept, renamed, record(4), record(5), record(5)}

	entries, err := archive.List()
	require.NoError(t, err)
	var got []userdir.File
	for _, entry := range entries {
		got = append(got, entry.File)
	}
	assert.ElementsMatch(t, want, got)

	for _, name := range []string{"final", "../out", " "} {
		_, err := archive.Rename(renamed, name)
		assert.Error(t, err, name)
	}
}

func TestRecordingsThatStartTogetherGetANameEach(t *testing.T) {
	const recordings = 24
	archive := Archive{userdir.OnDisk(t.TempDir()).Replays()}
	var all sync.WaitGroup
	for range recordings {
		all.Go(func() {
			file, err := archive.create(Header{Map: MapID{Name: "Yard"}}, 100, slog.New(slog.DiscardHandler))
			if assert.NoError(t, err) {
				assert.NoError(t, file.Close())
			}
		})
	}
	all.Wait()
	entries, err := archive.List()
	require.NoError(t, err)
	assert.Len(t, entries, recordings)
}
