package script

import (
	"errors"
	"io/fs"
	"log/slog"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Outpost is a script's view of an outpost.
type Outpost struct {
	Number int
	Name   string
	Tile   terrain.Tile
	Owner  rules.PlayerID
}

// Round is what a map's script can do.
type Round interface {
	Game
	Outposts() []Outpost
	// Spawn makes a unit of the named profile on the free tile nearest to the given one. It reports false if the player has
	// no room for another.
	Spawn(slot rules.PlayerID, profile string, near terrain.Tile) (bool, error)
	// End ends the round. With rules.Nobody, the ranking names the winner.
	End(winner rules.PlayerID) error
}

// MapScript is the script of one map, for one round. A nil *MapScript has no hooks.
type MapScript struct {
	box      *sandbox
	path     string
	digest   string // of its text
	briefing *briefing
	loaded   bool
	failed   map[string]bool // by hook
}

// LoadMapScript runs maps/NAME.lua in a fresh state, and returns nil if the map has no script. After an error, the
// result has no hooks.
func LoadMapScript(files fs.FS, name string, current *settings.Settings, round Round, seed uint64, log *slog.Logger) (*MapScript, error) {
	text, err := readScript(files, mapScriptPath(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	m := newMapScript(name, text, current, round, seed, log)
	if err == nil {
		err = m.box.run(text, m.path, nil)
	}
	m.loaded = err == nil
	return m, m.box.fault(err)
}

func mapScriptPath(name string) string { return "maps/" + name + ".lua" }

func newMapScript(name string, text []byte, current *settings.Settings, round Round, seed uint64, log *slog.Logger) *MapScript {
	box := newSandbox(seed, log, round.ShowHost)
	m := &MapScript{
		box: box, path: mapScriptPath(name), digest: digestOf(text),
		briefing: &briefing{Round: round, box: box}, failed: map[string]bool{},
	}
	// Maps are passed around, so their scripts learn no passwords or addresses, and change no settings.
	visible := slices.DeleteFunc(current.All(), func(s settings.Setting) bool { return s.Secret || s.Section() != "game" })
	box.offerConfig(visible, func(settings.Setting, string) error { return errors.New("a map's script cannot change settings") })
	box.offerGame(withoutAddresses{m.briefing})
	box.offerRound(round)
	return m
}

// Faults returns the script's errors, as they were shown.
func (m *MapScript) Faults() []string {
	if m == nil {
		return nil
	}
	return m.box.faults
}

type withoutAddresses struct{ Game }

func (w withoutAddresses) Players() []Player {
	players := slices.Clone(w.Game.Players())
	for i := range players {
		players[i].Address = ""
	}
	return players
}

func (s *sandbox) offerRound(round Round) {
	s.offer(lua51.Functions{
		"listoutposts": listing(s, round.Outposts, s.outpostValue),
		"spawnunit": func(l *lua.LState) int {
			slot, _ := s.slotArgument(l) // the result is false, as for an empty slot
			made, err := round.Spawn(slot, lua51.CheckString(l, 2), terrain.Tile{X: s.CheckInt(l, 3), Y: s.CheckInt(l, 4)})
			raise(l, err)
			return push(l, lua.LBool(made))
		},
		"endround": func(l *lua.LState) int {
			if l.Get(1) == lua.LNil {
				return raise(l, round.End(rules.Nobody))
			}
			return s.takingSlot(round.End)(l)
		},
	})
}

func (s *sandbox) outpostValue(outpost Outpost) lua.LValue {
	table := s.NewTable(nil)
	table.RawSetString("id", lua.LNumber(outpost.Number))
	table.RawSetString("name", stringValue(outpost.Name))
	table.RawSetString("x", lua.LNumber(outpost.Tile.X))
	table.RawSetString("y", lua.LNumber(outpost.Tile.Y))
	table.RawSetString("owner", slotValue(outpost.Owner))
	return table
}

func slotValue(slot rules.PlayerID) lua.LValue {
	if slot == rules.Nobody {
		return lua.LNil
	}
	return lua.LNumber(slot)
}

// RoundStarted calls onRoundStart().
func (m *MapScript) RoundStarted() {
	if m != nil {
		m.box.grantTick()
		m.hook("onRoundStart")
		m.briefing.over = true
	}
}

// Tick calls onTick(tick). The hooks that follow, up to the next Tick, share its budget.
func (m *MapScript) Tick(tick unit.Tick) {
	if m != nil {
		m.box.grantTick()
		m.hook("onTick", lua.LNumber(tick))
	}
}

// Captured calls onCapture(slot, outpost).
func (m *MapScript) Captured(slot rules.PlayerID, outpost Outpost) {
	if m != nil {
		m.hook("onCapture", slotValue(slot), m.box.outpostValue(outpost))
	}
}

// Killed calls onKill(killer, victim, profile).
func (m *MapScript) Killed(killer, victim rules.PlayerID, profile string) {
	if m != nil {
		m.hook("onKill", slotValue(killer), slotValue(victim), stringValue(profile))
	}
}

// hook calls a global function, if the script has it. One that fails is not called again in this round.
func (m *MapScript) hook(name string, args ...lua.LValue) {
	function := m.box.global(name)
	if !m.loaded || function.Type() != lua.LTFunction || m.failed[name] || m.box.Spent() {
		return
	}
	if err := m.box.Call(function, args...); err != nil {
		m.failed[name] = true
		m.box.log.Warn("script failed; its hook is off for this round", "script", m.path, "hook", name, "error", m.box.fault(err))
	}
}
