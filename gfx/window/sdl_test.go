//go:build cgo

package window

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

func openInvisible(t *testing.T, options Options) (*Window, *sdlBackend) {
	t.Helper()
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	w, err := Open(options)
	require.NoError(t, err)
	t.Cleanup(w.Close)
	w.Events(0)
	return w, w.backend.(*sdlBackend)
}

// useTexture switches to the output of a graphics card, with SDL's own renderer in its place. That needs a fresh window.
func useTexture(t *testing.T, b *sdlBackend) *textureOutput {
	t.Helper()
	width, height := b.window.GetSize()
	require.NoError(t, b.window.Destroy())
	var err error
	b.window, err = sdl.CreateWindow("", 0, 0, width, height, 0)
	require.NoError(t, err)
	b.output, err = openTexture(b.window, sdl.RENDERER_SOFTWARE)
	require.NoError(t, err)
	return b.output.(*textureOutput)
}

func push(t *testing.T, events ...sdl.Event) {
	t.Helper()
	for _, event := range events {
		_, err := sdl.PushEvent(event)
		require.NoError(t, err)
	}
}

func keyDown(place sdl.Scancode, label sdl.Keycode, mods uint16) sdl.Event {
	return &sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: place, Sym: label, Mod: mods}}
}

func TestBothOutputsShowSharpPixelsInTheCurrentPalette(t *testing.T) {
	for _, name := range []string{"surface", "texture"} {
		t.Run(name, func(t *testing.T) {
			w, b := openInvisible(t, Options{Size: image.Pt(9, 4), Scale: 2, Output: Software})
			if name == "texture" {
				useTexture(t, b)
			}
			require.Equal(t, image.Pt(4, 2), w.Buffer().Size())
			w.Buffer().Set(1, 1, 7)
			require.NoError(t, w.Present(&palette.Palette{7: {R: 99}}))
			require.NoError(t, w.Present(&palette.Palette{7: {R: 10, G: 20, B: 30}}))

			shown, err := b.window.GetSurface()
			require.NoError(t, err)
			for x, want := range [][]byte{{0, 0, 0}, {0, 0, 0}, {30, 20, 10}, {30, 20, 10}, {0, 0, 0}} {
				assert.Equal(t, want, shown.Pixels()[3*int(shown.Pitch)+4*x:][:3], "x=%d", x)
			}
		})
	}
}

func TestAnUnchangedFrameSurvivesSmallChangesAndResizing(t *testing.T) {
	size, colors := image.Pt(600, 40), &palette.Palette{1: {B: 10}, 2: {B: 20}}
	w, b := openInvisible(t, Options{Size: size, Scale: 2, Output: Software})
	blueAt := func(x, y int) byte {
		shown, err := b.window.GetSurface()
		require.NoError(t, err)
		return shown.Pixels()[y*int(shown.Pitch)+4*x]
	}
	w.Buffer().Fill(1)
	require.NoError(t, w.Present(colors))
	w.Buffer().Set(200, 9, 2)
	require.NoError(t, w.Present(colors))
	assert.Equal(t, []byte{10, 20, 20, 10}, []byte{blueAt(399, 18), blueAt(400, 18), blueAt(401, 19), blueAt(401, 20)})

	w.SetSize(size.Mul(2))
	w.SetSize(size)
	w.Events(0)
	require.NoError(t, w.Present(colors))
	assert.Equal(t, []byte{10, 20}, []byte{blueAt(0, 0), blueAt(400, 18)})
}

func TestBufferFollowsWindowAndScale(t *testing.T) {
	w, _ := openInvisible(t, Options{})
	w.SetSize(image.Pt(1920, 1080))
	w.Events(0)
	assert.Equal(t, image.Pt(960, 540), w.Buffer().Size())
	w.SetScale(1)
	assert.Equal(t, image.Pt(1920, 1080), w.Buffer().Size())
	assert.NoError(t, w.Present(&palette.Palette{}))
}

