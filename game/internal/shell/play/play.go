// Package play is the screen on which a game is played.
package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/prompt"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/unit"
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
	// Rejoin, if set, is offered when the connection ends.
	Rejoin func()
	// Solo allows pausing and changing the speed, which nobody else would notice.
	Solo bool
	// Spectator is a player who only watches, and is not asked for a flag.
	Spectator bool
	// Greeting, if set, is the first message shown.
	Greeting string
	// Warnings, if set, appear among the messages.
	Warnings <-chan string

	// Host returns the console of the server, if that is in this program. It is nil for a remote one.
	Host func() *console.Console
	// Counters, if set, adds to the developer's view of game counters.
	Counters func() []hud.Counter
}

// Links is where the player can go from a game.
type Links struct {
	Options, Help func()            // lay a menu over the game
	Leave         func()            // starts the screen that follows a game that has failed
	Commands      []console.Command // for the console, beside those of every game
}

// Screen shows a session's world, and passes the player's orders on.
type Screen struct {
	Session Session

	env   *kit.Env
	links Links
	world *world.World
	shown *world.World // the world, with the choices that a skirmish has yet to take in

	battle   *battle.Battle
	hud      *hud.HUD
	controls *controls.Controls
	scroller controls.Scroller
	minimap  minimap
	guide    guide
	cursors  map[controls.Cursor]*gfx.Surface

	prompt         *prompt.Prompt
	console        *kit.Console
	tempo          kit.Tempo
	countdownArmed time.Duration // for how much longer the countdown key, pressed again, starts one
	over           bool          // the session has failed, and only its last picture is left
}

// New returns the screen for a session, which it closes in the end. After an error the session is still the caller's.
func New(env *kit.Env, session Session, links Links) (*Screen, error) {
	field, err := battle.New(battle.Config{
		Data: env.Data, Settings: env.Settings, Log: env.Log, Sound: env.Sound, Seed: rand.Uint64(),
	})
	if err != nil {
		return nil, err
	}
	p := &Screen{
		Session: session, env: env, links: links, world: session.Client.World, shown: session.Client.World, battle: field,
		cursors: map[controls.Cursor]*gfx.Surface{}, tempo: kit.NormalTempo(),
	}
	game := prompt.Game{Client: session.Client, Host: session.Host, Scripts: env.Data, Log: env.Log, Quit: env.Nodes.Quit}
	p.prompt = prompt.InGame(env.Config, game, links.Commands...)
	p.console = kit.NewConsole(env, p.prompt)
	p.minimap.play, p.guide = p, guide{play: p, reported: map[rules.Deed]unit.Tick{}}
	p.hud = hud.New(hud.Config{
		Theme: env.Theme, Data: env.Data, Config: env.Config, Log: env.Log, Clipboard: env.Clipboard, Sound: env.Sound,
		Field: &p.minimap, Client: session.Client, Spectator: session.Spectator, Command: p.command,
		Counters: session.Counters, Particles: p.drawingCounters,
	})
	p.controls = controls.New(controls.Config{
		Client: session.Client, Battle: field, Settings: env.Settings, Colors: env.Theme.Colors, Sound: env.Sound,
		Devices: env.Nodes, Views: p.hud,
	})
	field.Covered = p.hud.Covers
	p.hud.SetCommander(p.controls)
	p.scroller = controls.Scroller{Camera: &field.Camera, Settings: env.Settings, Devices: env.Nodes}

	p.hud.Update(p.world, 0)
	if session.Greeting != "" {
		p.hud.Print(session.Greeting)
	}
	field.Camera.Resize(env.Nodes.Size())
	p.aimCamera()
	env.Sound.Loop("tankidle")
	return p, nil
}

// aimCamera looks at the units that were there on joining: the player's own, or else the largest fight.
func (p *Screen) aimCamera() {
	units := p.world.Units
	if own := slices.IndexFunc(units, func(u world.Unit) bool { return u.Owner == p.world.Me }); own >= 0 {
		p.battle.Camera.LookAt(units[own].At)
	} else if len(units) > 0 {
		p.battle.Camera.LookAt(battle.Hotspot(p.world))
	}
}

