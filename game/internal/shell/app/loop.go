package app

import (
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/shell/playback"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
)

// frameLoop is the game as package loop runs it: it carries input to the screens, and their pictures and sounds to the user.
// It is updated with every frame, since each screen keeps its own time.
type frameLoop struct {
	env       *kit.Env
	navigator *Navigator
	display   *display
	audio     *audio
	camera    screenshots
	last      time.Time // when the screens last idled
	hidden    bool      // in a browser's tab that is out of sight
}

func (l *frameLoop) Update(in *input.State) error {
	nodes := l.env.Nodes
	if needs := nodes.Needs(); !needs.Frames && needs.Poll == 0 {
		l.last = time.Now().Add(-unit.TickLength) // the time spent asleep is not passed on, or a paused game would leap
	}
	nodes.Resize(l.display.window.Buffer().Size())
	for _, event := range in.Events() {
		l.camera.watch(event)
		l.handle(event)
	}
	if nodes.Done() {
		return loop.ErrQuit
	}
	now := time.Now()
	l.navigator.takeSavedFiles(now)
	if !l.standsStill() {
		nodes.Idle(now.Sub(l.last))
	}
	l.last = now
	l.display.follow(nodes.Needs())
	l.audio.follow(l.env.Settings.Sound)
	return nil
}

func (l *frameLoop) handle(event input.Event) {
	switch event := event.(type) {
	case input.DropEvent:
		l.navigator.OpenDropped(event)
	case input.HiddenEvent:
		if l.standsStill() {
			l.last = time.Now()
		}
		if l.hidden = event.Hidden; l.hidden {
			l.navigator.Close() // a tab is closed or reloaded without further notice
		}
	default:
		l.env.Nodes.Handle(event)
	}
}

// standsStill reports whether the screen is hidden, and is one that nobody else waits for.
func (l *frameLoop) standsStill() bool {
	switch screen := l.env.Nodes.Current().(type) {
	case *play.Screen:
		return l.hidden && screen.Session.Solo
	case *playback.Screen:
		return l.hidden
	}
	return false
}

func (l *frameLoop) Draw(frame *loop.Frame) {
	frame.Palette = *l.env.Nodes.Draw(frame.Screen)
	l.camera.afterDraw(frame.Screen, &frame.Palette)
	if l.env.InBrowser() {
		l.env.Browser.Shown()
	}
}

func (l *frameLoop) Patience() time.Duration {
	needs := l.env.Nodes.Needs()
	switch {
	case l.standsStill():
	case needs.Frames || l.env.Nodes.Done():
		return 0
	case needs.Poll > 0:
		return needs.Poll
	case l.camera.notice != "":
		return noticeTime
	}
	return time.Hour
}
