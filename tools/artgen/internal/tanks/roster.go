// Package tanks builds the unit types: their models, sprites, portraits and profiles.
package tanks

import (
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Vehicle is a model that faces east. Its turret turns round the Z axis.
type Vehicle struct {
	hull, turret model.Mesh
	deck         float64 // the height at which the turret's shadow falls
}

// Titan returns the largest tank.
func Titan() Vehicle { return titan() }

// Panther returns the medium tank.
func Panther() Vehicle { return panther() }

// Posed returns the whole vehicle, with its turret turned by an angle from straight ahead.
func (v Vehicle) Posed(turret float64) model.Mesh { return model.Join(v.hull, v.turret.Turn(turret)) }

func hazardYellow() paint.Color { return paint.Fire().At(0.78) }

// design is one unit type. The numbers and file names are NetPanzer's, so that its players and ours can share a game.
type design struct {
	build            func() Vehicle
	sprite, portrait string
	profile          unit.Profile
}

func roster() []design {
	return []design{
		{manta, "Mant", "manta", unit.Profile{
			Name: "Manta", HitPoints: 350, Damage: 50, Reload: 35, Range: 15, GuardRange: 12, BuildTime: 30,
			SpeedRate: 20, SpeedFactor: 4, BoxSize: 40, Weapon: unit.Shell, SelectSound: "lt-selected", FireSound: "lt-fire",
		}},
		{panther, "Pant", "panther1", unit.Profile{
			Name: "Panther1", HitPoints: 525, Damage: 80, Reload: 50, Range: 20, GuardRange: 15, BuildTime: 45,
			SpeedRate: 18, SpeedFactor: 2, BoxSize: 50, Weapon: unit.Shell, SelectSound: "mt-selected", FireSound: "mt-fire",
		}},
		{titan, "Tita", "titan", unit.Profile{
			Name: "Titan", HitPoints: 1300, Damage: 140, Reload: 60, Range: 31, GuardRange: 28, BuildTime: 60,
			SpeedRate: 16, SpeedFactor: 2, BoxSize: 60, Weapon: unit.Shell, SelectSound: "ht-selected", FireSound: "ht-fire",
		}},
		{stinger, "Stin", "stinger", unit.Profile{
			Name: "Stinger", HitPoints: 100, Damage: 200, Reload: 100, Range: 40, GuardRange: 97, BuildTime: 80,
			SpeedRate: 18, SpeedFactor: 2, BoxSize: 40, Weapon: unit.QuadMissile, SelectSound: "mu-selected", FireSound: "mu-fire",
		}},
		{bobcat, "Bobc", "bobcat", unit.Profile{
			Name: "Bobcat", HitPoints: 200, Damage: 30, Reload: 20, Range: 11, GuardRange: 8, BuildTime: 20,
			SpeedRate: 20, SpeedFactor: 4, BoxSize: 60, Weapon: unit.Shell, SelectSound: "lt-selected", FireSound: "lt-fire",
		}},
		{bear, "Bear", "bear", unit.Profile{
			Name: "Bear", HitPoints: 450, Damage: 80, Reload: 40, Range: 20, GuardRange: 15, BuildTime: 35,
			SpeedRate: 14, SpeedFactor: 2, BoxSize: 60, Weapon: unit.Shell, SelectSound: "mt-selected", FireSound: "mt-fire",
		}},
		{archer, "Arch", "archer", unit.Profile{
			Name: "Archer", HitPoints: 120, Damage: 350, Reload: 110, Range: 48, GuardRange: 119, BuildTime: 90,
			SpeedRate: 16, SpeedFactor: 2, BoxSize: 40, Weapon: unit.DoubleMissile, SelectSound: "mu-selected", FireSound: "mu-fire",
		}},
		{wolf, "Wolf", "wolf", unit.Profile{
			Name: "Wolf", HitPoints: 175, Damage: 60, Reload: 40, Range: 31, GuardRange: 24, BuildTime: 50,
			SpeedRate: 20, SpeedFactor: 4, BoxSize: 60, Weapon: unit.Shell, SelectSound: "lt-selected", FireSound: "lt-fire",
		}},
		{drake, "Drak", "drake", unit.Profile{
			Name: "Drake", HitPoints: 300, Damage: 180, Reload: 50, Range: 31, GuardRange: 24, BuildTime: 55,
			SpeedRate: 16, SpeedFactor: 2, BoxSize: 60, Weapon: unit.Shell, SelectSound: "ht-selected", FireSound: "ht-fire",
		}},
		{spanzer, "Spah", "scout", unit.Profile{
			Name: "Spanzer", HitPoints: 60, Damage: 15, Reload: 20, Range: 10, GuardRange: 8, BuildTime: 20,
			SpeedRate: 22, SpeedFactor: 4, BoxSize: 40, Weapon: unit.Shell, SelectSound: "yessir", FireSound: "lt-fire",
		}},
	}
}
