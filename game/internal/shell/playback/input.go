package playback

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// Key implements node.Node.
func (p *Screen) Key(event input.KeyEvent) {
	if !event.Down || p.timeKey(event) || event.Repeat {
		return
	}
	digit, isDigit := event.Key.Digit()
	page := p.pageOf(event.Key)
	switch keys := &p.env.Settings.Keys; {
	case page != nil:
		p.showPage(*page)
	case event.Key == input.KeySpace, event.Key == input.KeyPause, event.Key == keys.Pause:
		p.togglePause()
	case event.Key == "A":
		p.camera.followAction()
	case p.hud.Key(event):
	case isDigit:
		p.camera.followNth(digit)
	default:
		p.scroller.Key(event.Key)
		p.env.ToggleLabels(event.Key)
	}
}

// timeKey acts on a key that moves through the replay, and reports whether it was one. These keys repeat.
func (p *Screen) timeKey(event input.KeyEvent) bool {
	leap := 10 * unit.Second
	if event.Mods.Has(input.ModShift) {
		leap = unit.Minute
	}
	switch keys := &p.env.Settings.Keys; event.Key {
	case input.KeyPeriod:
		p.stepForward()
	case input.KeyComma:
		p.stepBack()
	case keys.Faster, input.KeyPlus:
		p.changeSpeed(1)
	case keys.Slower, input.KeyMinus:
		p.changeSpeed(-1)
	case "J", input.KeyLeftBracket:
		p.seek(p.now() - leap)
	case "L", input.KeyRightBracket:
		p.seek(p.now() + leap)
	case input.KeyHome:
		p.seek(0)
	case input.KeyEnd:
		p.seek(p.replay.End)
	case input.KeyEnter:
		p.nextMark()
	case input.KeyBackspace:
		p.previousMark()
	default:
		return false
	}
	return true
}

func marked(moment replay.Moment) bool { return moment.Kind != replay.Talk }

func (p *Screen) nextMark() {
	for _, moment := range p.replay.Moments {
		if marked(moment) && moment.Tick-momentLead > p.now() {
			p.goTo(moment)
			return
		}
	}
}

// previousMark passes over a mark that has not come yet, or pressing twice would find the same one.
func (p *Screen) previousMark() {
	for _, moment := range slices.Backward(p.replay.Moments) {
		if marked(moment) && moment.Tick < p.now() {
			p.goTo(moment)
			return
		}
	}
}

func (p *Screen) covers(at image.Point) bool { return p.bar.desktop.Covers(at) || p.hud.Covers(at) }

// Mouse implements node.Node.
func (p *Screen) Mouse(event input.MouseEvent) {
	p.highlight.Pointed = p.highlight.Pointed[:0]
	if !p.scroller.Dragging() && (p.bar.desktop.Mouse(event) || p.hud.Mouse(event)) {
		return
	}
	switch {
	case event.Action != input.Scroll:
		p.camera.unlessScrolled(func() { p.scroller.Mouse(event) })
	case event.Mods.Has(input.ModShift):
		p.changeSpeed(event.Wheel)
	default:
		p.scroller.Mouse(event) // the camera goes on following
	}
	pointed := p.battle.UnitAt(&p.shown, p.battle.Camera.ToWorld(event.Pos))
	if pointed != nil {
		p.highlight.Pointed = append(p.highlight.Pointed, pointed.ID)
	}
	switch {
	case !event.Pressed(input.ButtonLeft):
	case pointed != nil:
		p.camera.followUnit(pointed)
	default:
		p.camera.release()
	}
}
