package lua51

import (
	"reflect"
	"sort"

	lua "github.com/yuin/gopher-lua"
)

// A table keeps the keys from 1 to lastInArray in an array, gaps included. It keeps the others in maps, and also in a list that
// gives their order and from which the library never deletes.
const lastInArray = 1<<14 - 1

// Without this, t[6e7] = 1 allocates a gigabyte. The library offers no such limit for a single state.
func init() { lua.MaxArrayIndex = lastInArray + 1 }

// The private fields of a lua.LTable, by number since finding them by name is slow.
const (
	arrayField = iota + 1
	otherKeysField
	stringKeysField
	listField
	placesField
)

// shape is the size of a table's parts.
type shape struct{ array, listed, deleted int }

func shapeOf(t *lua.LTable) shape {
	fields := reflect.ValueOf(t).Elem()
	listed := fields.Field(listField).Len()
	return shape{fields.Field(arrayField).Len(), listed, listed - fields.Field(otherKeysField).Len() - fields.Field(stringKeysField).Len()}
}

func (s shape) bytes() int { return s.array*valueBytes + s.listed*(valueBytes+2*entryBytes) }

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
	before := shapeOf(t)
	// Lua does not allow a new key during a traversal, so none is upset by this.
	if value != lua.LNil && before.deleted > max(32, before.listed/2, before.array) {
		forgetDeleted(l, t)
		before = shape{}
	}
	l.RawSet(t, key, value)
	s.budget.grow(before, shapeOf(t))
}

func forgetDeleted(l *lua.LState, t *lua.LTable) {
	fresh := l.CreateTable(0, 0)
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		fresh.RawSet(key, value)
	}
	fresh.Metatable = t.Metatable
	*t = *fresh
}

// length is #t.
func (s *State) length(l *lua.LState, t *lua.LTable) int {
	n := t.Len()
	gap := shapeOf(t).array - n
	for range gap {
		t.Remove(0) // the last; Len would search through it again
	}
	s.Spend(l, gap/itemsVisited)
	if n < lastInArray {
		return n
	}
	const searchCost = 16
	s.Spend(l, searchCost)
	return n + sort.Search(shapeOf(t).listed, func(i int) bool { return item(t, n+i+1) == lua.LNil })
}

// next is the key after the given one, and its value. It pays for the gaps and deleted keys that it passes.
func (s *State) next(l *lua.LState, t *lua.LTable, key lua.LValue) (nextKey, value lua.LValue) {
	size := shapeOf(t)
	if i, ok := arrayIndex(key); ok && i > size.array { // the array has shrunk since
		if key = lua.LNumber(size.array); size.array == 0 {
			key = lua.LNil
		}
	}
	nextKey, value = t.Next(key)
	from, to := 0, size.array+size.listed
	if key != lua.LNil {
		from = size.placeOf(t, key)
	}
	if nextKey != lua.LNil {
		to = size.placeOf(t, nextKey)
	}
	inArray := min(to, size.array) - min(from, size.array)
	s.Spend(l, 1+max(0, inArray)/bytesScanned+max(0, min(to-from-inArray, size.deleted)))
	return nextKey, value
}

// placeOf counts from 1 through the array and then the list. Where the list has no deleted keys, any place in it will do.
func (s shape) placeOf(t *lua.LTable, key lua.LValue) int {
	if i, ok := arrayIndex(key); ok {
		return i
	}
	if s.deleted > 0 {
		if place := reflect.ValueOf(t).Elem().Field(placesField).MapIndex(reflect.ValueOf(key)); place.IsValid() {
			return s.array + int(place.Int()) + 1
		}
	}
	return s.array
}
