package app

import (
	"image"
	"log/slog"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/gfx/window"
)

// display keeps the window and its settings in step: the user can change either.
type display struct {
	window *window.Window
	config *settings.Config
	log    *slog.Logger

	wanted, shown displayMode // the settings and the window, as last seen
	resized       bool
}

type displayMode struct {
	size       image.Point
	fullscreen bool
}

func newDisplay(win *window.Window, config *settings.Config, log *slog.Logger) *display {
	d := &display{window: win, config: config, log: log}
	d.remember()
	return d
}

// windowSize returns the size that the settings ask for, raised to NetPanzer's least.
func windowSize(video settings.Video) image.Point {
	return image.Pt(max(video.Width, 800), max(video.Height, 600))
}

// battleView lets the buffer follow the window, so a battle has no bars at any scaling.
func battleView(video settings.Video) window.View {
	if video.Scaling == settings.ScaleWhole {
		return window.View{}
	}
	return window.View{Scaling: window.Fit}
}

// menuView enlarges the menu's picture alone, unless the scale has to be whole. In a wide window it has the fewest rows.
func menuView(video settings.Video, room image.Point) window.View {
	const mostRows = 600
	size := image.Pt(kit.MinWidth, min(max(kit.MinWidth*room.Y/room.X, kit.MinHeight), mostRows))
	switch video.Scaling {
	case settings.ScaleFit:
		return window.View{Size: size, Scaling: window.Fit}
	case settings.ScaleFill:
		return window.View{Size: size, Scaling: window.Stretch}
	}
	return window.View{}
}

func (d *display) remember() {
	video := d.config.Settings.Video
	d.wanted = displayMode{windowSize(video), video.Fullscreen}
	d.shown = displayMode{d.window.Size(), d.window.Fullscreen()}
}

// follow gives the window what the settings and the screens ask of it.
func (d *display) follow(needs node.Needs) {
	video := &d.config.Settings.Video
	size, fullscreen := d.window.Size(), d.window.Fullscreen()
	view := battleView(*video)
	if needs.Menu {
		view = menuView(*video, size)
	}
	d.window.SetView(view)
	d.window.SetTextInput(needs.Text)
	d.window.PinPointer(needs.PinPointer)
	d.window.SetScale(video.Scale)
	d.window.SetMaxRate(video.MaxFPS)
	switch {
	case video.Fullscreen != d.wanted.fullscreen:
		d.window.SetFullscreen(video.Fullscreen)
	case fullscreen != d.shown.fullscreen:
		d.report(d.config.Update(func(s *settings.Settings) { s.Video.Fullscreen = fullscreen }))
	}
	switch {
	case windowSize(*video) != d.wanted.size:
		d.window.SetSize(windowSize(*video))
	case size != d.shown.size && size != d.wanted.size && !fullscreen:
		video.Width, video.Height, d.resized = size.X, size.Y, true
	}
	d.remember()
}

// close saves the size that the user dragged the window to. Saving at once would write the file all through the drag.
func (d *display) close() {
	if !d.resized {
		return
	}
	width, _ := d.config.Settings.Lookup("video.width")
	height, _ := d.config.Settings.Lookup("video.height")
	d.report(d.config.Save(width, height))
}

func (d *display) report(err error) {
	if err != nil {
		d.log.Warn("the change holds for this run only", "error", err)
	}
}
