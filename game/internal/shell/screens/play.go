package screens

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/gfx"
)

// Session is a game that the player takes part in: a skirmish, a hosted game or one on a remote server.
type Session struct {
	// Client may still be joining. Events from before the play screen starts are not shown.
	Client *client.Client
	// Step lets one tick pass for Client, and for a server in this program. Its error ends the game, and is shown to the player.
	Step func() error
	// Close is called once, when the play screen ends.
	Close func() error
	// Solo allows pausing and changing the speed, which nobody else would notice.
	Solo bool
	// Spectator is a player who only watches, and is not asked for a flag.
	Spectator bool
	// Greeting, if set, is the first message shown.
	Greeting string
	// Warnings, if set, appear among the messages.
	Warnings <-chan string

	// Command, if set, runs a chat line that starts with a slash. What it prints appears among the messages.
	Command func(line string, printLine func(string))
	// Console, if set, returns the overlay that the console key opens.
	Console func() node.Node
	// Counters, if set, adds to the developer's view of game counters.
	Counters func() []hud.Counter
}

// play is the screen on which a game is played.
type play struct {
	env     *Env
	session Session
	world   *world.World

	battle   *battle.Battle
	hud      *hud.HUD
	controls *controls.Controls
	scroller controls.Scroller
	minimap  playMinimap
	cursors  map[controls.Cursor]*gfx.Surface

	pace      pace
	countdown countdown
	console   node.Node // the console that was opened last
	over      bool      // the session has failed, and only its last picture is left
}

// newPlay returns the screen for a session, which it closes in the end. After an error the session is still the caller's.
func newPlay(env *Env, session Session) (node.Node, error) {
	field, err := battle.New(battle.Config{
		Data: env.Data, Settings: env.Settings, Log: env.Log, Sound: env.Sound, Seed: rand.Uint64(),
	})
	if err != nil {
		return nil, err
	}
	p := &play{env: env, session: session, world: session.Client.World, battle: field, cursors: map[controls.Cursor]*gfx.Surface{}}
	p.minimap.play = p
	p.hud = hud.New(hud.Config{
		Theme: env.Theme, Data: env.Data, Config: env.Config, Log: env.Log, Clipboard: env.Clipboard,
		Field: &p.minimap, Client: session.Client, Spectator: session.Spectator, Command: p.command,
		Counters: session.Counters, Particles: p.drawingCounters,
	})
	p.controls = controls.New(controls.Config{
		Client: session.Client, Battle: field, Settings: env.Settings, Colors: env.Theme.Colors, Sound: env.Sound,
		Devices: env.Nodes, Views: p.hud,
	})
	p.scroller = controls.Scroller{Camera: &field.Camera, Settings: env.Settings, Devices: env.Nodes}

	p.hud.Update(p.world, 0)
	if session.Greeting != "" {
		p.hud.Print(session.Greeting)
	}
	p.aimCamera()
	env.Sound.Loop("tankidle")
	return p, nil
}

// aimCamera looks at the units that were there on joining: the player's own, or else the largest fight.
func (p *play) aimCamera() {
	units := p.world.Units
	if own := slices.IndexFunc(units, func(u world.Unit) bool { return u.Owner == p.world.Me }); own >= 0 {
		p.battle.Camera.LookAt(units[own].At)
	} else if len(units) > 0 {
		p.battle.Camera.LookAt(battle.Hotspot(p.world))
	}
}

func (p *play) Idle(elapsed time.Duration) {
	if !p.halted() {
		for range p.pace.due(elapsed) {
			if err := p.tick(); err != nil {
				p.end(err)
				break
			}
		}
	}
	select {
	case warning := <-p.session.Warnings:
		p.hud.Print(sentence(warning))
	default:
	}
	p.hud.Update(p.world, elapsed)
	p.hud.SetStatus(p.status())
	p.controls.Update(elapsed)
	if p.env.Nodes.Top() == node.Node(p) {
		pointer, _ := p.env.Nodes.Pointer()
		p.scroller.Update(elapsed, !p.hud.Typing(), !p.hud.Covers(pointer))
	}
	p.countdown.update(p, elapsed)
	p.measureFrameRate(elapsed)
}

// halted reports whether the game stands still because it is over, or is a solo game behind a menu.
func (p *play) halted() bool {
	top := p.env.Nodes.Top()
	return p.over || p.session.Solo && top != node.Node(p) && top != p.console
}

func (p *play) tick() error {
	joining := p.world.Phase == world.Joining
	if err := p.session.Step(); err != nil {
		return err
	}
	p.battle.AfterTick(p.world)
	if joining && p.world.Phase != world.Joining {
		p.aimCamera()
	}
	p.controls.AfterTick()
	for _, event := range p.world.Events {
		p.hud.Announce(event)
		if event.Kind == world.RoundEnded {
			p.pace = pace{} // so that the result can be read
		}
	}
	return nil
}

func (p *play) end(cause error) {
	p.over = true
	p.controls.AfterTick() // the broken tick may have removed selected units
	p.env.Sound.StopLoop()
	p.env.Log.Info("disconnected", "reason", cause)
	p.env.ShowDisconnected(cause.Error())
}

func (p *play) status() string {
	if p.controls.Aiming() {
		return "attack-move: click a place"
	}
	return p.pace.String()
}

func (p *play) measureFrameRate(elapsed time.Duration) {
	const smoothing = 0.05
	if elapsed > 0 {
		frame := 1 / p.battle.FPS
		p.battle.FPS = 1 / (frame + smoothing*(float32(elapsed.Seconds())-frame))
	}
}

func (p *play) Draw(screen *gfx.Surface) {
	p.battle.Draw(screen, p.world, p.pace.fraction(), p.controls.Highlight())
	p.controls.Draw(screen)
	if notice := p.waitingFor(); notice != "" && !p.over {
		theme := p.env.Theme
		screen.LookupRect(screen.Bounds(), theme.Tables.DarkGray)
		theme.Font.DrawCentered(screen, screen.Bounds(), notice, theme.Colors.White)
	}
	p.hud.Draw(screen)
}

// waitingFor says why there is nothing to play yet, if that is so.
func (p *play) waitingFor() string {
	switch p.world.Phase {
	case world.Joining:
		return "Joining the game"
	case world.Loading:
		return "Next round: " + p.world.Level.Name
	}
	return ""
}

func (p *play) Needs() node.Needs {
	return node.Needs{Frames: !p.halted(), Text: p.hud.Typing(), PinPointer: p.scroller.Dragging(), Cursor: p.cursor()}
}

func (p *play) drawingCounters() (counters []hud.Counter) {
	p.battle.Counters(func(name string, value int) { counters = append(counters, hud.Counter{Name: name, Value: value}) })
	return counters
}

func (p *play) Close() {
	p.env.Sound.StopLoop()
	if err := p.session.Close(); err != nil {
		p.env.Log.Warn("the game did not close cleanly", "error", err)
	}
}
