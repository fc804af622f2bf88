package main

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/shell/screens"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

const noticeTime = 3 * time.Second

// screenshots saves the frame after its key was pressed, at most once a second, and says where.
type screenshots struct {
	env    *screens.Env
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
		if path, err := saveScreenshot(screen.Paletted(colors), s.taken); err != nil {
			s.env.Log.Error("screenshot not saved", "error", err)
			s.notice = "Screenshot not saved: " + err.Error()
		} else {
			s.env.Log.Info("screenshot saved", "file", path)
			s.notice = "Saved " + path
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

func saveScreenshot(picture image.Image, at time.Time) (path string, err error) {
	dir, err := data.UserDir()
	if err != nil {
		return "", err
	}
	path = filepath.Join(dir, "screenshots", at.Format("2006-01-02_15-04-05")+".png")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // the game stands still meanwhile
	return path, errors.Join(encoder.Encode(file, picture), file.Close())
}
