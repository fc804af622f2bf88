package app

import (
	"context"
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/window"
)

// frameLoop carries input to the screens, and their pictures and sounds to the user.
type frameLoop struct {
	env     *kit.Env
	window  *window.Window
	display *display
	audio   *audio
	camera  screenshots
	last    time.Time // when the screens last idled
}

func (l *frameLoop) run(ctx context.Context) error {
	l.last = time.Now()
	for !l.env.Nodes.Done() && ctx.Err() == nil {
		l.idle()
		l.followScreens()
		if err := l.draw(); err != nil {
			return err
		}
		l.audio.follow(l.env.Settings.Sound)
		l.window.AwaitFrame()
		l.readInput()
	}
	return nil
}

func (l *frameLoop) idle() {
	now := time.Now()
	l.env.Nodes.Idle(now.Sub(l.last))
	l.last = now
}

// followScreens gives the window what the settings and the screens ask of it.
func (l *frameLoop) followScreens() {
	l.display.follow()
	needs := l.env.Nodes.Needs()
	l.window.SetTextInput(needs.Text)
	l.window.PinPointer(needs.PinPointer)
}

func (l *frameLoop) draw() error {
	screen := l.window.Buffer()
	colors := l.env.Nodes.Draw(screen)
	l.camera.afterDraw(screen, colors)
	return l.window.Present(colors)
}

func (l *frameLoop) readInput() {
	events := l.window.Events(l.patience())
	if needs := l.env.Nodes.Needs(); !needs.Frames && needs.Poll == 0 {
		l.last = time.Now().Add(-unit.TickLength) // the time spent asleep is not passed on, or a paused game would leap
	}
	l.env.Nodes.Resize(l.window.Buffer().Size())
	for _, event := range events {
		l.camera.watch(event)
		l.env.Nodes.Handle(event)
	}
}

// patience returns how long the loop may sleep for want of input.
func (l *frameLoop) patience() time.Duration {
	needs := l.env.Nodes.Needs()
	switch {
	case needs.Frames || l.env.Nodes.Done():
		return 0
	case needs.Poll > 0:
		return needs.Poll
	case l.camera.notice != "":
		return noticeTime
	}
	return time.Hour
}
