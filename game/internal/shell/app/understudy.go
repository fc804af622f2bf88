package app

import (
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
)

// missedFrame is how long the understudy waits for a frame before it steps in.
const missedFrame = 3 * unit.TickLength

// understudy keeps a network game going while the main goroutine is stuck in a call of the window. On Windows it is for as
// long as the user drags the window or holds its menu open, and elsewhere while the display server does not answer.
//
// It only lets the screens idle, which touches neither the window nor its buffer.
type understudy struct {
	*frameLoop
	stage     sync.Mutex // held by whoever is at the screens
	cue       *time.Timer
	dismissed bool
	acted     bool // since the last frame, so the screen may be another than the one that is shown
}

func newUnderstudy(frames *frameLoop) *understudy {
	u := &understudy{frameLoop: frames}
	u.stage.Lock()
	defer u.stage.Unlock()
	u.cue = time.AfterFunc(missedFrame, u.stepIn)
	return u
}

func (u *understudy) Update(in *input.State) error {
	u.stage.Lock()
	defer u.stage.Unlock()
	defer u.standBy(missedFrame)
	u.acted = false
	return u.frameLoop.Update(in)
}

func (u *understudy) Draw(frame *loop.Frame) {
	u.stage.Lock()
	defer u.stage.Unlock()
	u.frameLoop.Draw(frame)
}

func (u *understudy) Patience() time.Duration {
	u.stage.Lock()
	defer u.stage.Unlock()
	if u.acted {
		return 0
	}
	return u.frameLoop.Patience()
}

// dismiss gives the screens back to the caller for good.
func (u *understudy) dismiss() {
	u.stage.Lock()
	defer u.stage.Unlock()
	u.dismissed = true
	u.cue.Stop()
}

func (u *understudy) stepIn() {
	u.stage.Lock()
	defer u.stage.Unlock()
	if u.dismissed || !u.env.Nodes.Needs().Live {
		return
	}
	now := time.Now()
	u.env.Nodes.Idle(now.Sub(u.last))
	u.last, u.acted = now, true
	u.standBy(unit.TickLength)
}

// standBy sets no timer for a skirmish or a menu, which can wait.
func (u *understudy) standBy(wait time.Duration) {
	if u.env.Nodes.Needs().Live {
		u.cue.Reset(wait)
	}
}
