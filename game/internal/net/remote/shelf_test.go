package remote

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

func TestTheOldestReceivedMapMakesRoom(t *testing.T) {
	h := Holdings{Data: gametest.Builtin(t), Files: userdir.OnDisk(t.TempDir())}
	folder := h.Files.ReceivedMaps()
	for age := range mostReceived {
		file := folder.File(fmt.Sprint(age))
		require.NoError(t, file.WritePrivate(nil))
		require.NoError(t, os.Chtimes(file.String(), time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
	}
	level, err := h.Data.Level("Amber Fields")
	require.NoError(t, err)
	packed, err := mapcopy.Pack(level)
	require.NoError(t, err)
	_, err = h.Keep("../../escape", mapcopy.HashOf(level), packed)
	require.NoError(t, err)

	files, err := folder.Files()
	require.NoError(t, err)
	assert.Len(t, files, mostReceived)
	assert.NotContains(t, files, folder.File(fmt.Sprint(mostReceived-1)))
	assert.NotNil(t, h.Find("Another name", mapcopy.HashOf(level)))
}
