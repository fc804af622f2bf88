package app

import (
	"image"
	"image/png"
	"io"
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

const noticeTime = 3 * time.Second

// screenshots saves the frame after its key was pressed, at most once a second, and says where.
type screenshots struct {
	env    *kit.Env
	files  userdir.Dir
	wanted bool
	taken  time.Time
	notice string
}

func (s *screenshots) watch(event input.Event) {
	key, isKey := event.(input.KeyEvent)
	typed := len(key.Key) == 1 && s.env.Nodes.Needs().Text
	if isKey && key.Pressed(s.env.Settings.Keys.Screenshot) && !typed && time.Since(s.taken) >= time.Second {
		s.wanted = true
	}
}

func (s *screenshots) afterDraw(screen *gfx.Surface, colors *palette.Palette) {
	if s.wanted {
		s.wanted, s.taken = false, time.Now()
		file := s.files.Screenshot(s.taken)
		if s.env.InBrowser() {
			file = userdir.Holding(file.Name(), nil) // nobody could get at it in the browser's storage
		}
		if err := s.save(file, screen.Paletted(colors)); err != nil {
			s.env.Log.Error("screenshot not saved", "error", err)
			s.notice = "Screenshot not saved: " + err.Error()
		} else {
			s.env.Log.Info("screenshot saved", "file", file.String())
			s.notice = "Saved " + file.String()
		}
	}
	if s.notice == "" || time.Since(s.taken) >= noticeTime {
		s.notice = ""
		return
	}
	theme := s.env.CurrentTheme()
	strip := ui.Rect(0, screen.Height()-ui.LineHeight, screen.Width(), ui.LineHeight)
	screen.FillRect(strip, theme.Colors.Black)
	theme.Write(screen, strip, s.notice, ui.Center, theme.Colors.White)
}

func (s *screenshots) save(file userdir.File, picture image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // the game stands still meanwhile
	err := file.Write(func(out io.Writer) error { return encoder.Encode(out, picture) })
	if err == nil && s.env.InBrowser() {
		s.env.Download(file)
	}
	return err
}