// Idle implements node.Node.
func (p *Screen) Idle(elapsed time.Duration) {
	p.guide.watch()
	if !p.halted() {
		for range p.tempo.Due(elapsed) {
			if err := p.tick(); err != nil {
				p.end(err)
				break
			}
		}
	}
	p.guide.glide(elapsed)
	select {
	case warning := <-p.Session.Warnings:
		p.hud.Print(kit.Sentence(warning))
	default:
	}
	if p.Session.Solo {
		p.shown = p.Session.Client.Expected()
	}
	p.hud.Update(p.shown, elapsed)
	p.hud.SetStatus(p.status())
	p.controls.Update(elapsed)
	if p.env.Nodes.Top() == node.Node(p) {
		pointer, _ := p.env.Nodes.Pointer()
		p.scroller.Update(elapsed, !p.hud.Typing(), p.hud.LetsEdgeScroll(pointer))
	}
	p.countdownArmed = max(p.countdownArmed-elapsed, 0)
	p.measureFrameRate(elapsed)
}

// halted reports whether the game stands still because it is over, or is a solo game behind a menu.
func (p *Screen) halted() bool {
	top := p.env.Nodes.Top()
	return p.over || p.Session.Solo && top != node.Node(p) && top != node.Node(p.console)
}

func (p *Screen) tick() error {
	joining := p.world.Phase == world.Joining
	p.Session.Client.Flush() // so that a server in this program answers within the tick
	err := p.Session.Step()
	p.prompt.Tick()
	if err != nil {
		return err
	}
	p.battle.AfterTick(p.world)
	if joining && p.world.Phase != world.Joining {
		p.aimCamera()
	}
	p.controls.AfterTick()
	for _, event := range p.world.Events {
		p.hud.Announce(event)
		switch event.Kind {
		case world.RoundEnded:
			p.tempo = kit.NormalTempo() // so that the result can be read
		case world.PlaceShown:
			p.guide.show(event.At)
		}
	}
	return nil
}

func (p *Screen) end(cause error) {
	p.over = true
	p.controls.AfterTick() // the broken tick may have removed selected units
	p.env.Sound.StopLoop()
	p.env.Log.Info("disconnected", "reason", cause)
	p.env.TellDisconnected(cause, p.Session.Rejoin, p.links.Leave)
}

func (p *Screen) status() string {
	switch p.controls.Aim() {
	case controls.AimAttackMove:
		return "attack-move: click a place"
	case controls.AimBeacon:
		return "beacon: click a place"
	}
	return p.tempo.String()
}

func (p *Screen) measureFrameRate(elapsed time.Duration) {
	const smoothing = 0.05
	if elapsed > 0 {
		frame := 1 / p.battle.FPS
		p.battle.FPS = 1 / (frame + smoothing*(float32(elapsed.Seconds())-frame))
	}
}

// Draw implements node.Node.
func (p *Screen) Draw(screen *gfx.Surface) {
	p.battle.Draw(screen, p.shown, p.tempo.Fraction(), p.controls.Highlight())
	p.controls.DrawRallies(screen, p.shown)
	p.controls.Draw(screen)
	if notice := p.waitingFor(); notice != "" && !p.over {
		theme := p.env.Theme
		screen.LookupRect(screen.Bounds(), theme.Tables.DarkGray)
		theme.Font.DrawCentered(screen, screen.Bounds(), notice, theme.Colors.White)
	}
	p.hud.Draw(screen)
}

// waitingFor says why there is nothing to play yet, if that is so.
func (p *Screen) waitingFor() string {
	if step, percent := p.Session.Client.Download(); step != "" {
		return fmt.Sprintf("%s: %d %%", step, percent)
	}
	switch p.world.Phase {
	case world.Joining:
		return "Joining the game"
	case world.Loading:
		return "Next round: " + p.world.Level.Name
	}
	return ""
}

// Needs implements node.Node.
func (p *Screen) Needs() node.Needs {
	return node.Needs{
		Frames: !p.halted(), Live: !p.over && !p.Session.Solo,
		Text: p.hud.Typing(), PinPointer: p.scroller.Dragging(), Cursor: p.cursor(),
	}
}

func (p *Screen) drawingCounters() (counters []hud.Counter) {
	p.battle.Counters(func(name string, value int) { counters = append(counters, hud.Counter{Name: name, Value: value}) })
	return counters
}

// Close implements node.Node.
func (p *Screen) Close() {
	p.env.Sound.StopLoop()
	p.env.Sound.PlayTheme()
	if err := p.Session.Close(); err != nil {
		p.env.Log.Warn("the game did not close cleanly", "error", err)
	}
}
