package play

import (
	"fmt"
	"time"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Key implements node.Node.
func (p *Screen) Key(event input.KeyEvent) {
	if p.hud.Key(event) || p.hud.Typing() || p.controls.Key(event) || !event.Down || event.Repeat {
		return
	}
	switch keys := &p.env.Settings.Keys; event.Key {
	case input.KeyEsc:
		p.links.Options()
	case keys.Help:
		p.links.Help()
	case keys.Console:
		p.console.Open()
	case keys.Countdown:
		p.requestCountdown()
	case keys.Pause, keys.Faster, keys.Slower:
		p.changeTempo(event.Key)
	default:
		p.scroller.Key(event.Key)
		p.env.ToggleLabels(event.Key)
	}
}

func (p *Screen) changeTempo(key input.Key) {
	const slowest, fastest = -1, 3 // doublings: from half speed to eight times
	switch keys := &p.env.Settings.Keys; {
	case !p.Session.Solo:
		p.hud.Print("Only a skirmish can be paused or sped up")
	case key == keys.Pause:
		p.tempo.Paused = !p.tempo.Paused
	case key == keys.Faster:
		p.tempo.Double(1, slowest, fastest)
	default:
		p.tempo.Double(-1, slowest, fastest)
	}
}

// requestCountdown takes two presses, since one stray key would send six lines to everybody.
func (p *Screen) requestCountdown() {
	if p.countdownArmed == 0 {
		p.countdownArmed = 3 * time.Second
		p.hud.Print(fmt.Sprintf("Press %s again to count down in public chat", p.env.Settings.Keys.Countdown))
		return
	}
	p.countdownArmed = 0
	if err := p.prompt.CountFromFive(); err != nil {
		p.hud.Print(kit.Sentence(err.Error()))
	}
}

// command runs a chat line that starts with a slash. What it prints appears among the messages.
func (p *Screen) command(line string) { p.prompt.Run(line, p.hud.Print) }

// Text implements node.Node.
func (p *Screen) Text(typed string) { p.hud.Text(typed) }

// Mouse implements node.Node.
func (p *Screen) Mouse(event input.MouseEvent) {
	p.guide.pressed = p.guide.pressed && event.Action != input.Release
	p.minimap.hovered = false // until the event proves otherwise
	if !p.scroller.Dragging() && p.hud.Mouse(event) {
		return
	}
	p.guide.pressed = p.guide.pressed || event.Action == input.Press
	if p.env.Settings.Interface.RightClickOrders {
		p.scroller.Mouse(middleAsRight(event))
	} else if clicked := p.scroller.Mouse(event); clicked {
		p.controls.Cancel()
	}
	p.controls.Mouse(event)
}

// middleAsRight swaps those two buttons, so that the middle one drags the view where the right one gives orders.
func middleAsRight(event input.MouseEvent) input.MouseEvent {
	switch event.Button {
	case input.ButtonMiddle:
		event.Button = input.ButtonRight
	case input.ButtonRight:
		event.Button = input.ButtonMiddle
	}
	return event
}

// cursor returns nil, which is the arrow, if the picture is missing.
func (p *Screen) cursor() *gfx.Surface {
	name := p.controls.Cursor()
	if name == controls.CursorDefault {
		return nil
	}
	picture, loaded := p.cursors[name]
	if !loaded {
		picture = p.env.Picture("pics/cursors/" + string(name) + ".bmp")
		p.cursors[name] = picture
	}
	return picture
}
