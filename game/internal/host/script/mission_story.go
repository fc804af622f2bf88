package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// showCost is that of a message to the players. It keeps a script from filling their queues.
const showCost = 5000

func (m *MissionScript) storyCalls() lua51.Functions {
	return lua51.Functions{
		"task": m.setTask, "marker": m.setMarker, "say": m.say, "finish": m.finish,
		"look": func(l *lua.LState) int { return m.show(l, &wire.MissionCamera{At: m.tileAt(l, 1).Centre()}) },
		"view": func(l *lua.LState) int {
			m.box.Spend(l, showCost)
			m.Host.Tell(m.slotAt(l, 1), &wire.SetView{Centre: m.tileAt(l, 2).Centre()})
			return 0
		},
		"wave": func(l *lua.LState) int {
			m.Shown.Wave = min(max(m.box.CheckInt(l, 1), 0), math.MaxUint16)
			return m.show(l, &wire.MissionWave{Wave: m.Shown.Wave})
		},
		"clock":      func(l *lua.LState) int { return push(l, lua.LNumber(m.Sim.Clock())) },
		"difficulty": func(l *lua.LState) int { return push(l, stringValue(m.Difficulty.String())) },
		"deeds":      listing(m.box, rules.DeedNames, stringValue),
		"fault": func(l *lua.LState) int {
			m.report(errors.New(m.box.speech(l, fmt.Sprintf("%.300s", prose(lua51.ToString(l, l.Get(1)))))))
			return 0
		},
	}
}

func (m *MissionScript) show(l *lua.LState, message wire.Message) int {
	m.Host.Tell(rules.Nobody, message)
	m.box.Spend(l, showCost)
	return 0
}

func prose(text string) string { return strings.Join(strings.Fields(text), " ") }

// proseAt reads text in which line ends and indentation mean nothing. Nil is empty.
func (m *MissionScript) proseAt(l *lua.LState, n, longest int) string {
	if l.Get(n) == lua.LNil {
		return ""
	}
	text := prose(lua51.CheckString(l, n))
	if length := utf8.RuneCountInString(text); length > longest {
		raise(l, fmt.Errorf("%.30q... has %d characters, and there is room for %d", text, length, longest))
	}
	return text
}

// task(id, text, bonus, state, count, of, deadline)
func (m *MissionScript) setTask(l *lua.LState) int {
	task := rules.Task{
		ID: uint8(m.box.CheckInt(l, 1)), Text: m.proseAt(l, 2, rules.LongestTask), Bonus: lua.LVAsBool(l.Get(3)),
		State: rules.TaskState(max(slices.Index(rules.TaskStateNames(), lua51.CheckString(l, 4)), 0)),
		Count: m.box.CheckInt(l, 5), Of: m.box.CheckInt(l, 6), Deadline: unit.Tick(m.box.CheckInt(l, 7)),
	}
	if before, _ := m.Shown.Task(task.ID); before == task {
		return 0
	}
	m.Shown.SetTask(task)
	return m.show(l, new(wire.MissionTask(task)))
}

// marker(id, label, x, y, radius) marks a place, marker(id, label, unit) a unit, and marker(id) nothing.
func (m *MissionScript) setMarker(l *lua.LState) int {
	marker := rules.Marker{ID: uint8(m.box.CheckInt(l, 1)), Label: m.proseAt(l, 2, rules.LongestName), Kind: rules.MarkGone}
	switch {
	case l.Get(4) != lua.LNil:
		marker.Kind, marker.At = rules.MarkPlace, m.tileAt(l, 3).Centre()
		marker.Radius = min(max(m.box.CheckInt(l, 5), 0), math.MaxUint16/terrain.TileSize) * terrain.TileSize
	case l.Get(3) != lua.LNil:
		marker.Kind, marker.Unit = rules.MarkUnit, m.idAt(l, 3)
	}
	m.Shown.SetMarker(marker)
	return m.show(l, new(wire.MissionMarker(marker)))
}

// say(speaker, text)
func (m *MissionScript) say(l *lua.LState) int {
	line := rules.Line{At: m.Sim.Clock(), Speaker: m.proseAt(l, 1, rules.LongestName), Text: m.proseAt(l, 2, rules.LongestSpeech)}
	m.box.speech(l, line.Text)
	m.Shown.Say(line)
	return m.show(l, new(wire.MissionLine(line)))
}

// finish(won, reason)
func (m *MissionScript) finish(l *lua.LState) int {
	result := rules.Result{Outcome: rules.Lost, At: m.Sim.Clock(), Reason: m.proseAt(l, 2, rules.LongestSpeech)}
	if _, over := m.Sim.Result(); over {
		return 0
	}
	if lua.LVAsBool(l.Get(1)) {
		result.Outcome = rules.Won
	}
	m.Shown.Result = result
	m.Sim.End(m.Host.Winner(result.Outcome))
	return 0
}
