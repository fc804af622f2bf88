package lua51

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const pcallCost = 8

func (s *State) openBase() {
	theirs := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	lua.OpenBase(theirs)
	correct := Functions{}
	for _, name := range []string{"getfenv", "setfenv", "getmetatable", "rawequal", "rawget", "type"} {
		correct[name] = theirs.GetGlobal(name).(*lua.LFunction).GFunction
	}
	setMetatable := theirs.GetGlobal("setmetatable").(*lua.LFunction).GFunction
	next, nextItem := s.root.NewFunction(s.nextField), s.root.NewFunction(s.nextItem)

	s.code.builtins["(ipairs)"] = nextItem

	globals := s.Globals()
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", lua.LString(lua.LuaVersion))
	globals.RawSetString("next", next)
	s.Add(globals, correct)
	s.Add(globals, Functions{
		"assert": s.assert, "error": s.raise, "pcall": s.pcall, "xpcall": s.xpcall,
		"select": s.selectValues, "unpack": s.unpack, "tonumber": s.tonumber, "tostring": s.tostring,
		"pairs":  func(l *lua.LState) int { return push(l, next, l.CheckTable(1), lua.LNil) },
		"ipairs": func(l *lua.LState) int { return push(l, nextItem, l.CheckTable(1), lua.LNumber(0)) },
		"rawset": func(l *lua.LState) int {
			s.rawSet(l, l.CheckTable(1), l.CheckAny(2), l.CheckAny(3))
			return push(l, l.Get(1))
		},
		"setmetatable": func(l *lua.LState) int {
			l.CheckTable(1)
			l.CheckAny(2)
			return setMetatable(l)
		},
	})
}

func (s *State) nextField(l *lua.LState) int {
	key, value := s.next(l, l.CheckTable(1), l.Get(2))
	if key == lua.LNil {
		return push(l, key)
	}
	return push(l, key, value)
}

func (s *State) nextItem(l *lua.LState) int {
	i := s.CheckInt(l, 2) + 1
	if value := item(l.CheckTable(1), i); value != lua.LNil {
		return push(l, lua.LNumber(i), value)
	}
	return 0
}

func (s *State) assert(l *lua.LState) int {
	if lua.LVAsBool(l.CheckAny(1)) {
		return l.GetTop()
	}
	message := "assertion failed!"
	if l.Get(2) != lua.LNil {
		message = CheckString(l, 2)
	}
	l.Error(s.newString(l, s.where(l, 1)+message), 0)
	return 0
}

func (s *State) raise(l *lua.LState) int {
	failure := l.Get(1)
	if level := s.optInt(l, 2, 1); level > 0 && lua.LVCanConvToString(failure) {
		failure = s.newString(l, s.where(l, level)+plainText(failure))
	}
	l.Error(failure, 0)
	return 0
}

// where is the "file:line: " of a caller, or nothing if that is a Go function. An operator is no call to a script.
func (s *State) where(l *lua.LState, level int) string {
	for i := 1; i <= level; i++ {
		frame, ok := l.GetStack(i)
		if !ok || i > deepestCalls {
			return ""
		}
		s.Spend(l, 4+i/itemsVisited)
		function, _ := l.GetInfo("f", frame, nil) // fails only for an unknown letter
		for _, operator := range s.operators {
			if function == operator {
				level++
			}
		}
	}
	if place := l.Where(level); !strings.HasPrefix(place, "[G]") {
		return place + " "
	}
	return ""
}

func (s *State) pcall(l *lua.LState) int {
	s.Spend(l, pcallCost)
	results, failure := s.protected(l.CheckAny(1), arguments(l, 2))
	if failure != nil {
		return push(l, lua.LFalse, failure)
	}
	return push(l, lua.LTrue) + push(l, results...)
}

func (s *State) xpcall(l *lua.LState) int {
	s.Spend(l, pcallCost)
	handler := l.CheckAny(2)
	results, failure := s.protected(l.Get(1), nil)
	if failure == nil {
		return push(l, lua.LTrue) + push(l, results...)
	}
	if results, failure = s.protected(handler, []lua.LValue{failure}); failure != nil {
		return push(l, lua.LFalse, s.newPiece(l, "error in error handling"))
	}
	return push(l, lua.LFalse, append(results, lua.LNil)[0])
}

func (s *State) selectValues(l *lua.LState) int {
	count := l.GetTop() - 1
	if l.Get(1) == lua.LString("#") {
		return push(l, lua.LNumber(count))
	}
	first := s.CheckInt(l, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		l.ArgError(1, "index out of range")
	}
	return max(0, count-first+1)
}

func (s *State) unpack(l *lua.LState) int {
	t := l.CheckTable(1)
	first, last := s.optInt(l, 2, 1), s.optInt(l, 3, s.length(l, t))
	count := max(0, last-first+1)
	if count > mostValues/2 {
		l.RaiseError("too many results to unpack")
	}
	s.Spend(l, count/itemsVisited)
	for i := range count {
		l.Push(item(t, first+i))
	}
	return count
}

func (s *State) tostring(l *lua.LState) int {
	value := l.CheckAny(1)
	if method := l.GetMetaField(value, "__tostring"); method != lua.LNil {
		s.Spend(l, 1)
		return push(l, call(l, method, value))
	}
	return push(l, s.newString(l, plainText(value)))
}

func (s *State) tonumber(l *lua.LState) int {
	base := s.optInt(l, 2, 10)
	if base == 10 {
		if n, ok := s.toNumber(l, l.CheckAny(1)); ok {
			return push(l, lua.LNumber(n))
		}
		return push(l, lua.LNil)
	}
	if base < 2 || base > 36 {
		l.ArgError(2, "base out of range")
	}
	text := CheckString(l, 1)
	s.Spend(l, 4+len(text)/itemsVisited)
	digits, negative := strings.CutPrefix(strings.ToLower(strings.Trim(text, spaces)), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseUint(digits, base, 64)
	switch {
	case err != nil && n != math.MaxUint64: // which is also what C makes of too many digits
		return push(l, lua.LNil)
	case negative:
		return push(l, -lua.LNumber(n))
	}
	return push(l, lua.LNumber(n))
}
