package playback

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/chart"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	barLeft        = 164 // leaves room for the minimap
	barHeight      = 50
	barMargin      = 6
	barButtonTop   = 28
	barButtonSize  = 18
	timelineHeight = 22
)

// bar is the timeline and the buttons along the bottom of a playback.
type bar struct {
	playback *Screen
	desktop  ui.Desktop
	view     *ui.View

	timeline            ui.Canvas
	pause, camera, menu *ui.Button
	scrubbing           bool
	wanted              *unit.Tick // where the user has dragged to; one seek a frame is enough
}

func (p *Screen) newBar() *bar {
	b := &bar{playback: p, desktop: ui.Desktop{Theme: p.env.Theme}}
	b.view = b.desktop.Add(&ui.View{Name: "playback bar", Framed: true, Place: b.place})
	b.timeline = ui.Canvas{Paint: b.paintTimeline, OnMouse: b.scrub}
	b.view.Add(&b.timeline)

	x := barMargin
	next := func(width int) image.Rectangle {
		x += width + 2
		return ui.Rect(x-width-2, barButtonTop, width, barButtonSize)
	}
	b.pause = &ui.Button{Rect: next(56), Text: "Pause", OnClick: p.togglePause}
	b.camera, b.menu = &ui.Button{OnClick: p.camera.cycle}, &ui.Button{Text: "Menu", OnClick: p.showMenu}
	b.view.Add(b.pause,
		&ui.Button{Rect: next(48), Text: "Step", Repeat: true, OnClick: p.stepForward},
		&ui.Button{Rect: next(20), Text: "-", OnClick: func() { p.changeSpeed(-1) }},
		&ui.Label{Rect: next(32), Value: p.tempo.Factor, Align: ui.Center},
		&ui.Button{Rect: next(20), Text: "+", OnClick: func() { p.changeSpeed(1) }},
		&ui.Label{Rect: next(156), Value: func() string { return replay.Clock(p.now()) + " / " + replay.Clock(p.replay.End) }, Align: ui.Center},
		b.camera, b.menu)
	b.view.Show()
	b.desktop.Resize(p.env.Nodes.Size())
	return b
}

// place stretches the bar to the screen's right edge.
func (b *bar) place(screen image.Point) image.Rectangle {
	const menuWidth, cameraWidth = 52, 208
	area := image.Rect(barLeft, screen.Y-barHeight, screen.X, screen.Y)
	right := area.Dx() - barMargin
	b.timeline.Rect = image.Rect(barMargin, 3, right, 3+timelineHeight)
	if b.menu != nil {
		b.menu.Rect = ui.Rect(right-menuWidth, barButtonTop, menuWidth, barButtonSize)
		b.camera.Rect = ui.Rect(b.menu.Rect.Min.X-2-cameraWidth, barButtonTop, cameraWidth, barButtonSize)
	}
	return area
}

func (b *bar) idle(elapsed time.Duration) {
	p := b.playback
	b.desktop.Idle(elapsed)
	if b.wanted != nil && *b.wanted != p.now() {
		p.seek(*b.wanted)
	}
	b.wanted, b.scrubbing = nil, b.scrubbing && b.desktop.Held()
	b.camera.Text = "Camera: " + p.camera.String()
	switch {
	case p.ended():
		b.pause.Text = "Again"
	case p.tempo.Paused:
		b.pause.Text = "Play"
	default:
		b.pause.Text = "Pause"
	}
}

func (b *bar) scrub(event input.MouseEvent) {
	if event.Button == input.ButtonLeft {
		b.scrubbing = event.Action == input.Press
	}
	if b.scrubbing || event.Released(input.ButtonLeft) {
		b.wanted = new(b.playback.axis(b.timeline.Rect.Dx()).Tick(event.Pos.X))
	}
}

// paintTimeline marks captures above the track, in the captor's colour, and fights below it, by their losses.
func (b *bar) paintTimeline(dst *gfx.Surface, state ui.State) {
	const trackTop, trackBottom = 8, 13
	p := b.playback
	colors, axis := p.env.Theme.Colors, p.axis(dst.Width())
	here := axis.X(p.now())
	dst.FillRect(image.Rect(0, trackTop, dst.Width(), trackBottom), colors.Gray96)
	dst.FillRect(image.Rect(0, trackTop, here, trackBottom), colors.Gray224)
	for _, moment := range p.replay.Moments {
		switch x := axis.X(moment.Tick); moment.Kind {
		case replay.Capture:
			dst.FillRect(image.Rect(x-1, 1, x+1, trackTop-1), battle.ColorOf(colors, &p.shown, moment.Player))
		case replay.Fight:
			dst.FillRect(image.Rect(x, trackBottom+1, axis.X(moment.Until)+2, trackBottom+2+min(moment.Losses/4, 7)), colors.Orange)
		case replay.Round:
			dst.VLine(x, 0, timelineHeight, colors.Gray192)
		}
	}
	dst.FillRect(image.Rect(here-2, 0, here+3, timelineHeight), colors.Black)
	dst.FillRect(image.Rect(here-1, 1, here+2, timelineHeight-1), colors.White)
	if state.Hover {
		dst.VLine(state.Pointer.X, 0, timelineHeight, colors.White)
	}
}

// axis lays the whole replay over so many pixels.
func (p *Screen) axis(width int) chart.Axis {
	return chart.NewAxis(p.replay.Start, p.replay.End, width)
}
