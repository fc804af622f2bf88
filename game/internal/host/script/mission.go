package script

import (
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// The calls of docs/missions.md are written in Lua, in the folder api, so their timers, hooks and handles are saved as any
// script's state is. They stand on the table _engine, which Go fills, and which holds the functions that Go calls.
// A saved game brings the api that it was played with, so a function of _engine must keep its name and its meaning.

//go:embed api
var apiFiles embed.FS

const (
	apiFolder   = "api/"
	engineTable = "_engine"
)

// API returns the files that a mission's own stand on, in the order in which they run.
func API() (sources []mission.Source) {
	for _, name := range []string{"time", "places", "units", "orders", "sides", "story", "events"} {
		path := apiFolder + name + ".lua"
		text, _ := apiFiles.ReadFile(path) // it is embedded
		sources = append(sources, mission.Source{Path: path, Text: string(text)})
	}
	return sources
}

// Stage is what a mission's script works on.
type Stage struct {
	mission.Attempt
	API      []mission.Source
	Settings *settings.Settings
	Sim      *sim.Sim
	Level    *terrain.Level
	Profiles []unit.Profile
	Shown    *rules.Mission // what the players have been told
	Host     StageHost
	Seed     uint64
	Log      *slog.Logger
}

// StageHost is the server's part in a mission.
type StageHost interface {
	Round
	// Tell sends a message to a slot, or with rules.Nobody to all.
	Tell(to rules.PlayerID, message wire.Message)
	SetTeam(slot rules.PlayerID, team rules.Team)
	// Winner returns the first of the people if they have won, and otherwise their first enemy, or rules.Nobody.
	Winner(outcome rules.Outcome) rules.PlayerID
	// StartBot hands a side to a new bot.
	StartBot(side rules.PlayerID, level rules.Difficulty) error
	// Bot returns the bot that leads a side, or nil.
	Bot(side rules.PlayerID) *bot.Bot
}

// MissionScript is a map's script that also has the calls for missions.
type MissionScript struct {
	*MapScript
	Stage
}

func newMissionScript(stage Stage) *MissionScript {
	m := &MissionScript{MapScript: newMapScript("", nil, stage.Settings, stage.Host, stage.Seed, stage.Log), Stage: stage}
	m.path = m.Sources[len(m.Sources)-1].Path
	engine := m.box.NewTable(nil)
	for _, functions := range []lua51.Functions{m.unitCalls(), m.sideCalls(), m.storyCalls()} {
		m.box.addHostCalls(engine, functions)
	}
	m.box.Globals().RawSetString(engineTable, engine)
	m.box.BlameCallersOf(apiFolder)
	return m
}

// StartMission runs a mission's files and its onStart. If a file fails, the result has no hooks, and the error is returned.
func StartMission(stage Stage) (*MissionScript, error) {
	m := newMissionScript(stage)
	for _, source := range slices.Concat(m.API, m.Sources) {
		if err := m.box.run([]byte(source.Text), source.Path, nil); err != nil {
			return m, m.box.fault(err)
		}
	}
	m.loaded = true
	m.RoundStarted()
	m.call("onStart")
	return m, nil
}

// RestoreMission goes on from what [MapScript.Save] returned, and runs nothing.
func RestoreMission(stage Stage, saved []byte) (*MissionScript, error) {
	m := newMissionScript(stage)
	state, err := decode(saved)
	if err == nil {
		err = m.restore(state, slices.Concat(m.API, m.Sources)...)
	}
	if err != nil {
		return nil, fmt.Errorf("the saved state of %s cannot be used: %w", m.path, err)
	}
	return m, nil
}

// Witness tells the script of a tick's events, and lets its time pass. It follows [MapScript.Tick].
func (m *MissionScript) Witness(events []sim.Event) {
	for i, event := range events {
		switch e := event.(type) {
		case sim.HealthChanged:
			m.witnessHealth(e, events[i+1:])
		case sim.Built:
			m.call("onBuilt", lua.LNumber(e.Unit.ID), lua.LNumber(e.Outpost))
		case sim.Captured:
			m.call("onCaptured", lua.LNumber(e.Outpost), slotValue(e.Owner))
		}
	}
	if m.Sim.Clock()%unit.Tenth == 0 {
		m.call("onTenth")
	}
}

func (m *MissionScript) witnessHealth(e sim.HealthChanged, later []sim.Event) {
	if u, _ := m.Sim.Find(e.Unit); u.JustHit {
		m.call("onHit", lua.LNumber(e.Unit))
	}
	if e.HitPoints > 0 {
		return
	}
	killer := rules.Nobody
	if len(later) > 0 {
		if kill, scored := later[0].(sim.Scored); scored {
			killer = kill.Killer
		}
	}
	m.call("onDied", lua.LNumber(e.Unit), slotValue(killer))
}

// Did tells the script what a person did with the controls.
func (m *MissionScript) Did(slot rules.PlayerID, deed rules.Deed) {
	m.call("onDeed", lua.LNumber(slot), stringValue(deed.String()))
}

// call runs a function of the api. That catches the errors of the script's own functions, but for those that pcall cannot.
func (m *MissionScript) call(name string, args ...lua.LValue) {
	engine, ok := m.box.global(engineTable).(*lua.LTable)
	if _, over := m.Sim.Result(); over || !ok || !m.loaded || m.failed[name] || m.box.Spent() {
		return
	}
	if err := m.box.Call(engine.RawGetString(name), args...); err != nil {
		if !m.box.Spent() { // the api itself is broken, and would fail each time
			m.failed[name] = true
		}
		m.report(err)
	}
}

func (m *MissionScript) report(err error) { m.Log.Warn("script failed", "error", m.box.fault(err)) }

// Arguments, as the api passes them.

func (m *MissionScript) slotAt(l *lua.LState, n int) rules.PlayerID {
	slot := m.box.CheckInt(l, n)
	if slot < 0 || slot >= m.Players+len(m.Sides) {
		raise(l, errors.New("there is no such side"))
	}
	return rules.PlayerID(slot)
}

func (m *MissionScript) tileAt(l *lua.LState, n int) terrain.Tile {
	return m.Level.Ground.Clamp(terrain.Tile{X: m.box.CheckInt(l, n), Y: m.box.CheckInt(l, n+1)})
}

func (m *MissionScript) idAt(l *lua.LState, n int) unit.ID { return unit.ID(m.box.CheckInt(l, n)) }

// groupAt reads a list of the api's units.
func (m *MissionScript) groupAt(l *lua.LState, n int) (ids []unit.ID) {
	list := l.CheckTable(n)
	m.box.Spend(l, unitCost*list.Len())
	for i := range list.Len() {
		if handle, ok := list.RawGetInt(1 + i).(*lua.LTable); ok {
			ids = append(ids, unit.ID(lua.LVAsNumber(handle.RawGetString("id"))))
		}
	}
	return ids
}

func (m *MissionScript) typeNamed(l *lua.LState, name string) unit.Type {
	var names []string
	for i, profile := range m.Profiles {
		if names = append(names, profile.Name); strings.EqualFold(profile.Name, name) {
			return unit.Type(i)
		}
	}
	return unit.Type(raise(l, fmt.Errorf("%.40q is no type of unit; they are: %s", name, strings.Join(names, ", "))))
}

// typesAt reads a list such as "3 Titan, Manta".
func (m *MissionScript) typesAt(l *lua.LState, n int) (types []unit.Type) {
	list, err := mission.ParseUnits(lua51.CheckString(l, n))
	raise(l, err)
	for _, units := range list {
		count := units.Count
		if count == mission.Uncounted {
			count = 1
		}
		m.box.Spend(l, unitCost*(1+count))
		types = append(types, slices.Repeat([]unit.Type{m.typeNamed(l, units.Type)}, count)...)
	}
	return types
}

func pushAll(l *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		l.Push(value)
	}
	return len(values)
}
