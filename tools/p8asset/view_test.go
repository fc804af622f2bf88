package main

import (
	"image"
	"io"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/tools/p8asset/internal/viewer"
)

// viewBuiltin shows a file of the built-in set, after a conversion to the extension if there is one.
func viewBuiltin(t *testing.T, file, extension string) (*viewer.Viewer, *loop.Stepper) {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, file)
	require.Zero(t, run(t.Context(), []string{"--data", "builtin", "export", file, "-o", dir}, io.Discard, t.Output()))
	if extension != "" {
		require.Zero(t, run(t.Context(), []string{"--data", "builtin", "convert", path, "-o", path + extension}, io.Discard, t.Output()))
	}
	s := newSession(t.Context(), settings{Data: []string{"builtin"}}, io.Discard, io.Discard)
	t.Cleanup(s.close)
	v, err := (&viewCommand{File: path + extension}).open(s)
	require.NoError(t, err)
	stepper := loop.NewStepper(v, loop.Options{Size: image.Pt(640, 300)})
	stepper.Draw()
	return v, stepper
}

func tap(t *testing.T, stepper *loop.Stepper, key input.Key) {
	t.Helper()
	require.NoError(t, stepper.Step(1, input.KeyEvent{Key: key, Down: true}, input.KeyEvent{Key: key}))
}

func TestViewTellsWhatIsUnderThePointer(t *testing.T) {
	for file, want := range map[string]string{
		"wads/netp.act":            `^zoom 16 +at 8, 8: index 136, #`,
		"wads/summer12mb.tls":      `^zoom .+ at .+: index .+, tile \d+, \w+`,
		"maps/Twin Bridges.npm":    `^zoom 1/\d+ +at .+: index .+, tile \d+, \w+`,
		"units/profiles/Titan.upf": `frame +1 of 36 +at .+: index`,
	} {
		v, stepper := viewBuiltin(t, file, "")
		require.NoError(t, stepper.Step(1, input.MouseEvent{Pos: image.Pt(320, 128)}))
		assert.Regexp(t, want, v.Status(), file)
	}
}

func TestViewPlaysZoomsAndPans(t *testing.T) {
	v, stepper := viewBuiltin(t, "units/pics/pak/TitaHNSD.pak", ".gif")
	require.NoError(t, stepper.Step(viewer.Rate+1))
	assert.Contains(t, v.Status(), "frame 11 of 36")
	tap(t, stepper, input.KeyComma)
	require.NoError(t, stepper.Step(viewer.Rate))
	assert.Contains(t, v.Status(), "frame 10 of 36")
	assert.Positive(t, v.Patience())

	tap(t, stepper, "1")
	pointer := image.Pt(310, 120)
	require.NoError(t, stepper.Step(1, input.MouseEvent{Pos: pointer}))
	under := v.Status()[len("zoom 1"):]
	require.Contains(t, under, "index")
	require.NoError(t, stepper.Step(1, input.MouseEvent{Action: input.Scroll, Wheel: 2, Pos: pointer}))
	assert.Equal(t, "zoom 4"+under, v.Status(), "the wheel keeps what is under the pointer")
	shown, moved := stepper.Draw().Screen.At(pointer.X, pointer.Y), pointer.Add(image.Pt(40, -20))
	require.NoError(t, stepper.Step(1, input.MouseEvent{Action: input.Press, Button: input.ButtonLeft, Pos: pointer}, input.MouseEvent{Pos: moved}))
	assert.Equal(t, "zoom 4"+under, v.Status(), "and so does a drag")
	assert.Equal(t, shown, stepper.Draw().Screen.At(moved.X, moved.Y))

	tap(t, stepper, "G")
	assert.Contains(t, v.Status(), "in the game's colours")
	assert.ErrorIs(t, stepper.Step(1, input.KeyEvent{Key: input.KeyEsc, Down: true}), loop.ErrQuit)
}