func TestEventsArriveMappedAndInOrder(t *testing.T) {
	w, _ := openInvisible(t, Options{Scale: 2})
	push(t,
		keyDown(sdl.SCANCODE_LCTRL, sdl.K_LCTRL, sdl.KMOD_LCTRL),
		&sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: sdl.BUTTON_RIGHT, X: 100, Y: 5000},
		&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: -1},
		&sdl.QuitEvent{Type: sdl.QUIT},
	)
	assert.Equal(t, []input.Event{
		input.KeyEvent{Key: input.KeyCtrl, Down: true, Mods: input.ModCtrl},
		input.MouseEvent{Action: input.Press, Button: input.ButtonRight, Pos: image.Pt(50, 299), Mods: input.ModCtrl},
		input.MouseEvent{Action: input.Scroll, Wheel: -1, Pos: image.Pt(50, 299), Mods: input.ModCtrl},
		input.QuitEvent{},
	}, w.Events(0))
}

func TestAltEnterSwitchesFullscreenAndIsNotPassedOn(t *testing.T) {
	w, _ := openInvisible(t, Options{})
	for _, want := range []bool{true, false} {
		push(t, keyDown(sdl.SCANCODE_RETURN, sdl.K_RETURN, sdl.KMOD_LALT))
		assert.Empty(t, w.Events(0))
		assert.Equal(t, want, w.Fullscreen())
	}
}

func TestThePictureComesBackAfterTheCardIsReset(t *testing.T) {
	w, b := openInvisible(t, Options{Size: image.Pt(2, 2), Output: Software})
	output := useTexture(t, b)
	require.NoError(t, w.Present(&palette.Palette{{B: 1}}))

	// What a reset leaves of a texture takes pixels without complaint, and shows none.
	require.NoError(t, output.texture.SetColorMod(0, 0, 0))
	require.NoError(t, w.Present(&palette.Palette{{B: 2}}))
	require.Equal(t, []byte{0, 0}, blues(t, b, 0))

	event := struct {
		sdl.RenderEvent
		_ sdl.CEvent // SDL copies as many bytes as its largest event has
	}{RenderEvent: sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET}}
	push(t, &event.RenderEvent)
	w.Events(time.Hour)
	require.NoError(t, w.Present(&palette.Palette{{B: 2}}))
	assert.Equal(t, []byte{2, 2}, blues(t, b, 0))
}

func TestALostCardCostsAFrameAndNotTheGame(t *testing.T) {
	w, b := openInvisible(t, Options{Size: image.Pt(2, 2), Output: Software})
	output := useTexture(t, b)
	spoil := func() {
		var err error
		output.textureSize = w.Buffer().Size()
		output.texture, err = output.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STATIC, 2, 2) // cannot be locked
		require.NoError(t, err)
	}
	spoil()
	require.Error(t, w.Present(&palette.Palette{}), "a card that never worked")
	output.reset()
	require.NoError(t, w.Present(&palette.Palette{{B: 1}}))

	spoil()
	require.NoError(t, w.Present(&palette.Palette{{B: 2}}))
	require.NoError(t, w.Present(&palette.Palette{{B: 3}}))
	assert.Equal(t, []byte{3, 3}, blues(t, b, 0))
}

func TestWakeEndsTheWait(t *testing.T) {
	w, _ := openInvisible(t, Options{})
	woken := make(chan struct{})
	go func() {
		w.Wake()
		close(woken)
	}()
	assert.Empty(t, w.Events(time.Hour))
	<-woken
}

func TestClipboard(t *testing.T) {
	w, _ := openInvisible(t, Options{})
	w.SetClipboard("Größe")
	assert.Equal(t, "Größe", w.Clipboard())
}

