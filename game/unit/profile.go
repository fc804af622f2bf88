package unit

import (
	"fmt"
	"math"
	"strings"

	"github.com/panzer8/panzer8/game/terrain"
)

// Weapon is what a unit fires.
type Weapon uint8

// The weapons.
const (
	Bullet Weapon = iota
	Shell
	DoubleMissile
	QuadMissile
)

// String returns the weapon's name in profiles and on the wire.
func (w Weapon) String() string {
	switch w {
	case Shell:
		return "SHELL"
	case DoubleMissile:
		return "DOUBLEMISSILE"
	case QuadMissile:
		return "QUADMISSILE"
	default:
		return "BULLET"
	}
}

// ParseWeapon returns the weapon of the given name, in any letter case. As in NetPanzer, an unknown name means Bullet.
func ParseWeapon(name string) Weapon {
	for w := range QuadMissile + 1 {
		if strings.EqualFold(name, w.String()) {
			return w
		}
	}
	return Bullet
}

// Profile describes a type of unit.
type Profile struct {
	Name string // the name of its file, without extension

	HitPoints   int
	Damage      int // of each projectile
	Reload      int // tenths of a second between shots
	BuildTime   int // seconds
	Range       int // tiles
	GuardRange  int // tiles within which an idle unit picks targets
	SpeedRate   int // steps a second
	SpeedFactor int // pixels a step
	BoxSize     int // side of the selection box, in pixels
	Weapon      Weapon

	// Paths from the root of the data. The portrait is a BMP; the others are PAKs with a frame for each heading.
	Portrait, Hull, HullShadow, Turret, TurretShadow string

	// Names of sound groups.
	SelectSound, FireSound string
}

// maxProfileText keeps a whole profile within one network message.
const maxProfileText = 255

// Validate reports the first value that cannot work in a game or does not fit the network protocol.
// It does not look at the files that the profile names.
func (p Profile) Validate() error {
	for _, field := range p.numbers() {
		if *field.value < field.least || *field.value > field.most {
			return fmt.Errorf("%s is %d; it must be %d to %d", field.key, *field.value, field.least, field.most)
		}
	}
	if terrain.TileSize%p.SpeedFactor != 0 {
		return fmt.Errorf("speed_factor is %d; it must divide %d, or the unit drifts off the tiles", p.SpeedFactor, terrain.TileSize)
	}
	for _, field := range append(p.texts(), textField{"the name", &p.Name, false}) {
		if len(*field.value) > maxProfileText {
			return fmt.Errorf("%s has %d bytes; the limit is %d", field.key, len(*field.value), maxProfileText)
		}
	}
	return nil
}

// numberField ties a key of a .upf file to a field, and gives its default and limits.
type numberField struct {
	key                   string
	value                 *int
	fallback, least, most int
}

type textField struct {
	key    string
	value  *string
	isPath bool
}

func (p *Profile) numbers() []numberField {
	return []numberField{
		{"hitpoints", &p.HitPoints, 100, 1, math.MaxInt16},
		{"attack", &p.Damage, 100, 0, math.MaxInt16},
		{"reload", &p.Reload, 100, 0, math.MaxUint8},
		{"regen", &p.BuildTime, 60, 0, math.MaxUint16},
		{"range", &p.Range, 10, 0, math.MaxUint16},
		{"defend_range", &p.GuardRange, 10, 0, math.MaxUint16},
		{"speed_rate", &p.SpeedRate, 16, 1, math.MaxUint8},
		{"speed_factor", &p.SpeedFactor, 2, 1, terrain.TileSize},
		{"boundbox", &p.BoxSize, 40, 0, math.MaxUint16},
	}
}

func (p *Profile) texts() []textField {
	return []textField{
		{"image", &p.Portrait, true},
		{"bodysprite", &p.Hull, true},
		{"bodyshadow", &p.HullShadow, true},
		{"turretsprite", &p.Turret, true},
		{"turretshadow", &p.TurretShadow, true},
		{"soundselected", &p.SelectSound, false},
		{"soundfire", &p.FireSound, false},
	}
}
