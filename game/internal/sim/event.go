package sim

import (
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Event is something that has happened in the round. Events say nothing of how clients hear of them.
type Event interface{ isEvent() }

// Deployed is a group of new units: a player's starting set, or a power-up's gift.
type Deployed struct{ Units []Unit }

// Respawned follows the Deployed of a player who had no units left.
type Respawned struct {
	Player rules.PlayerID
	At     terrain.Tile
}

// Built is a unit leaving an outpost's factory.
type Built struct {
	Unit    Unit
	Outpost rules.OutpostID
}

// Stepped is a unit beginning its step into a neighbouring tile.
type Stepped struct {
	Unit    unit.ID
	Into    terrain.Tile
	Heading terrain.Direction
}

// Aimed is a turret turning from one thing to another.
type Aimed struct {
	Unit     unit.ID
	From, To Aim
}

// Fired is one shot of a unit's weapon.
type Fired struct {
	Unit unit.ID
	At   terrain.Pixel
}

// HealthChanged is a hit or a repair. At zero or below, the unit is dying.
type HealthChanged struct {
	Unit      unit.ID
	HitPoints int
}

// Improved is a unit as an effect on its gun, or EffectSuper, has left it.
type Improved struct {
	Unit   Unit
	Effect rules.Effect
}

// SpeedChanged is a unit's speed for its next steps. It comes between two steps.
type SpeedChanged struct {
	Unit  unit.ID
	Speed rules.Speed
}

// ArmyImproved is a boost or a repair for all of a player's units, one of which took the power-up.
type ArmyImproved struct {
	Taker unit.ID
	rules.ArmyBoost
	Army []Unit // as the boost has left them; none for a repair, which a HealthChanged tells of each
}

// Exploded is the end of a dying unit.
type Exploded struct{ Unit unit.ID }

// Removed is a unit vanishing. What is told of it afterwards may be ignored, unless it is Deployed anew.
type Removed struct{ Unit unit.ID }

// Scored is a kill that counts. Type is the dead unit's.
type Scored struct {
	Killer, Victim rules.PlayerID
	Type           unit.Type
}

// Captured is an outpost changing hands, perhaps to Nobody. That stops its production and resets its rally.
type Captured struct {
	Outpost rules.OutpostID
	Owner   rules.PlayerID
}

// ProductionSet is an owner's choice of what to build taking effect.
type ProductionSet struct {
	Owner rules.PlayerID
	rules.Production
}

// RallySet is an owner's choice of where new units gather taking effect.
type RallySet struct {
	Owner rules.PlayerID
	rules.Rally
}

// PactMade is an offer of alliance or its withdrawal, which only the two players learn of.
type PactMade struct{ rules.Pact }

// PowerUpLaid is a power-up appearing on the map.
type PowerUpLaid struct{ PowerUp }

// PowerUpTaken is a player's unit picking one up. Effect means something for a UnitEffect or an ArmyEffect.
type PowerUpTaken struct {
	ID     rules.PowerUpID
	Kind   rules.PowerUpKind
	Player rules.PlayerID
	Effect rules.Effect
}

func (Deployed) isEvent()      {}
func (Respawned) isEvent()     {}
func (Built) isEvent()         {}
func (Stepped) isEvent()       {}
func (Aimed) isEvent()         {}
func (Fired) isEvent()         {}
func (HealthChanged) isEvent() {}
func (Improved) isEvent()      {}
func (SpeedChanged) isEvent()  {}
func (ArmyImproved) isEvent()  {}
func (Exploded) isEvent()      {}
func (Removed) isEvent()       {}
func (Scored) isEvent()        {}
func (Captured) isEvent()      {}
func (ProductionSet) isEvent() {}
func (RallySet) isEvent()      {}
func (PactMade) isEvent()      {}
func (PowerUpLaid) isEvent()   {}
func (PowerUpTaken) isEvent()  {}
