package app

import (
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
)

// frameLoop is the game as package loop runs it: it carries input to the screens, and their pictures and sounds to the user.
// It is updated with every frame, since each screen keeps its own time.
type frameLoop struct {
	env     *kit.Env
	display *display
	audio   *audio
	camera  screenshots
	last    time.Time // when the screens last idled
}

func (l *frameLoop) Update(in *input.State) error {
	nodes := l.env.Nodes
	if needs := nodes.Needs(); !needs.Frames && needs.Poll == 0 {
		l.last = time.Now().Add(-unit.TickLength) // the time spent asleep is not passed on, or a paused game would leap
	}
	nodes.Resize(l.display.window.Buffer().Size())
	for _, event := range in.Events() {
		l.camera.watch(event)
		nodes.Handle(event)
	}
	if nodes.Done() {
		return loop.ErrQuit
	}
	now := time.Now()
	nodes.Idle(now.Sub(l.last))
	l.last = now
	l.display.follow(nodes.Needs())
	l.audio.follow(l.env.Settings.Sound)
	return nil
}

func (l *frameLoop) Draw(frame *loop.Frame) {
	frame.Palette = *l.env.Nodes.Draw(frame.Screen)
	l.camera.afterDraw(frame.Screen, &frame.Palette)
}

func (l *frameLoop) Patience() time.Duration {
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
