package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// AfterTick lets one tick pass for the effects, and turns what happened in the world's last tick into effects and sounds.
func (b *Battle) AfterTick(w *world.World) {
	b.clock += unit.TickLength
	if !b.follow(w) {
		return
	}
	b.effects.Update(b.clock, b.Camera.View())
	for i := range w.Events {
		b.react(w, &w.Events[i])
	}
	b.trailTanks(w)
	b.trailMissiles(w)
}

func (b *Battle) react(w *world.World, event *world.Event) {
	switch event.Kind {
	case world.Fired:
		b.showShot(event, &w.Profiles[event.Type])
	case world.Exploded:
		if event.Weapon != unit.Bullet {
			b.effects.Impact(event.At, event.Damage)
		}
		b.playAt("hit", event.At)
	case world.Destroyed:
		b.effects.Destruction(event.At, w.Profiles[event.Type].HitPoints)
		b.playAt("expl", event.At)
	case world.PowerUpTaken:
		b.config.Sound.Play("powerup")
	case world.LevelChanged:
		b.Reset()
	}
}

func (b *Battle) showShot(event *world.Event, shooter *unit.Profile) {
	const shotsToABattleCry = 17
	if event.Weapon == unit.Shell {
		heading := eyecandy.Heading(float32(event.Turret) * 10)
		barrel := heading.Mul(float32(b.garage.models[event.Type].barrel))
		b.effects.Muzzle(event.At.Add(terrain.Pixel(barrel.Point())), heading)
	}
	b.playAt(shooter.FireSound, event.At)
	if b.shotsHeard++; b.shotsHeard%shotsToABattleCry == 0 {
		b.playAt("battle", event.At)
	}
}

func (b *Battle) playAt(group string, source terrain.Pixel) {
	b.config.Sound.PlayAt(group, image.Point(source.Sub(b.Camera.Centre())))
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
