package battle

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
)

// AfterTick lets one tick pass for the effects, and turns what happened in the world's last tick into effects and sounds.
func (b *Battle) AfterTick(w *world.World) {
	b.clock += unit.TickLength
	if !b.follow(w) {
		return
	}
	b.effects.Update(b.clock, b.Camera.View())
	b.signals.dropOld(b.clock)
	for i := range w.Events {
		b.react(w, &w.Events[i])
	}
	b.config.Sound.Cue(b.listener.AfterTick(w, b.Camera.View()))
	b.trailTanks(w)
	b.trailMissiles(w)
}

func (b *Battle) react(w *world.World, event *world.Event) {
	switch event.Kind {
	case world.Fired:
		b.showShot(w, event)
		b.noteShot(w, event)
	case world.Exploded:
		if event.Weapon != unit.Bullet {
			b.effects.Impact(event.At, event.Damage)
		}
		b.playAt("hit", event.At)
	case world.Destroyed:
		b.effects.Destruction(event.At, w.Profiles[event.Type].HitPoints)
		b.leaveWreck(w, event)
		b.playAt("expl", event.At)
	case world.PowerUpTaken:
		b.config.Sound.Play("powerup")
	case world.Marked:
		b.noteBeacon(event)
	case world.LevelChanged:
		b.Reset()
	}
}

// modelOf returns the look of an event's unit, which may be gone.
func (b *Battle) modelOf(w *world.World, event *world.Event) *model {
	var style rules.Style
	if owner := w.Player(event.Player); owner != nil {
		style = owner.Style
	}
	return b.garage.model(event.Type, style)
}

func (b *Battle) leaveWreck(w *world.World, event *world.Event) {
	frame := func(part *pak.PackedSurface, heading unit.Angle) *gfx.Spans {
		if part == nil {
			return nil
		}
		return part.Frame(int(heading))
	}
	sprites := &b.modelOf(w, event).sprites
	b.effects.Wreck(event.At, eyecandy.Remains{
		Shadow: frame(sprites.HullShadow, event.Hull), Hull: frame(sprites.Hull, event.Hull), Turret: frame(sprites.Turret, event.Turret),
	})
}

func (b *Battle) showShot(w *world.World, event *world.Event) {
	const shotsToABattleCry = 17
	if event.Weapon == unit.Shell {
		heading := eyecandy.Heading(float32(event.Turret) * 10)
		barrel := heading.Mul(float32(b.modelOf(w, event).barrel))
		b.effects.Muzzle(event.At.Add(terrain.Pixel(barrel.Point())), heading)
	}
	b.playAt(w.Profiles[event.Type].FireSound, event.At)
	if b.shotsHeard++; b.shotsHeard%shotsToABattleCry == 0 {
		b.playAt("battle", event.At)
	}
}

// playAt measures on the screen, so that what is in view is heard at any zoom.
func (b *Battle) playAt(group string, source terrain.Pixel) {
	b.config.Sound.PlayAt(group, b.Camera.ToScreen(source).Sub(b.Camera.size.Div(2)))
}

// trailTanks gives each tank a turn to smoke and raise dust every tenth of a second. Dust is rationed across all of them.
func (b *Battle) trailTanks(w *world.World) {
	const hullRadius = 16
	ration := 3
	for i := int(w.Tick % unit.Tenth); i < len(w.Units); i += int(unit.Tenth) {
		u := &w.Units[i]
		if !b.effects.InSight(u.At) {
			continue
		}
		if u.Moving() && ration > 0 {
			ration--
			b.effects.Dust(u.At, hullRadius)
		}
		b.effects.Smoulder(u.At, float32(u.HitPoints)/float32(u.MaxHitPoints), unit.Tenth.Duration())
	}
}

func (b *Battle) trailMissiles(w *world.World) {
	const ticksToAPuff = 6
	for i := range w.Shots {
		// Adding its coordinates keeps the missiles of one volley from all puffing in the same tick.
		if s := &w.Shots[i]; s.Missile() && (int(w.Tick)+s.To.X/2+s.From.Y)%ticksToAPuff == 0 {
			b.effects.MissileTrail(s.Glide(0))
		}
	}
}
