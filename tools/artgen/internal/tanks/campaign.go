package tanks

import (
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
)

// campaignRoster returns the types that NetPanzer lacks. Only a game that names them in game.unit_profiles has them.
func campaignRoster() []design {
	return []design{
		{hauler, "Haul", "hauler", unit.Profile{
			Name: "Hauler", HitPoints: 240, Reload: 100, BuildTime: 20,
			SpeedRate: 18, SpeedFactor: 2, BoxSize: 50, Weapon: unit.Shell, SelectSound: "yessir", FireSound: "lt-fire",
		}},
		{lynx, "Lynx", "lynx", unit.Profile{
			Name: "Lynx", HitPoints: 260, Damage: 130, Reload: 45, Range: 22, GuardRange: 20, BuildTime: 45,
			SpeedRate: 22, SpeedFactor: 4, BoxSize: 50, Weapon: unit.Shell, SelectSound: "lt-selected", FireSound: "mt-fire",
		}},
		{colossus, "Colo", "colossus", unit.Profile{
			Name: "Colossus", HitPoints: 16000, Damage: 280, Reload: 30, Range: 30, GuardRange: 30, BuildTime: 600,
			SpeedRate: 16, SpeedFactor: 1, BoxSize: 80, Weapon: unit.Shell, SelectSound: "ht-selected", FireSound: "ht-fire",
		}},
	}
}

// hauler is a lorry. Every unit has a turret, and this one's is a hatch in the tarpaulin.
func hauler() Vehicle {
	w := sandWorkshop()
	return Vehicle{
		deck: 19,
		hull: model.Join(
			w.wheels(4, 11, -16, -7.5, 15),
			w.iron.Box(-22, 22, -7, 7, 4, 8),
			w.body.Box(-22, 6, -10, 10, 8, 12),
			w.tarpaulin.Armour(12, 19, 0.85, -22, 10, 6, 10),
			w.body.Extrude(-8.5, 8.5, 8, 8, 23, 8, 23, 12, 17, 12.5, 15.5, 17.5, 8, 17.5),
			w.glass.Box(15, 17, -7, 7, 13, 16.5),
			w.lamps(23, 6, 10),
			w.drums(-23.5, 9),
		),
		turret: w.cupola(2.2).Move(0, 0, 19),
	}
}

// lynx is a tank hunter: six wheels under an open mount and a long gun.
func lynx() Vehicle {
	w := sandWorkshop()
	return Vehicle{
		deck: 10,
		hull: model.Join(
			w.wheels(4.6, 13, -13, 0, 13),
			w.body.Armour(4, 10, 0.8, -20, 7, -15, 10, 10, 10, 23, 3),
			w.grille(-16, -11, 6, 10),
			w.red.Box(12, 14, -4, 4, 10, 10.3),
			w.lamps(18, 5, 8),
		),
		turret: model.Join(
			w.trim.Drum(6, 10, 12),
			w.body.Extrude(-8, 8, 3, 12, 9, 12, 4, 18, 2, 18),
			w.body.Box(-7, 4, 6.5, 8, 12, 16).BothSides(),
			w.iron.Box(-6, 4, -2, 2, 12.5, 16),
			w.gun(28, 1.3).Move(4, 0, 14.5),
		),
	}
}

// colossus is a Titan's hull, half as large again, under a turret with three guns and two racks of missiles.
func colossus() Vehicle {
	const scale = 1.45
	w, small := steelWorkshop(), titan()
	deck := small.deck * scale
	return Vehicle{
		deck: deck,
		hull: small.hull.Scale(scale, scale, scale),
		turret: model.Join(
			w.body.Armour(0, 10, 0.8, -21, 10, -14, 18, 8, 18, 19, 11),
			w.gun(28, 2.2).Move(15, -7, 5).Row(3, model.V(0, 7, 0)),
			w.missile(16, 1.8).Move(-12, 19, 7).Row(2, model.V(0, 4, 0)).BothSides(),
			w.red.Box(4, 9, -11, 11, 9.9, 10.3),
			w.trim.Dome(7, 5).Move(-6, 0, 10),
			w.aerial(-14, 6, 10),
		).Move(0, 0, deck),
	}
}
