package screens

import (
	"math/rand/v2"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// The speed of a replay is a power of two, from a quarter to 32 times.
const slowestPlayback, fastestPlayback = -2, 5

// playback is the screen on which a replay is watched.
type playback struct {
	node.Base
	env    *Env
	replay *replay.Replay
	head   *replay.Playhead
	shown  world.World // the playhead's world as an observer sees it, whoever recorded it

	battle    *battle.Battle
	highlight battle.Highlight // the unit that the camera follows, and the one under the pointer
	hud       *hud.HUD
	bar       *playbackBar
	camera    playbackCamera
	scroller  controls.Scroller
	pace      pace
}

// Watch starts playing a replay from a tick. The replay must have been loaded from the Env's data.
func (env *Env) Watch(r *replay.Replay, from unit.Tick) error {
	p, err := env.newPlayback(r, from)
	if err == nil {
		env.Nodes.Start(p)
	}
	return err
}

func (env *Env) newPlayback(r *replay.Replay, from unit.Tick) (node.Node, error) {
	field, err := battle.New(battle.Config{
		Data: env.Data, Settings: env.Settings, Log: env.Log, Sound: env.Sound, Seed: rand.Uint64(),
	})
	if err != nil {
		return nil, err
	}
	field.RevealAll = true
	field.Camera.Resize(env.Nodes.Size())
	p := &playback{env: env, replay: r, head: r.At(from), battle: field}
	p.camera = playbackCamera{playback: p}
	p.scroller = controls.Scroller{Camera: &field.Camera, Settings: env.Settings, Devices: env.Nodes}
	p.hud = hud.New(hud.Config{Theme: env.Theme, Data: env.Data, Config: env.Config, Log: env.Log, Field: &p.camera})
	p.bar = p.newBar()
	p.show(0)
	field.AfterTick(&p.shown)
	p.camera.followAction()
	if r.Fault != nil {
		p.hud.Print(sentence(r.Fault.Error()))
	}
	return p, nil
}

// show brings the views up to date with the playhead.
func (p *playback) show(elapsed time.Duration) {
	p.shown = *p.head.World
	p.shown.Me = rules.Nobody
	p.hud.Update(&p.shown, elapsed)
}

func (p *playback) Idle(elapsed time.Duration) {
	p.bar.idle(elapsed)
	if !p.bar.scrubbing {
		for range p.pace.due(elapsed) {
			p.tick()
		}
	}
	if p.ended() {
		p.pace.owed = 0
	}
	p.show(elapsed)
	p.hud.SetStatus(p.status())
	if p.env.Nodes.Top() == node.Node(p) {
		pointer, _ := p.env.Nodes.Pointer()
		p.camera.unlessScrolled(func() { p.scroller.Update(elapsed, true, !p.covers(pointer)) })
	}
	p.camera.update(elapsed)
}

func (p *playback) tick() {
	if !p.head.Step() {
		return
	}
	w := p.head.World
	p.battle.AfterTick(w)
	if len(w.Events) > 0 {
		p.show(0)
		for _, event := range w.Events {
			p.hud.Announce(event)
		}
	}
}

func (p *playback) now() unit.Tick { return p.head.World.Tick }
func (p *playback) ended() bool    { return p.now() >= p.replay.End }

func (p *playback) status() string {
	switch {
	case p.ended() && p.replay.Fault != nil:
		return "the rest of the replay is lost"
	case p.ended():
		return "end of the replay"
	}
	return p.pace.String()
}

func (p *playback) seek(to unit.Tick) {
	p.head.Seek(to)
	p.pace.owed = 0
	p.battle.Reset()
	p.hud.ClearMessages()
	p.show(0)
	p.camera.jumped = true
}

// goTo seeks to just before a moment, and looks at its place if it has one.
func (p *playback) goTo(moment replay.Moment) {
	p.seek(moment.Tick - momentLead)
	if moment.Kind == replay.Capture || moment.Kind == replay.Fight {
		p.camera.lookAt(moment.At)
	}
}

// momentLead is how long before a moment watching it begins.
const momentLead = 3 * unit.Second

// togglePause starts again from the beginning once the replay has ended.
func (p *playback) togglePause() {
	if p.ended() {
		p.seek(0)
		p.pace.paused = false
		return
	}
	p.pace.paused = !p.pace.paused
}

func (p *playback) stepForward() {
	p.pace.paused, p.pace.owed = true, 0
	p.tick()
	p.show(0)
}

func (p *playback) stepBack() {
	p.pace.paused = true
	p.seek(p.now() - 1)
}

func (p *playback) changeSpeed(doublings int) {
	p.pace.doublings = min(max(p.pace.doublings+doublings, slowestPlayback), fastestPlayback)
}

func (p *playback) Draw(screen *gfx.Surface) {
	p.battle.Draw(screen, &p.shown, p.pace.fraction(), p.highlight)
	p.hud.Draw(screen)
	p.bar.desktop.Draw(screen)
}

func (p *playback) Needs() node.Needs {
	return node.Needs{Frames: true, PinPointer: p.scroller.Dragging()}
}
