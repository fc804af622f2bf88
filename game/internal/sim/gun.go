package sim

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// gunner is the part of a unit that aims and fires.
type gunner struct {
	gun         rules.Gun
	firedAt     unit.Tick
	target      *tank
	manual      bool // one shot at manualPoint is wanted
	manualPoint terrain.Pixel
	announced   aim // as of the last Aimed
}

// aim is what a turret follows: a unit, a point, or nothing.
type aim struct {
	target  *tank
	point   terrain.Pixel
	atPoint bool
}

// watch keeps a unit's target up to date.
func (s *Sim) watch(t *tank) {
	if t.target != nil && t.target.dead {
		t.target = nil
	} else if !s.isDue(t) {
		return
	}
	if t.task == guarding || t.task == advancing {
		s.pickTarget(t)
	}
}

// pickTarget locks on the nearest enemy. NetPanzer keeps the first lock whatever comes nearer or becomes an ally,
// and lets a unit be shot from between its guard range and its gun's.
func (s *Sim) pickTarget(t *tank) {
	tiles := t.profile.GuardRange
	if t.task == advancing {
		tiles = t.gun.Range
	} else if s.now < t.alertTill {
		tiles = max(tiles, t.gun.Range)
	}
	enemies := ^s.players[t.owner].friends
	nearest := s.grid.nearest(t.At, tiles*terrain.TileSize, enemies)
	if nearest != nil && t.task == advancing && !t.gun.Reaches(t.At, nearest.At) {
		nearest = nil
	}
	// Swinging between two enemies that are about as near would never get a shot off.
	if old := t.target; old != nil && nearest != nil && enemies.has(old.owner) && t.gun.Reaches(t.At, old.At) &&
		3*t.At.DistanceSquared(old.At) <= 4*t.At.DistanceSquared(nearest.At) {
		return
	}
	t.target = nearest
}

// wantedAim returns what the turret should follow, and whether the gun may fire at it.
// A manual shot comes first, but unlike NetPanzer's it leaves the lock alone, and one out of range does not block it.
func (t *tank) wantedAim() (wanted aim, armed bool) {
	switch {
	case t.manual && (t.target == nil || t.gun.Reaches(t.At, t.manualPoint)):
		return aim{point: t.manualPoint, atPoint: true}, true
	case t.target != nil:
		return aim{target: t.target}, true
	case t.travelling:
		return aim{point: t.trip.Goal().Centre(), atPoint: true}, false
	}
	return aim{}, false
}

// workGun turns the turret by one beat, and fires if it can.
func (s *Sim) workGun(t *tank) {
	wanted, armed := t.wantedAim()
	if wanted != t.announced {
		s.emit(Aimed{Unit: t.id, From: t.announced.seen(), To: wanted.seen()})
		t.announced = wanted
	}
	point := wanted.point
	if wanted.target != nil {
		point = wanted.target.At
	} else if !wanted.atPoint {
		return
	}
	loaded := s.now-t.firedAt >= unit.Tick(t.gun.Reload)*unit.Tenth
	if t.Aim(point) && armed && loaded && t.gun.Reaches(t.At, point) {
		t.firedAt, t.manual = s.now, false
		s.fire(t, point)
	}
}
