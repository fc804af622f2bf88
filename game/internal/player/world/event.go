package world

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// EventKind is what an Event reports.
type EventKind uint8

// The kinds of event, each with the fields that it fills.
const (
	Fired         EventKind = iota // Unit of Type and Player, on At, fired at Aim with its turret at Turret
	Exploded                       // a projectile of Weapon and Damage burst on At
	Damaged                        // Unit of Type and Player, on At, lost Damage
	Destroyed                      // Unit of Type and Player blew up on At with its Hull and Turret so, and is gone
	Scored                         // Player killed a unit of Type that was Other's
	Captured                       // Outpost, on At, passed from Other to Player. Either may be Nobody
	PowerUpTaken                   // Player took a PowerUp on At, with Effect if that is a UnitEffect or an ArmyEffect
	Spawned                        // the local player has new units round At
	Said                           // Player said Text to Scope
	PlayerAlert                    // Alert about Player, whose name is Text
	AllyOffered                    // Player offered alliance to Other
	AllyWithdrawn                  // Player ended the alliance with Other, or an offer
	RoundEnded                     // Player won, or Nobody
	LevelChanged                   // Level is another, or its round begins anew
	Marked                         // Player, an ally or the local one, put a beacon on At
	TaskChanged                    // a mission's objective Task is new, or its TaskState is
	LineSpoken                     // a mission has a new last line
	PlaceShown                     // a mission asks the player to look at At
)

// Event is something that happened, for effects, sounds and messages.
type Event struct {
	Kind          EventKind
	At            terrain.Pixel
	Player, Other rules.PlayerID

	Unit   unit.ID
	Type   unit.Type
	Hull   unit.Angle
	Turret unit.Angle
	Aim    terrain.Pixel
	Weapon unit.Weapon
	Damage int

	Outpost rules.OutpostID
	PowerUp rules.PowerUpKind
	Effect  rules.Effect

	Task      uint8
	TaskState rules.TaskState

	Alert wire.Alert
	Scope wire.Scope
	Text  string
}

func (w *World) report(event Event) { w.Events = append(w.Events, event) }

func (e Event) namesType() bool {
	return e.Kind == Fired || e.Kind == Damaged || e.Kind == Destroyed || e.Kind == Scored
}
