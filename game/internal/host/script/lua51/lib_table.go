package lua51

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openTable() {
	s.Globals().RawSetString("table", s.NewTable(Functions{
		"concat": s.join, "insert": s.insert, "remove": s.remove, "sort": s.sort,
		"maxn": s.maxn, "foreach": s.foreach, "foreachi": s.foreachi,
		"getn": func(l *lua.LState) int { return push(l, lua.LNumber(s.length(l, l.CheckTable(1)))) },
	}))
}

func (s *State) join(l *lua.LState) int {
	t, separator := l.CheckTable(1), ""
	if l.Get(2) != lua.LNil {
		separator = CheckString(l, 2)
	}
	var joined strings.Builder
	for i, last := s.optInt(l, 3, 1), s.optInt(l, 4, s.length(l, t)); i <= last; i++ {
		s.Spend(l, 1)
		value := item(t, i)
		if !lua.LVCanConvToString(value) {
			l.RaiseError("invalid value (%s) at index %d in table for 'concat'", value.Type(), i)
		}
		if write(l, &joined, plainText(value)); i < last {
			write(l, &joined, separator)
		}
	}
	return push(l, s.newString(l, joined.String()))
}

func (s *State) move(l *lua.LState, t *lua.LTable, from, to int) {
	s.Spend(l, 2)
	s.rawSet(l, t, lua.LNumber(to), item(t, from))
}

func (s *State) insert(l *lua.LState) int {
	t := l.CheckTable(1)
	end := s.length(l, t) + 1
	place, value := end, l.Get(l.GetTop())
	if l.GetTop() == 3 {
		place = s.CheckInt(l, 2)
	} else if l.GetTop() != 2 {
		l.RaiseError("wrong number of arguments to 'insert'")
	}
	if place >= 1 && place < end && end <= lastInArray {
		s.budget.allocate(valueBytes)
		s.Spend(l, (end-place)/itemsMoved)
		t.Insert(place, value)
		return 0
	}
	for i := end; i > place; i-- {
		s.move(l, t, i-1, i)
	}
	s.rawSet(l, t, lua.LNumber(place), value)
	return 0
}

func (s *State) remove(l *lua.LState) int {
	t := l.CheckTable(1)
	last := s.length(l, t)
	place := s.optInt(l, 2, last)
	if place < 1 || place > last {
		return 0
	}
	if last <= lastInArray {
		s.Spend(l, (last-place)/itemsMoved)
		removed := t.Remove(place)
		release(t)
		return push(l, removed)
	}
	removed := item(t, place)
	for i := place; i < last; i++ {
		s.move(l, t, i+1, i)
	}
	t.RawSet(lua.LNumber(last), lua.LNil)
	return push(l, removed)
}

// sort is stable, so that its result does not depend on Go's choice of method.
func (s *State) sort(l *lua.LState) int {
	t := l.CheckTable(1)
	less := func(a, b lua.LValue) bool {
		s.payForComparing(l, a)
		return l.LessThan(a, b)
	}
	if order := l.OptFunction(2, nil); order != nil {
		less = func(a, b lua.LValue) bool { return lua.LVAsBool(call(l, order, a, b)) }
	}
	items := make([]lua.LValue, s.length(l, t))
	for i := range items {
		items[i] = item(t, i+1)
	}
	s.budget.allocate(len(items) * valueBytes)
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		if s.Spend(l, 2); less(a, b) {
			return -1
		}
		return 0 // the sort asks only whether a comes first
	})
	for i, value := range items {
		s.rawSet(l, t, lua.LNumber(i+1), value)
	}
	return 0
}

func (s *State) maxn(l *lua.LState) int {
	t, most := l.CheckTable(1), lua.LNumber(0)
	for key, _ := s.next(l, t, lua.LNil); key != lua.LNil; key, _ = s.next(l, t, key) {
		if n, ok := key.(lua.LNumber); ok {
			most = max(most, n)
		}
	}
	return push(l, most)
}

func (s *State) foreach(l *lua.LState) int {
	t, visit := l.CheckTable(1), l.CheckFunction(2)
	for key, value := s.next(l, t, lua.LNil); key != lua.LNil; key, value = s.next(l, t, key) {
		if result := call(l, visit, key, value); result != lua.LNil {
			return push(l, result)
		}
	}
	return 0
}

func (s *State) foreachi(l *lua.LState) int {
	t, visit := l.CheckTable(1), l.CheckFunction(2)
	for i := range s.length(l, t) {
		s.Spend(l, 2)
		if result := call(l, visit, lua.LNumber(i+1), item(t, i+1)); result != lua.LNil {
			return push(l, result)
		}
	}
	return 0
}
