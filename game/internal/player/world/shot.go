package world

import (
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/shot"
	"github.com/panzer8/panzer8/game/terrain"
)

// mostShots bounds what a flood of Fire opcodes can make a client hold and draw.
const mostShots = 20000

// Shot is a harmless copy of a projectile. A missile's scatter is rolled here, so it lands near the real one, not on it.
type Shot struct {
	shot.Flight
	Owner  rules.PlayerID
	Damage int
}

func (w *World) fire(u *Unit, aim terrain.Pixel) {
	u.FiredAt = w.Tick
	if len(w.Shots) >= mostShots {
		return
	}
	weapon := w.Profiles[u.Type].Weapon
	var volley [shot.LargestVolley]shot.Flight
	for _, flight := range shot.Launch(volley[:0], weapon, u.At, aim, rand.New(&w.scatter)) {
		w.Shots = append(w.Shots, Shot{Flight: flight, Owner: u.Owner, Damage: u.Gun.Damage})
	}
	event := u.event(Fired)
	event.Weapon, event.Aim = weapon, aim
	w.report(event)
}

func (w *World) stepShots() {
	flying := w.Shots[:0]
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Advance() {
			w.report(Event{Kind: Exploded, At: s.To, Player: s.Owner, Weapon: s.Weapon, Damage: s.Damage})
		} else {
			flying = append(flying, *s)
		}
	}
	w.Shots = flying
}
