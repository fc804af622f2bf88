package menus

import (
	"context"
	"image"
	"io"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// Job prepares a screen on a goroutine of its own, so it must leave the Env's nodes and settings alone.
// It ends soon after ctx does, and reports each step that it begins.
type Job func(ctx context.Context, report func(step string, percent int)) (Loaded, error)

// Loaded is what a Job made.
type Loaded struct {
	Start  func() (node.Node, error) // runs on the main goroutine
	Closer io.Closer                 // closed unless Start succeeds; optional
}

// loading is the screen that shows a job's progress, and its failure.
type loading struct {
	*page
	abort    context.CancelFunc
	finished chan struct{}
	result   Loaded // these two belong to the job until finished is closed
	err      error
	button   *ui.Button
	failure  *ui.Label // has text once the failure is shown

	mutex   sync.Mutex
	steps   []string
	percent int
}

// Load starts the Loading screen for a job. Aborting it, or accepting its failure, calls back.
func (m *Menus) Load(title string, back func(), job Job) {
	ctx, abort := context.WithCancel(context.Background())
	l := &loading{page: m.newBarePage(pageBackdrop), abort: abort, finished: make(chan struct{})}
	box := ui.Rect(paperLeft+60, paperTop+40, kit.PaperWidth-120, 330)
	l.failure = &ui.Label{Rect: image.Rect(box.Min.X+16, box.Min.Y+190, box.Max.X-16, box.Max.Y-8), Color: m.MenuTheme.Colors.Yellow}
	l.View.Add(&ui.Canvas{Rect: box, Paint: func(dst *gfx.Surface, _ ui.State) { l.paint(dst, title) }}, l.failure)
	l.button = l.AddTabLeftOf(box.Max.Sub(image.Pt(kit.PaperMargin, 0)), "Abort", back)
	l.View.OnEsc = back
	go func() {
		defer close(l.finished)
		l.result, l.err = job(ctx, l.report)
	}()
	m.Nodes.Start(l)
}

func (l *loading) report(step string, percent int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.steps) == 0 || l.steps[len(l.steps)-1] != step {
		l.steps = append(l.steps, step)
	}
	l.percent = min(max(percent, 0), 100)
}

func (l *loading) Idle(time.Duration) {
	select {
	case <-l.finished:
		if l.failure.Text == "" {
			l.handOver()
		}
	default:
	}
}

func (l *loading) handOver() {
	var next node.Node
	if l.err == nil {
		next, l.err = l.result.Start()
	}
	if l.err != nil {
		l.Env.Log.Error("loading failed", "error", l.err)
		l.failure.Text, l.button.Text, l.View.OnEnter = kit.Sentence(l.err.Error()), "Back", l.button.OnClick
		return
	}
	l.result.Closer = nil
	l.Env.Nodes.Start(next)
}

func (l *loading) Needs() node.Needs {
	needs := l.page.Needs()
	if l.failure.Text == "" {
		needs.Poll, needs.Live = 20*time.Millisecond, true // what is loaded may be a network game
	}
	return needs
}

func (l *loading) Close() {
	l.abort()
	<-l.finished
	if l.result.Closer != nil {
		_ = l.result.Closer.Close() // nobody is left to tell
	}
}

func (l *loading) paint(dst *gfx.Surface, title string) {
	const margin, mostSteps = 16, 8
	l.mutex.Lock()
	defer l.mutex.Unlock()
	theme := l.Desktop.Theme
	colors := theme.Colors
	ui.Plate(dst, dst.Bounds(), kit.PaperMargin, colors.Black, colors.Gray128)

	line := ui.Rect(margin, margin, dst.Width()-2*margin, ui.LineHeight)
	theme.Write(dst, line, title, ui.Center, colors.White)
	bar := line.Add(image.Pt(0, 2*ui.LineHeight-4))
	dst.OutlineRect(bar, colors.Gray128)
	dst.FillRect(ui.Rect(bar.Min.X+2, bar.Min.Y+2, (bar.Dx()-4)*l.percent/100, bar.Dy()-4), colors.Red)
	for i, step := range l.steps[max(len(l.steps)-mostSteps, 0):] {
		theme.Write(dst, line.Add(image.Pt(0, (4+i)*ui.LineHeight)), step, ui.Left, colors.Gray192)
	}
}
