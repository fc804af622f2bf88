package wire

import (
	"math"
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// UnitCreate puts a unit on a tile, facing east, in full health and in its owner's style, unless it has Figures.
type UnitCreate struct {
	Owner   rules.PlayerID
	Unit    unit.ID
	Tile    terrain.Tile
	Type    unit.Type
	Figures *Figures // for a late joiner
}

// Figures is how a unit stands after some play. 1122 cannot tell them.
type Figures struct {
	Hull, Turret            unit.Angle
	Heading                 terrain.Direction
	Moving                  bool
	Speed                   rules.Speed
	Gun                     rules.Gun
	GuardSquared            int64 // the square of its guard range in pixels
	HitPoints, MaxHitPoints int
	Style                   rules.Style
}

func (m *UnitCreate) fields(c *codec) {
	u8(c, &m.Owner)
	u16(c, &m.Unit)
	c.tile(&m.Tile)
	if c.code != codeUnitCreateFull {
		u8(c, &m.Type)
		if !c.tail() || !c.reading && m.Figures == nil {
			return
		}
	}
	if c.reading {
		m.Figures = new(Figures)
	}
	m.Figures.fields(c)
	u8(c, &m.Type)
	u8(c, &m.Figures.Style)
	c.flag(&m.Figures.Moving)
}

func (f *Figures) fields(c *codec) {
	for _, angle := range []*unit.Angle{&f.Hull, &f.Turret} {
		number, degrees, count := int(*angle), 10, unit.Angles
		i32(c, &number)
		c.require(number >= 0 && number < int(unit.Angles), "no such angle")
		store(c, angle, unit.Angle(number))
		u32(c, &degrees)
		i32(c, &count)
	}
	u16(c, &f.Heading)
	c.speed(&f.Speed)
	u16(c, &f.Gun.Reload)
	i16(c, &f.MaxHitPoints)
	i16(c, &f.HitPoints)
	u16(c, &f.Gun.Damage)
	reach, guard := min(f.Gun.ReachSquared(), math.MaxUint32), min(f.GuardSquared, math.MaxUint32)
	u32(c, &reach)
	u32(c, &guard)
	store(c, &f.Gun, f.Gun.WithReach(reach))
	store(c, &f.GuardSquared, guard)
}

// UnitsDone ends the list of units of a join.
type UnitsDone struct{ empty }

// Profile appends a unit type to the client's list.
type Profile struct {
	unit.Profile
	Place unit.Type // in the list. Only 1128 tells it, and nobody heeds it
}

func (m *Profile) fields(c *codec) {
	c.countedText(&m.Name)
	if c.is1128() {
		u16(c, &m.Place)
	}
	u16(c, &m.HitPoints)
	u16(c, &m.Damage)
	u16(c, &m.Range)
	u16(c, &m.GuardRange)
	u8(c, &m.SpeedFactor)
	u8(c, &m.SpeedRate)
	u8(c, &m.Reload)
	u16(c, &m.BuildTime)
	weapon := m.Weapon.String()
	c.countedText(&m.Portrait)
	for _, sprite := range []*string{&m.Hull, &m.HullShadow, &m.Turret, &m.TurretShadow} {
		c.sprite(sprite)
	}
	for _, text := range []*string{&m.SelectSound, &m.FireSound, &weapon} {
		c.countedText(text)
	}
	store(c, &m.Weapon, unit.ParseWeapon(weapon))
	u16(c, &m.BoxSize)
}

// sprite visits the path of a unit's sprite. 1128 leaves out the usual folder, since its clients put a style's in its place.
func (c *codec) sprite(file *string) {
	const folder = "units/pics/pak/"
	if !c.is1128() {
		c.countedText(file)
		return
	}
	name := *file
	if strings.HasPrefix(name, folder) {
		name = path.Base(name)
	}
	if c.countedText(&name); name != "" && !strings.Contains(name, "/") {
		name = folder + name
	}
	store(c, file, name)
}

// ProfileReset empties the client's list of profiles.
type ProfileReset struct{ empty }

// Order gives one unit a command. The commands that NetPanzer lacks travel in the class of our extras, and only a server
// that sent Rules takes them.
type Order rules.Order

func (m *Order) code() code {
	if m.Command > rules.CommandFire {
		return codeExtraOrder
	}
	return codeOrder
}

func (m *Order) fields(c *codec) {
	u16(c, &m.Unit)
	kind, routing := 0, 1
	u8(c, &kind)
	u8(c, &routing)
	c.require(kind == 0 && routing == 1, "an order has kind 0 and routing 1")
	u8(c, &m.Command)
	c.require(m.Command <= rules.CommandAttackMove, "no such command")
	c.tile(&m.Goal)
	u16(c, &m.Target)
	u8(c, &m.Heading)
	c.require(m.Heading < terrain.Directions, "no such heading")
	c.pixel(&m.Point)
}
