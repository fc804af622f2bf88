// Package app is the program around the screens: the window, the speaker, the frame loop, and the [Navigator] that leads from
// one screen to the next.
package app

import (
	"context"
	"errors"
	"image"
	"log/slog"
	"net/netip"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/gfx/window"
)

// Options is what the game needs to run in a window.
type Options struct {
	Config  *settings.Config
	Files   userdir.Dir
	Log     *slog.Logger
	Version string
	Record  *replay.Series   // the files that --record names; optional
	Online  bool             // offers the pages and commands that use the network
	LAN     []netip.AddrPort // where to look for servers nearby
	// Check, if set, looks for what First needs before a window opens.
	Check func(*data.Set) error
	// OpenData is called again after the user has changed the settings data.set or data.modsoff.
	OpenData func() (*data.Set, error)
	// ApplyMods lays the settings of a set's mods over the config, before the set comes into use. Optional.
	ApplyMods func([]data.Mod) error
	// Watch lets a skirmish take in the files that are saved in the data's folders.
	Watch bool
	// First starts the first screen. Nil means the main menu.
	First func(*Navigator) error
	// Browser is nil on a desktop.
	Browser kit.Browser

	mods *droppedMods
}

// Run runs the screens until the user leaves or ctx ends. However it ends, it closes what it opened, last first.
func Run(ctx context.Context, options Options) error {
	options.mods = &droppedMods{beneath: options.OpenData}
	set, err := options.openData()
	if err != nil {
		return err
	}
	defer func() { _ = set.Close() }() // nothing was written to it
	if options.Check != nil {
		if err := options.Check(set); err != nil {
			return err
		}
	}

	video := options.Config.Settings.Video
	win, err := window.Open(window.Options{
		Title: "panzer8", Size: windowSize(video), MinSize: image.Pt(kit.MinWidth, kit.MinHeight),
		Scale: video.Scale, Fullscreen: video.Fullscreen, HidePointer: true, View: battleView(video),
	})
	if err != nil {
		return err
	}
	defer win.Close()

	display := newDisplay(win, options.Config, options.Log)
	defer display.close()

	for {
		show, err := runScreens(ctx, options, set, display)
		if err != nil || show == nil || ctx.Err() != nil {
			return err
		}
		other, fault := options.openData()
		if fault == nil {
			_ = set.Close()
			set = other
		}
		options.First = func(n *Navigator) error {
			if show(n.Menus); fault != nil {
				n.Menus.ShowProblem("The data stays as it was", fault.Error())
			}
			return nil
		}
	}
}

func (o Options) openData() (*data.Set, error) {
	set, err := o.mods.openData()
	if err == nil && o.ApplyMods != nil {
		if err := o.ApplyMods(set.Mods()); err != nil {
			return nil, errors.Join(err, set.Close())
		}
	}
	return set, err
}

// runScreens runs all that depends on the data set. If the user wants to go on with another, it returns what to show then.
func runScreens(ctx context.Context, options Options, set *data.Set, display *display) (show func(*menus.Menus), err error) {
	audio := &audio{mixer: sound.New(set, options.Log), log: options.Log}
	defer audio.close()

	env, err := kit.NewEnv(kit.Services{
		Data: set, Config: options.Config, Sound: audio.mixer, Clipboard: display.window, Browser: options.Browser, Log: options.Log,
	})
	if err != nil {
		return nil, err
	}
	defer env.Close()

	env.Nodes.Resize(display.window.Buffer().Size())
	navigator := newNavigator(env, options)
	defer navigator.Close()
	if options.First == nil {
		navigator.Menus.ShowMain()
	} else if err := options.First(navigator); err != nil {
		return nil, err
	}
	game := &frameLoop{
		env: env, navigator: navigator, display: display, audio: audio, camera: screenshots{env: env, files: options.Files}, last: time.Now(),
	}
	covered := newUnderstudy(game)
	err = loop.RunIn(ctx, display.window, covered, loop.Options{Rate: loop.EveryFrame})
	covered.dismiss()
	return navigator.onOtherData, err
}
