package lua51

import (
	"sort"

	lua "github.com/yuin/gopher-lua"
)

func arrayIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || !(n >= 1 && n <= lastInArray) {
		return 0, false
	}
	return int(n), lua.LNumber(int(n)) == n
}

// item is t[i], without metamethods.
func item(t *lua.LTable, i int) lua.LValue {
	if i >= 1 && i <= lastInArray {
		return t.RawGetInt(i)
	}
	return t.RawGetH(lua.LNumber(i))
}

// rawSet is t[key] = value, without metamethods.
func (s *State) rawSet(l *lua.LState, t *lua.LTable, key, value lua.LValue) {
	if t.RawGet(key) != lua.LNil {
		t.RawSet(key, value)
		return
	}
	if _, ok := arrayIndex(key); ok && value == lua.LNil {
		return
	}
	before := *partsOf(t)
	// Lua does not allow a new key during a traversal, so none is upset by this.
	if value != lua.LNil && before.deleted() > max(32, len(before.keys)/2, len(before.array)) {
		forgetDeleted(l, t)
		before = tableParts{}
	}
	l.RawSet(t, key, value)
	s.budget.grow(&before, partsOf(t))
}

func forgetDeleted(l *lua.LState, t *lua.LTable) {
	fresh := l.CreateTable(0, 0)
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		fresh.RawSet(key, value)
	}
	fresh.Metatable = t.Metatable
	*t = *fresh
}

// release frees the room of an array that has shrunk, since only its length is weighed.
func release(t *lua.LTable) {
	if parts := partsOf(t); cap(parts.array) > 4*len(parts.array)+32 {
		parts.array = append([]lua.LValue(nil), parts.array...)
	}
}

// length is #t.
func (s *State) length(l *lua.LState, t *lua.LTable) int {
	n := t.Len()
	parts := partsOf(t)
	s.Spend(l, (len(parts.array)-n)/bytesScanned)
	parts.array = parts.array[:n] // or Len would search through the gap again
	release(t)
	if n < lastInArray {
		return n
	}
	const searchCost = 16
	s.Spend(l, searchCost)
	return n + sort.Search(len(partsOf(t).keys), func(i int) bool { return item(t, n+i+1) == lua.LNil })
}

// next is the key after the given one, and its value. It pays for the gaps and deleted keys that it passes.
func (s *State) next(l *lua.LState, t *lua.LTable, key lua.LValue) (nextKey, value lua.LValue) {
	parts := partsOf(t)
	inArray := len(parts.array)
	if i, ok := arrayIndex(key); ok && i > inArray { // the array has shrunk since
		if key = lua.LNumber(inArray); inArray == 0 {
			key = lua.LNil
		}
	}
	nextKey, value = t.Next(key)
	from, to := parts.placeOf(key, 0), parts.placeOf(nextKey, inArray+len(parts.keys))
	gaps := max(0, min(to, inArray)-min(from, inArray))
	s.Spend(l, 1+gaps/bytesScanned+max(0, to-from-gaps-1))
	return nextKey, value
}

// placeOf counts from 1 through the array and then the other keys.
func (t *tableParts) placeOf(key lua.LValue, ofNil int) int {
	if key == lua.LNil {
		return ofNil
	}
	if i, ok := arrayIndex(key); ok {
		return i
	}
	return len(t.array) + t.places[key] + 1
}
