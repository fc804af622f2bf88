package sim

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/shot"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// alertTime is how long a unit that was hit guards as far as its gun reaches.
const alertTime = 30 * unit.Second

// projectile knows its owner rather than its shooter, so that a kill counts even if the shooter is gone by then.
type projectile struct {
	shot.Flight
	owner  rules.PlayerID
	damage int
}

func (s *Sim) fire(t *tank, at terrain.Pixel) {
	s.emit(Fired{Unit: t.id, At: at})
	var volley [shot.LargestVolley]shot.Flight
	for _, flight := range shot.Launch(volley[:0], t.profile.Weapon, t.At, at, s.random) {
		s.projectiles = append(s.projectiles, projectile{Flight: flight, owner: t.owner, damage: t.gun.Damage})
	}
}

func (s *Sim) stepProjectiles() {
	flying := s.projectiles[:0]
	for i := range s.projectiles {
		if p := &s.projectiles[i]; p.Advance() {
			s.explode(p)
		} else {
			flying = append(flying, *p)
		}
	}
	s.projectiles = flying
}

// explode hurts every unit that the impact touches: friend, foe and the shooter alike.
func (s *Sim) explode(p *projectile) {
	const beyondAnyHitBox = 2 * terrain.TileSize
	near := image.Rectangle{Min: image.Point(p.To), Max: image.Point(p.To)}.Inset(-beyondAnyHitBox)
	for t := range s.grid.within(near) {
		if !shot.Hits(p.To, t.At) {
			continue
		}
		t.alertTill = s.now + alertTime
		if s.setHitPoints(t, t.hitPoints-p.damage); t.dead {
			s.score(p.owner, t)
		}
	}
}

func (s *Sim) score(killer rules.PlayerID, victim *tank) {
	if s.round.over || killer == victim.owner || killer == rules.Nobody {
		return
	}
	s.players[killer].tally.Kills++
	s.players[victim.owner].tally.Losses++
	s.emit(Scored{Killer: killer, Victim: victim.owner, Type: victim.kind})
}
