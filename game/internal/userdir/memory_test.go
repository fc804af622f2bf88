package userdir_test

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/userdir"
)

// mirror stands in for a browser's storage.
type mirror struct {
	files     map[string][]byte
	fault     error
	meanwhile func() // runs during an Append
}

func (m *mirror) Replace(old, path string, content []byte) error {
	if m.fault == nil {
		delete(m.files, old)
		m.files[path] = append([]byte{}, content...)
	}
	return m.fault
}

func (m *mirror) Append(path string, offset int, content []byte) error {
	if m.fault == nil {
		m.files[path] = append(m.files[path][:offset], content...)
	}
	if m.meanwhile != nil {
		m.meanwhile()
	}
	return m.fault
}

func (m *mirror) Remove(path string) error {
	if m.fault == nil {
		delete(m.files, path)
	}
	return m.fault
}

func (m *mirror) reload() userdir.Dir { return userdir.InMemory(maps.Clone(m.files), m) }

func textOf(t *testing.T, file userdir.File) string {
	t.Helper()
	opened, err := file.Open()
	require.NoError(t, err)
	defer opened.Close()
	text, err := io.ReadAll(opened)
	require.NoError(t, err)
	return string(text)
}

func TestFilesInMemorySurviveThroughTheirMirror(t *testing.T) {
	m := &mirror{files: map[string][]byte{}}
	replays := m.reload().Replays()
	recording, err := replays.File("a").Begin([]byte("head"))
	require.NoError(t, err)
	_, err = io.WriteString(recording, ", tail")
	require.NoError(t, err)
	assert.Equal(t, "head, tail", textOf(t, replays.File("a")))
	require.NoError(t, replays.File("a").MoveTo(replays.File("b")))
	require.NoError(t, replays.File("c").WritePrivate([]byte("c")))
	require.NoError(t, replays.File("c").Remove())
	require.ErrorIs(t, replays.File("c").Remove(), fs.ErrNotExist)

	files, err := m.reload().Replays().Files()
	require.NoError(t, err)
	require.Len(t, files, 1)
	assert.Equal(t, []string{"b", "head, tail"}, []string{files[0].Name(), textOf(t, files[0])})
}

func TestAFullMirrorLeavesAFileAsItWas(t *testing.T) {
	m := &mirror{files: map[string][]byte{}}
	saves := m.reload().Saves()
	recording, err := saves.File("a").Begin([]byte("old"))
	require.NoError(t, err)
	m.fault = errors.New("full")
	_, err = io.WriteString(recording, "er")
	require.ErrorIs(t, err, m.fault)
	require.ErrorIs(t, saves.File("a").WritePrivate([]byte("new")), m.fault)
	require.ErrorIs(t, saves.File("a").MoveTo(saves.File("b")), m.fault)
	require.ErrorIs(t, saves.File("a").Remove(), m.fault)
	assert.Equal(t, "old", textOf(t, saves.File("a")))
}

func TestASaveDoesNotWaitForARecordingsMirror(t *testing.T) {
	m := &mirror{files: map[string][]byte{}}
	dir := m.reload()
	recording, err := dir.Replays().File("a").Begin([]byte("head"))
	require.NoError(t, err)
	m.meanwhile = func() {
		assert.NoError(t, dir.Saves().File("b").WritePrivate([]byte("saved")))
		assert.NoError(t, dir.Replays().File("a").Remove())
	}
	_, err = io.WriteString(recording, "tail")
	require.NoError(t, err)
	assert.Equal(t, "saved", textOf(t, m.reload().Saves().File("b")))
	assert.False(t, dir.Replays().File("a").Exists(), "a removed recording does not come back")
}
