package sim

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Snapshot is what can be seen of a round at one moment, for somebody who has missed its events.
type Snapshot struct {
	Units    []Unit           // oldest first
	Owners   []rules.PlayerID // by outpost
	PowerUps []PowerUp
}

// Unit is what can be seen of a unit.
type Unit struct {
	ID           unit.ID
	Owner        rules.PlayerID
	Type         unit.Type
	Tile         terrain.Tile
	Hull, Turret unit.Angle
	Heading      terrain.Direction // of its current or last step
	Moving       bool
	Speed        rules.Speed
	HitPoints    int
	Gun          rules.Gun
	Aim          Aim
}

// Aim is what a turret follows: a unit, a point, or with the zero value nothing.
type Aim struct {
	AtUnit, AtPoint bool
	Unit            unit.ID
	Point           terrain.Pixel
}

// PowerUp is a power-up that lies on the map.
type PowerUp struct {
	ID   rules.PowerUpID
	Tile terrain.Tile
	Kind rules.PowerUpKind
}

// Snapshot returns the round as it now is.
func (s *Sim) Snapshot() Snapshot {
	snapshot := Snapshot{Units: make([]Unit, len(s.tanks)), PowerUps: slices.Clone(s.powerUps.lying)}
	for i, t := range s.tanks {
		snapshot.Units[i] = t.seen()
	}
	for i := range s.outposts {
		snapshot.Owners = append(snapshot.Owners, s.outposts[i].owner)
	}
	return snapshot
}

func (t *tank) seen() Unit {
	return Unit{
		ID: t.id, Owner: t.owner, Type: t.kind, Tile: t.Tile, Hull: t.Hull, Turret: t.Turret,
		Heading: t.Heading(), Moving: t.Moving(), Speed: t.speed, HitPoints: t.hitPoints, Gun: t.gun, Aim: t.announced.seen(),
	}
}

func (a aim) seen() Aim {
	if a.target != nil {
		return Aim{AtUnit: true, Unit: a.target.id}
	}
	return Aim{AtPoint: a.atPoint, Point: a.point}
}
