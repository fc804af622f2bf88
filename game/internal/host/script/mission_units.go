package script

import (
	"errors"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// The instructions for each unit that a call works on, and that it only looks at.
const (
	unitCost   = 20
	glanceCost = 2
)

func (m *MissionScript) unitCalls() lua51.Functions {
	return lua51.Functions{
		"spawn": m.spawn, "unit": m.describeUnit, "unitsIn": m.unitsIn, "unitsOf": m.unitsOf, "nearestEnemy": m.nearestEnemy,
		"order": m.order, "busy": m.countBusy, "tune": m.tune,
		"remove": func(l *lua.LState) int {
			m.Sim.Remove(m.idAt(l, 1))
			return 0
		},
		"transfer": func(l *lua.LState) int {
			return push(l, lua.LBool(m.Sim.Transfer(m.idAt(l, 1), m.slotAt(l, 2))))
		},
		"typeName": func(l *lua.LState) int {
			return push(l, stringValue(m.Profiles[m.typeNamed(l, lua51.CheckString(l, 1))].Name))
		},
		"map": m.describeMap, "reachable": m.reachable,
	}
}

func (m *MissionScript) idList(l *lua.LState, ids []unit.ID) int {
	return listing(m.box, func() []unit.ID { return ids }, func(id unit.ID) lua.LValue { return lua.LNumber(id) })(l)
}

// spawn(slot, types, x, y) returns the ids of the new units.
func (m *MissionScript) spawn(l *lua.LState) int {
	return m.idList(l, m.Sim.Deploy(m.slotAt(l, 1), m.typesAt(l, 2), m.tileAt(l, 3)))
}

// unit(id) returns x, y, health, whether it is busy, slot, type, full health, damage and range.
func (m *MissionScript) describeUnit(l *lua.LState) int {
	u, found := m.Sim.Find(m.idAt(l, 1))
	if !found {
		return 0
	}
	profile := &m.Profiles[u.Type]
	return pushAll(l, lua.LNumber(u.Tile.X), lua.LNumber(u.Tile.Y), lua.LNumber(max(u.HitPoints, 0)), lua.LBool(u.Busy),
		lua.LNumber(u.Owner), stringValue(profile.Name), lua.LNumber(profile.HitPoints), lua.LNumber(u.Gun.Damage), lua.LNumber(u.Gun.Range))
}

func (m *MissionScript) search(l *lua.LState, wanted func(sim.Whereabouts) bool) (ids []unit.ID) {
	seen := 0
	for u := range m.Sim.Living() {
		if seen++; wanted(u) {
			ids = append(ids, u.ID)
		}
	}
	m.box.Spend(l, glanceCost*seen)
	return ids
}

// unitsIn(left, top, right, bottom, radius) returns the ids in a rectangle, and with a radius those near its middle.
func (m *MissionScript) unitsIn(l *lua.LState) int {
	left, top, right, bottom := m.box.CheckInt(l, 1), m.box.CheckInt(l, 2), m.box.CheckInt(l, 3), m.box.CheckInt(l, 4)
	radius := math.Inf(1)
	if l.Get(5) != lua.LNil {
		radius = m.box.CheckNumber(l, 5)
	}
	return m.idList(l, m.search(l, func(u sim.Whereabouts) bool {
		x, y := u.Tile.X-(left+right)/2, u.Tile.Y-(top+bottom)/2
		return left <= u.Tile.X && u.Tile.X <= right && top <= u.Tile.Y && u.Tile.Y <= bottom && float64(x*x+y*y) <= radius*radius
	}))
}

func (m *MissionScript) unitsOf(l *lua.LState) int {
	owner := m.slotAt(l, 1)
	return m.idList(l, m.search(l, func(u sim.Whereabouts) bool { return u.Owner == owner }))
}

// nearestEnemy(slot, x, y) returns an id, or nothing.
func (m *MissionScript) nearestEnemy(l *lua.LState) int {
	slot, from, least := m.slotAt(l, 1), m.tileAt(l, 2).Centre(), int64(math.MaxInt64)
	nearer := m.search(l, func(u sim.Whereabouts) bool {
		distance := from.DistanceSquared(u.Tile.Centre())
		if distance >= least || !m.Sim.Hostile(slot, u.Owner) {
			return false
		}
		least = distance
		return true
	})
	if len(nearer) == 0 {
		return 0
	}
	return push(l, lua.LNumber(nearer[len(nearer)-1]))
}

// order(units, command, x, y), or with an id in the place of x for "attack".
func (m *MissionScript) order(l *lua.LState) int {
	var order rules.Order
	switch lua51.CheckString(l, 2) {
	case "move":
		order = rules.Order{Command: rules.CommandMove, Goal: m.tileAt(l, 3)}
	case "attackMove":
		order = rules.Order{Command: rules.CommandAttackMove, Goal: m.tileAt(l, 3)}
	case "attack":
		order = rules.Order{Command: rules.CommandAttack, Target: m.idAt(l, 3)}
	case "fire":
		order = rules.Order{Command: rules.CommandFire, Point: m.tileAt(l, 3).Centre()}
	case "halt":
		order.Command = rules.CommandHalt
	default:
		order.Command = rules.CommandStop
	}
	group := m.groupAt(l, 1)
	m.box.Spend(l, hostCallCost*len(group)) // for their routes
	m.Sim.Command(group, order)
	return 0
}

// busy(units) returns how many are still carrying out an order.
func (m *MissionScript) countBusy(l *lua.LState) int {
	count := 0
	for _, id := range m.groupAt(l, 1) {
		if u, _ := m.Sim.Find(id); u.Busy && u.HitPoints > 0 {
			count++
		}
	}
	return push(l, lua.LNumber(count))
}

// tune(id, figure, value)
func (m *MissionScript) tune(l *lua.LState) int {
	id := m.idAt(l, 1)
	scaled := func(scale float64) int { // within what the wire can hold
		if value := m.box.CheckNumber(l, 3) * scale; value > 0 {
			return int(min(math.Round(value), math.MaxInt16))
		}
		return 0
	}
	var change func(*rules.Gun, *rules.Speed)
	switch lua51.CheckString(l, 2) {
	case "health":
		m.Sim.SetHealth(id, scaled(1))
		return 0
	case "damage":
		change = func(gun *rules.Gun, _ *rules.Speed) { gun.Damage = scaled(1) }
	case "range":
		change = func(gun *rules.Gun, _ *rules.Speed) { gun.Range, gun.Beyond = scaled(1), 0 }
	case "reload":
		change = func(gun *rules.Gun, _ *rules.Speed) { gun.Reload = max(scaled(float64(unit.Second/unit.Tenth)), 1) }
	case "speed":
		change = func(_ *rules.Gun, speed *rules.Speed) {
			*speed = rules.SpeedOf(&m.Profiles[m.typeNamed(l, lua51.CheckString(l, 3))])
		}
	default:
		return raise(l, errors.New("set takes: health, damage, range, reload, speed"))
	}
	m.Sim.Refit(id, change)
	return 0
}

func (m *MissionScript) placeValue(name string, tile terrain.Tile, radius int) lua.LValue {
	table := m.box.NewTable(nil)
	table.RawSetString("name", stringValue(name))
	table.RawSetString("x", lua.LNumber(tile.X))
	table.RawSetString("y", lua.LNumber(tile.Y))
	table.RawSetString("radius", lua.LNumber(radius))
	return table
}

// map() returns the width, the height, and lists of the starts, the mission's places and the outposts' pads.
func (m *MissionScript) describeMap(l *lua.LState) int {
	width, height := m.Level.Ground.Size()
	return pushAll(l, lua.LNumber(width), lua.LNumber(height)) +
		listing(m.box, func() []terrain.Tile { return m.Level.Spawns }, func(tile terrain.Tile) lua.LValue {
			return m.placeValue("", tile, mission.DefaultRadius)
		})(l) +
		listing(m.box, func() []mission.Place { return m.Places }, func(p mission.Place) lua.LValue {
			return m.placeValue(p.Name, p.Tile, p.Radius)
		})(l) +
		listing(m.box, m.Host.Outposts, func(o Outpost) lua.LValue {
			return m.placeValue(o.Name, m.Level.Outposts[o.Number].PadCentre(), mission.DefaultRadius)
		})(l)
}

// reachable(x, y, fromX, fromY) returns the nearest tile to the first that can be driven to from the second.
func (m *MissionScript) reachable(l *lua.LState) int {
	want, from := m.tileAt(l, 1), m.tileAt(l, 3)
	tile := m.Level.Ground.NearestReachable(from, want)
	m.box.Spend(l, min(tile.Steps(want)*tile.Steps(want), tickInstructions))
	return pushAll(l, lua.LNumber(tile.X), lua.LNumber(tile.Y))
}
