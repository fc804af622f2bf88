package main

import (
	"context"
	"image"
	"log/slog"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/screens"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/gfx/window"
)

// windowed is what the game needs to run in a window.
type windowed struct {
	Config  *settings.Config
	Files   userdir.Dir
	Log     *slog.Logger
	Version string
	Record  *replay.Series // the files that --record names; optional
	// Map, if set, is looked for before a window opens.
	Map string
	// OpenData is called again after the user has changed the setting data.set.
	OpenData func() (*data.Set, error)
	// First starts the first screen. Nil means the main menu.
	First func(*screens.Env) error
}

// runWindow runs the screens until the user leaves or ctx ends. Each part is closed, in reverse, however it ends.
func runWindow(ctx context.Context, game windowed) error {
	set, err := game.OpenData()
	if err != nil {
		return err
	}
	defer func() { _ = set.Close() }() // nothing was written to it
	if game.Map != "" {
		if _, err := set.MapInfo(game.Map); err != nil {
			return err
		}
	}

	video := game.Config.Settings.Video
	win, err := window.Open(window.Options{
		Title: "panzer8", Size: windowSize(video), MinSize: image.Pt(screens.MinWidth, screens.MinHeight),
		Scale: video.Scale, Fullscreen: video.Fullscreen, HidePointer: true,
	})
	if err != nil {
		return err
	}
	defer win.Close()
	defer wakeWhenDone(ctx, win)()

	display := newDisplay(win, game.Config, game.Log)
	defer display.close()

	for {
		again, err := runScreens(ctx, game, set, display)
		if err != nil || !again {
			return err
		}
		other, err := game.OpenData()
		if err != nil {
			return err
		}
		_ = set.Close()
		set = other
		game.First = func(env *screens.Env) error {
			env.ShowOptionsPage()
			return nil
		}
	}
}

// runScreens runs all that depends on the data set, and reports whether the user wants to go on with another.
func runScreens(ctx context.Context, game windowed, set *data.Set, display *display) (again bool, err error) {
	audio := &audio{mixer: sound.New(set, game.Log), log: game.Log}
	defer audio.close()

	env, err := screens.NewEnv(screens.Services{
		Data: set, Config: game.Config, Files: game.Files, Sound: audio.mixer, Clipboard: display.window, Log: game.Log, Version: game.Version,
		Record: game.Record, Online: true, LAN: master.LocalNetwork(),
	})
	if err != nil {
		return false, err
	}
	defer env.Nodes.Close()

	env.Nodes.Resize(display.window.Buffer().Size())
	if game.First == nil {
		env.ShowMain()
	} else if err := game.First(env); err != nil {
		return false, err
	}
	loop := frameLoop{env: env, window: display.window, display: display, audio: audio, camera: screenshots{env: env}}
	err = loop.run(ctx)
	return env.WantsOtherData() && ctx.Err() == nil, err
}

// wakeWhenDone ends the window's wait for input when ctx ends. Call the result before closing the window.
func wakeWhenDone(ctx context.Context, win *window.Window) (stop func()) {
	woken := make(chan struct{})
	cancel := context.AfterFunc(ctx, func() {
		win.Wake()
		close(woken)
	})
	return func() {
		if !cancel() {
			<-woken
		}
	}
}
