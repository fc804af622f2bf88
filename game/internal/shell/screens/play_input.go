package screens

import (
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

func (p *play) Key(event input.KeyEvent) {
	if p.hud.Key(event) || p.hud.Typing() || p.controls.Key(event) || !event.Down || event.Repeat {
		return
	}
	switch keys := &p.env.Settings.Keys; event.Key {
	case input.KeyEsc:
		p.env.ShowOptions()
	case keys.Help:
		p.env.ShowHelp()
	case keys.Console:
		p.openConsole()
	case keys.Countdown:
		p.countdown.request(p)
	case keys.Pause, keys.Faster, keys.Slower:
		p.changePace(event.Key)
	default:
		p.env.toggleLabels(event.Key)
	}
}

// toggleLabels shows or hides what a key stands for on the battlefield, if it stands for anything.
func (env *Env) toggleLabels(key input.Key) {
	if labelSwitch(env.Settings, key) != nil {
		shown := !*labelSwitch(env.Settings, key)
		env.save(func(s *settings.Settings) { *labelSwitch(s, key) = shown })
	}
}

func labelSwitch(s *settings.Settings, key input.Key) *bool {
	switch key {
	case s.Keys.ShowFlags:
		return &s.Interface.ShowFlags
	case s.Keys.ShowNames:
		return &s.Interface.ShowNames
	case s.Keys.ShowHealth:
		return &s.Interface.ShowHealth
	case s.Keys.ShowRanges:
		return &s.Interface.ShowRanges
	case s.Keys.OutpostLabels:
		return &s.Interface.ShowOutposts
	}
	return nil
}

func (p *play) changePace(key input.Key) {
	if p.session.Solo {
		p.pace.key(key, &p.env.Settings.Keys)
	} else {
		p.hud.Print("Only a skirmish can be paused or sped up")
	}
}

func (p *play) openConsole() {
	if p.session.Console != nil {
		p.console = p.session.Console()
		p.env.Nodes.Overlay(p.console)
	}
}

func (p *play) command(line string) {
	if p.session.Command == nil {
		p.hud.Print("This game has no commands")
		return
	}
	p.session.Command(line, p.hud.Print)
}

func (p *play) Text(typed string) { p.hud.Text(typed) }

func (p *play) Mouse(event input.MouseEvent) {
	p.minimap.hovered = false // until the event proves otherwise
	if !p.scroller.Dragging() && p.hud.Mouse(event) {
		return
	}
	if clicked := p.scroller.Mouse(event); clicked {
		p.controls.Cancel()
	}
	p.controls.Mouse(event)
}

// cursor returns nil, which is the arrow, if the picture is missing.
func (p *play) cursor() *gfx.Surface {
	name := p.controls.Cursor()
	if name == controls.CursorDefault {
		return nil
	}
	picture, loaded := p.cursors[name]
	if !loaded {
		picture = p.env.picture("pics/cursors/" + string(name) + ".bmp")
		p.cursors[name] = picture
	}
	return picture
}
