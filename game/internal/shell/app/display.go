package app

import (
	"image"
	"log/slog"

	"github.com/panzer8/panzer8/game/internal/settings"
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

func (d *display) remember() {
	video := d.config.Settings.Video
	d.wanted = displayMode{windowSize(video), video.Fullscreen}
	d.shown = displayMode{d.window.Size(), d.window.Fullscreen()}
}

func (d *display) follow() {
	video := &d.config.Settings.Video
	size, fullscreen := d.window.Size(), d.window.Fullscreen()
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
