package script

import (
	"errors"
	"io/fs"
	"log/slog"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
)

// Outpost is a script's view of an outpost.
type Outpost struct {
	Number int
	Name   string
	Tile   terrain.Tile
	Owner  int // a slot, or rules.Nobody
}

// Round is what a map's script can do.
type Round interface {
	Game
	Outposts() []Outpost
	// Spawn makes a unit of the named profile on the free tile nearest to the given one. It reports false if the player has
	// no room for another.
	Spawn(slot int, profile string, near terrain.Tile) (bool, error)
	// End ends the round. With rules.Nobody, the ranking names the winner.
	End(winner int) error
}

// MapScript is the script of one map, for one round. A nil *MapScript has no hooks.
type MapScript struct {
	box    *sandbox
	path   string
	failed map[string]bool
}

// LoadMapScript runs maps/NAME.lua in a fresh state, and returns nil if the map has no script.
func LoadMapScript(files fs.FS, name string, current *settings.Settings, round Round, seed uint64, log *slog.Logger) (*MapScript, error) {
	path := "maps/" + name + ".lua"
	if _, err := fs.Stat(files, path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	box := newSandbox(seed, log)
	// Maps are passed around, so their scripts learn no passwords or addresses, and change no settings.
	visible := slices.DeleteFunc(current.All(), func(s settings.Setting) bool { return s.Secret || s.Section() != "game" })
	box.offerConfig(visible, func(settings.Setting, string) error { return errors.New("a map's script cannot change settings") })
	box.offerGame(withoutAddresses{round})
	box.offerRound(round)
	if err := box.runFile(files, path, nil); err != nil {
		return nil, err
	}
	return &MapScript{box: box, path: path, failed: map[string]bool{}}, nil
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
	s.offer(map[string]lua.LGFunction{
		"listoutposts": listing(round.Outposts, outpostValue),
		"spawnunit": func(l *lua.LState) int {
			made, err := round.Spawn(checkSlot(l, 1), l.CheckString(2), terrain.Tile{X: l.CheckInt(3), Y: l.CheckInt(4)})
			raise(l, err)
			return push(l, lua.LBool(made))
		},
		"endround": func(l *lua.LState) int { return raise(l, round.End(l.OptInt(1, int(rules.Nobody)))) },
	})
}

func outpostValue(l *lua.LState, outpost Outpost) lua.LValue {
	table := l.NewTable()
	table.RawSetString("id", lua.LNumber(outpost.Number))
	table.RawSetString("name", lua.LString(outpost.Name))
	table.RawSetString("x", lua.LNumber(outpost.Tile.X))
	table.RawSetString("y", lua.LNumber(outpost.Tile.Y))
	table.RawSetString("owner", slotValue(outpost.Owner))
	return table
}

func slotValue(slot int) lua.LValue {
	if slot == int(rules.Nobody) {
		return lua.LNil
	}
	return lua.LNumber(slot)
}

// RoundStarted calls onRoundStart().
func (l *MapScript) RoundStarted() {
	if l != nil {
		l.box.budget.grantTick()
		l.hook("onRoundStart")
	}
}

// Tick calls onTick(tick). The hooks that follow, up to the next Tick, share its budget.
func (l *MapScript) Tick(tick int) {
	if l != nil {
		l.box.budget.grantTick()
		l.hook("onTick", lua.LNumber(tick))
	}
}

// Captured calls onCapture(slot, outpost).
func (l *MapScript) Captured(slot int, outpost Outpost) {
	if l != nil {
		l.hook("onCapture", slotValue(slot), outpostValue(l.box.LState, outpost))
	}
}

// Killed calls onKill(killer, victim, profile).
func (l *MapScript) Killed(killer, victim int, profile string) {
	if l != nil {
		l.hook("onKill", slotValue(killer), slotValue(victim), lua.LString(profile))
	}
}

// hook calls a global function, if the script has it. One that fails is not called again in this round.
func (l *MapScript) hook(name string, args ...lua.LValue) {
	function := l.box.G.Global.RawGetString(name)
	if function.Type() != lua.LTFunction || l.failed[name] || l.box.budget.spent() {
		return
	}
	if err := l.box.call(function, args...); err != nil {
		l.failed[name] = true
		l.box.log.Warn("script failed; its hook is off for this round", "script", l.path, "hook", name, "error", err)
	}
}