func TestKeysOfOtherLayouts(t *testing.T) {
	assert.Equal(t, input.Key("6"), translateKey(sdl.Keysym{Scancode: sdl.SCANCODE_6, Sym: '-'}), "French top row")
	assert.Equal(t, input.Key("A"), translateKey(sdl.Keysym{Scancode: sdl.SCANCODE_Q, Sym: 'a'}), "French letter")
	assert.Equal(t, input.Key("S"), translateKey(sdl.Keysym{Scancode: sdl.SCANCODE_S, Sym: 'ы'}), "Russian letter")
	assert.Equal(t, input.Key("0"), translateKey(sdl.Keysym{Scancode: sdl.SCANCODE_KP_0, Sym: sdl.K_KP_0}))
	assert.Equal(t, input.Key("F12"), translateKey(sdl.Keysym{Scancode: sdl.SCANCODE_F12, Sym: sdl.K_F12}))
}

func TestMaxRateOnlyEverSlowsTheDisplaysRate(t *testing.T) {
	w, b := openInvisible(t, Options{Output: Software})
	b.rate = 60
	for limit, want := range map[int]time.Duration{0: 60, 1: 10, 50: 50, 144: 60} {
		w.SetMaxRate(limit)
		assert.Equal(t, time.Second/want, w.frameInterval(), "limit %d", limit)
	}
}

func TestBothOutputsCentreAFixedBufferWithAPaletteForEachLine(t *testing.T) {
	for _, texture := range []bool{false, true} {
		w, b := openInvisible(t, Options{Size: image.Pt(8, 6), View: View{Size: image.Pt(2, 2), Aspect: image.Pt(2, 3)}, Output: Software})
		if texture {
			useTexture(t, b)
		}
		w.Buffer().Set(1, 1, 1)
		require.NoError(t, w.PresentLines(palette.Lines{{{B: 1}}, {{B: 2}, {B: 3}}}))
		assert.Equal(t, []byte{0, 0, 1, 1, 1, 1, 0, 0}, blues(t, b, 2), "texture: %v", texture)
		assert.Equal(t, []byte{0, 0, 2, 2, 3, 3, 0, 0}, blues(t, b, 3), "texture: %v", texture)
	}
}

func TestOnePaletteAfterSeveralRepaintsEverything(t *testing.T) {
	w, b := openInvisible(t, Options{Size: image.Pt(2, 2), Output: Software})
	plain := &palette.Palette{{B: 1}}
	for _, lines := range []palette.Lines{{plain}, {plain}, {plain, {{B: 2}}}, {plain}} {
		require.NoError(t, w.PresentLines(lines))
	}
	assert.Equal(t, []byte{1, 1}, blues(t, b, 1))
}

func blues(t *testing.T, b *sdlBackend, y int) (row []byte) {
	t.Helper()
	shown, err := b.window.GetSurface()
	require.NoError(t, err)
	for x := range int(shown.W) {
		row = append(row, shown.Pixels()[y*int(shown.Pitch)+4*x])
	}
	return row
}

func TestAFrameOfAFadeAllocatesNothing(t *testing.T) {
	w, _ := openInvisible(t, Options{View: View{Size: image.Pt(32, 20)}, Gamepads: true, Output: Software})
	colors := new(palette.Palette)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		colors[0].R++
		w.Events(0)
		if err := w.Present(colors); err != nil {
			t.Error(err)
		}
	}))
}

func TestCmdIsAKeyAndAModifier(t *testing.T) {
	w, _ := openInvisible(t, Options{})
	push(t, keyDown(sdl.SCANCODE_RGUI, sdl.K_RGUI, sdl.KMOD_RGUI))
	assert.Equal(t, []input.Event{input.KeyEvent{Key: input.KeySuper, Down: true, Mods: input.ModSuper}}, w.Events(0))
}

func TestANewViewReportsWhereThePointerIsInIt(t *testing.T) {
	w, _ := openInvisible(t, Options{})
	push(t, &sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: 400, Y: 150})
	w.Events(0)
	w.SetView(View{Size: image.Pt(80, 40), Scaling: Stretch})
	assert.Equal(t, []input.Event{input.MouseEvent{Action: input.Move, Pos: image.Pt(40, 10)}}, w.Events(time.Hour))
	assert.Empty(t, w.Events(0))
}
