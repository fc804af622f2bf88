// Package playback is the screen on which a replay is watched.
package playback

import (
	"math/rand/v2"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// The speed of a replay is a power of two, from a quarter to 32 times.
const slowest, fastest = -2, 5

// Links is where the user can go from a replay.
type Links struct {
	Options func(back func()) // lays the options over the replay; back returns to its own menu
	Leave   func()            // starts the list of replays
}

// Screen plays a replay, and lets the user move through it.
type Screen struct {
	node.Base
	env    *kit.Env
	links  Links
	replay *replay.Replay
	head   *replay.Playhead
	shown  world.World // the playhead's world as an observer sees it, whoever recorded it

	battle    *battle.Battle
	highlight battle.Highlight // the unit that the camera follows, and the one under the pointer
	hud       *hud.HUD
	bar       *bar
	camera    camera
	scroller  controls.Scroller
	tempo     kit.Tempo
}

// New returns the screen for a replay, starting at a tick. The replay must have been loaded from the Env's data.
func New(env *kit.Env, r *replay.Replay, from unit.Tick, links Links) (*Screen, error) {
	field, err := battle.New(battle.Config{
		Data: env.Data, Settings: env.Settings, Log: env.Log, Sound: env.Sound, Seed: rand.Uint64(),
	})
	if err != nil {
		return nil, err
	}
	field.RevealAll = true
	field.Camera.Resize(env.Nodes.Size())
	p := &Screen{env: env, links: links, tempo: kit.NormalTempo(), replay: r, head: r.At(from), battle: field}
	p.camera = camera{playback: p}
	p.scroller = controls.Scroller{Camera: &field.Camera, Settings: env.Settings, Devices: env.Nodes}
	p.hud = hud.New(hud.Config{
		Theme: env.Theme, Data: env.Data, Config: env.Config, Log: env.Log, Sound: env.Sound, Field: &p.camera, Footer: barHeight,
	})
	p.bar = p.newBar()
	field.Covered = p.covers
	p.show(0)
	field.AfterTick(&p.shown)
	p.camera.followAction()
	if r.Fault != nil {
		p.hud.Print(kit.Sentence(r.Fault.Error()))
	}
	return p, nil
}

// show brings the views up to date with the playhead.
func (p *Screen) show(elapsed time.Duration) {
	p.shown = *p.head.World
	p.shown.Me = rules.Nobody
	p.hud.Update(&p.shown, elapsed)
}

// Idle implements node.Node.
func (p *Screen) Idle(elapsed time.Duration) {
	p.bar.idle(elapsed)
	if !p.bar.scrubbing {
		for range p.tempo.Due(elapsed) {
			p.tick()
		}
	}
	if p.ended() {
		p.tempo.DropFraction()
	}
	p.show(elapsed)
	p.hud.SetStatus(p.status())
	if p.env.Nodes.Top() == node.Node(p) {
		pointer, _ := p.env.Nodes.Pointer()
		p.camera.unlessScrolled(func() { p.scroller.Update(elapsed, true, !p.covers(pointer)) })
	}
	p.camera.update(elapsed)
}

func (p *Screen) tick() {
	if !p.head.Step() {
		return
	}
	w := p.head.World
	p.battle.AfterTick(w)
	if len(w.Events) > 0 {
		p.show(0)
		for _, event := range w.Events {
			if p.hud.Announce(event); event.Kind == world.PlaceShown {
				p.camera.shown, p.camera.shownUntil = event.At, w.Tick+showTime
			}
		}
	}
}

func (p *Screen) now() unit.Tick { return p.head.World.Tick }
func (p *Screen) ended() bool    { return p.now() >= p.replay.End }

func (p *Screen) status() string {
	switch {
	case p.ended() && p.replay.Fault != nil:
		return "the rest of the replay is lost"
	case p.ended():
		return "end of the replay"
	}
	return p.tempo.String()
}

func (p *Screen) seek(to unit.Tick) {
	p.head.Seek(to)
	p.tempo.DropFraction()
	p.battle.Reset()
	p.hud.ClearMessages()
	p.show(0)
	p.camera.jumped, p.camera.shownUntil = true, 0
}

// goTo seeks to just before a moment, and looks at its place if it has one.
func (p *Screen) goTo(moment replay.Moment) {
	p.seek(moment.Tick - momentLead)
	if moment.Kind == replay.Capture || moment.Kind == replay.Fight {
		p.camera.lookAt(moment.At)
	}
}

// momentLead is how long before a moment watching it begins.
const momentLead = 3 * unit.Second

// togglePause starts again from the beginning once the replay has ended.
func (p *Screen) togglePause() {
	if p.ended() {
		p.seek(0)
		p.tempo.Paused = false
		return
	}
	p.tempo.Paused = !p.tempo.Paused
}

func (p *Screen) stepForward() {
	p.tempo.Paused = true
	p.tempo.DropFraction()
	p.tick()
	p.show(0)
}

func (p *Screen) stepBack() {
	p.tempo.Paused = true
	p.seek(p.now() - 1)
}

func (p *Screen) changeSpeed(doublings int) { p.tempo.Double(doublings, slowest, fastest) }

// Draw implements node.Node.
func (p *Screen) Draw(screen *gfx.Surface) {
	p.battle.Draw(screen, &p.shown, p.tempo.Fraction(), p.highlight)
	p.hud.Draw(screen)
	p.bar.desktop.Draw(screen)
}

// Needs implements node.Node.
func (p *Screen) Needs() node.Needs {
	return node.Needs{Frames: true, PinPointer: p.scroller.Dragging()}
}

// Close implements node.Node.
func (p *Screen) Close() { p.env.Sound.PlayTheme() }
