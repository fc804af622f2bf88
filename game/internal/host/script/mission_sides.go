package script

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

func (m *MissionScript) sideCalls() lua51.Functions {
	return lua51.Functions{
		"sides": m.listSides, "builds": m.limitTypes, "bot": m.startBot, "stance": m.setStance,
		"reserve": func(l *lua.LState) int {
			if leader := m.Host.Bot(m.slotAt(l, 1)); leader != nil {
				leader.Reserve(m.idAt(l, 2), lua.LVAsBool(l.Get(3)))
			}
			return 0
		},
		"respawn": func(l *lua.LState) int {
			m.Sim.SetRespawn(m.slotAt(l, 1), lua.LVAsBool(l.Get(2)))
			return 0
		},
		"team": func(l *lua.LState) int {
			slot, team := m.slotAt(l, 1), m.box.CheckInt(l, 2)
			if team < 1 || team > rules.MostPlayers || int(slot) < m.Players {
				return raise(l, fmt.Errorf("only a side of mission.sides can change its team, to one from 1 to %d", rules.MostPlayers))
			}
			m.Host.SetTeam(slot, rules.Team(team))
			return 0
		},
		"hostile": func(l *lua.LState) int { return push(l, lua.LBool(m.Sim.Hostile(m.slotAt(l, 1), m.slotAt(l, 2)))) },
		"tally": func(l *lua.LState) int {
			tally := m.Sim.Tally(m.slotAt(l, 1))
			return pushAll(l, lua.LNumber(tally.Kills), lua.LNumber(tally.Losses))
		},

		"owner": func(l *lua.LState) int { return push(l, slotValue(m.Sim.OwnerOf(m.outpostAt(l)))) },
		"building": func(l *lua.LState) int {
			if kind, on := m.Sim.Building(m.outpostAt(l)); on {
				return push(l, stringValue(m.Profiles[kind].Name))
			}
			return 0
		},
		"grant": func(l *lua.LState) int {
			to := rules.Nobody
			if l.Get(2) != lua.LNil {
				to = m.slotAt(l, 2)
			}
			m.Sim.Grant(m.outpostAt(l), to)
			return 0
		},
		"build": func(l *lua.LState) int {
			request := rules.Production{Outpost: m.outpostAt(l), On: l.Get(2) != lua.LNil}
			if request.On {
				request.Type = m.typeNamed(l, lua51.CheckString(l, 2))
			}
			m.Sim.SetProduction(m.Sim.OwnerOf(request.Outpost), request)
			return 0
		},
		"rally": func(l *lua.LState) int {
			m.Sim.SetRally(m.Sim.OwnerOf(m.outpostAt(l)), rules.Rally{Outpost: m.outpostAt(l), Tile: m.tileAt(l, 2)})
			return 0
		},
	}
}

func (m *MissionScript) outpostAt(l *lua.LState) rules.OutpostID {
	number := m.box.CheckInt(l, 1)
	if number < 0 || number >= m.Sim.OutpostCount() {
		raise(l, errors.New("there is no such outpost"))
	}
	return rules.OutpostID(number)
}

// sides() returns a table of slot, name and person for each who takes part.
func (m *MissionScript) listSides(l *lua.LState) int {
	return listing(m.box, m.Host.Players, func(p Player) lua.LValue {
		person := int(p.Slot) < m.Players
		if !person {
			p.Name = m.Sides[int(p.Slot)-m.Players].Name // uncut
		}
		table := m.box.NewTable(nil)
		table.RawSetString("slot", lua.LNumber(p.Slot))
		table.RawSetString("name", stringValue(p.Name))
		table.RawSetString("person", lua.LBool(person))
		return table
	})(l)
}

// builds(slot, types) bars all other types. Nil bars none.
func (m *MissionScript) limitTypes(l *lua.LState) int {
	limit := rules.BuildLimit{Player: m.slotAt(l, 1)}
	if l.Get(2) != lua.LNil {
		allowed := m.typesAt(l, 2)
		for kind := range m.Profiles {
			if !slices.Contains(allowed, unit.Type(kind)) {
				limit.Barred.Add(unit.Type(kind))
			}
		}
	}
	m.Shown.SetLimit(limit)
	m.Sim.StopBuilding(limit.Player, limit.Barred)
	m.Host.Tell(rules.Nobody, new(wire.MissionLimit(limit)))
	return 0
}

// bot(slot, level)
func (m *MissionScript) startBot(l *lua.LState) int {
	const cost = 50_000 // a new bot thinks afresh
	m.box.Spend(l, cost)
	level, err := rules.ParseDifficulty(lua51.CheckString(l, 2))
	raise(l, err)
	return raise(l, m.Host.StartBot(m.slotAt(l, 1), level))
}

// stance(slot, posture, x, y, radius, enemy)
func (m *MissionScript) setStance(l *lua.LState) int {
	postures := map[string]bot.Posture{
		"free": bot.PlayFreely, "attackPlace": bot.AttackPlace, "attackSide": bot.AttackPlayer,
		"defendOutposts": bot.DefendOutposts, "defendPlace": bot.DefendArea, "hold": bot.HoldStill,
	}
	if leader := m.Host.Bot(m.slotAt(l, 1)); leader != nil {
		leader.SetStance(bot.Stance{
			Posture: postures[lua51.CheckString(l, 2)], Place: m.tileAt(l, 3), Radius: max(m.box.CheckInt(l, 5), 0), Player: m.slotAt(l, 6),
		})
	}
	return 0
}
