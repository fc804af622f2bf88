package lua51

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"
)

type restorer struct {
	strings, tables, functions []lua.LValue
	upvalues                   []lua.Upvalue
	err                        error // the first
}

// Restore makes a state what another was. It must have the same builtins, and have loaded the same files without running them.
// After an error it is of no use.
func (s *State) Restore(saved Snapshot) error {
	if err := s.random.UnmarshalBinary(saved.Random); err != nil {
		return fmt.Errorf("the random source: %w", err)
	}
	const farBeyond = 1 << 30 // anything that can happen, but short of an overflow
	if saved.Allocated < 0 || saved.Allocated > farBeyond || saved.Instructions < -farBeyond {
		return errors.New("the budget is out of range")
	}
	s.budget.left, s.budget.unweighed, s.budget.hoarded = saved.Instructions, saved.Allocated, saved.Stopped
	if saved.Stopped {
		return nil
	}
	r := restorer{tables: []lua.LValue{s.Globals(), s.stringMetatable}, upvalues: make([]lua.Upvalue, len(saved.Upvalues))}
	if len(saved.Tables) < len(r.tables) {
		return errors.New("the globals are missing")
	}
	for len(r.tables) < len(saved.Tables) {
		r.tables = append(r.tables, s.NewTable(nil))
	}
	for _, text := range saved.Strings {
		value := lua.LString(text.Bytes)
		if r.strings = append(r.strings, value); text.Literal {
			s.code.literals[address(value)] = true
		}
	}
	for _, function := range saved.Functions {
		r.functions = append(r.functions, r.function(s, function))
	}
	for i, value := range saved.Upvalues {
		r.upvalues[i].SetValue(r.value(value))
	}
	for i, table := range saved.Tables {
		r.fill(r.tables[i].(*lua.LTable), table)
	}
	return r.err
}

func (r *restorer) fail(format string, args ...any) lua.LValue {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	return lua.LNil
}

func (r *restorer) value(saved savedValue) lua.LValue {
	switch saved {
	case "":
		return lua.LNil
	case "true", "false":
		return lua.LBool(saved == "true")
	}
	var list []lua.LValue
	switch saved[0] {
	case 'n':
		if n, err := strconv.ParseFloat(string(saved[1:]), 64); err == nil {
			return lua.LNumber(n)
		}
	case 's':
		list = r.strings
	case 't':
		list = r.tables
	case 'f':
		list = r.functions
	}
	if place, err := strconv.Atoi(string(saved[1:])); err == nil && place >= 0 && place < len(list) {
		return list[place]
	}
	return r.fail("there is no value %.20q", saved)
}

func (r *restorer) table(saved savedValue) *lua.LTable {
	t, ok := r.value(saved).(*lua.LTable)
	if !ok {
		r.fail("%.20q is no table", saved)
	}
	return t
}

func (r *restorer) function(s *State, saved savedFunction) lua.LValue {
	var f *lua.LFunction
	switch {
	case saved.Builtin == gmatchIterator:
		f = s.root.NewClosure(s.nextMatch, lua.LNil, lua.LNil, lua.LNil)
	case saved.Builtin != "":
		if f = s.code.builtins[saved.Builtin]; f == nil {
			return r.fail("there is no function %.40q", saved.Builtin)
		}
	case saved.Prototype < 0 || saved.Prototype >= len(s.code.prototypes):
		return r.fail("there is no function %d", saved.Prototype)
	default:
		f = s.root.NewFunctionFromProto(s.code.prototypes[saved.Prototype])
		f.Env = r.table(saved.Environment)
	}
	for i, name := range upvalueNames(f) {
		place, ok := saved.Upvalues[name]
		if !ok || place < 0 || place >= len(r.upvalues) {
			return r.fail("a function lacks its upvalue %s", name)
		}
		f.Upvalues[i] = &r.upvalues[place]
	}
	return f
}

func (r *restorer) fill(t *lua.LTable, saved savedTable) {
	*t = lua.LTable{Metatable: lua.LNil}
	if saved.Metatable != "" {
		t.Metatable = r.table(saved.Metatable)
	}
	if len(saved.Array) > lastInArray {
		r.fail("an array has more than %d items", lastInArray)
	}
	for _, value := range saved.Array {
		partsOf(t).array = append(partsOf(t).array, r.value(value))
	}
	for _, field := range saved.Fields {
		key := r.value(field[0])
		n, _ := key.(lua.LNumber)
		if _, inArray := arrayIndex(key); inArray || key == lua.LNil || math.IsNaN(float64(n)) {
			r.fail("%.20q is no key for a field", field[0])
			return
		}
		t.RawSetH(key, lua.LTrue) // so that a deleted key keeps its place too
		t.RawSetH(key, r.value(field[1]))
	}
}
