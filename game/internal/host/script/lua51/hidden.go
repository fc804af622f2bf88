package lua51

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// The library hides a table's gaps and deleted keys, and a thread's stack, which cost memory and time all the same. The types
// here repeat its layout, and a test holds them to it.

// A table keeps the keys from 1 to lastInArray in an array, gaps included.
const lastInArray = 1<<14 - 1

// Without this, t[6e7] = 1 allocates a gigabyte. The library offers no such limit for a single state.
func init() { lua.MaxArrayIndex = lastInArray + 1 }

type tableParts struct {
	metatable lua.LValue
	array     []lua.LValue
	byValue   map[lua.LValue]lua.LValue
	byString  map[string]lua.LValue
	keys      []lua.LValue       // of both maps, in the order of pairs; the library never deletes one
	places    map[lua.LValue]int // in keys
}

func partsOf(t *lua.LTable) *tableParts { return (*tableParts)(unsafe.Pointer(t)) }

func (t *tableParts) deleted() int { return len(t.keys) - len(t.byValue) - len(t.byString) }

type stackParts struct {
	values []lua.LValue
	top    int
}

func stackOf(thread *lua.LState) []lua.LValue {
	stack := (*stackParts)(reflect.ValueOf(thread).Elem().FieldByName("reg").UnsafePointer())
	return stack.values[:stack.top]
}

// address tells copies of a string from references to it.
func address(text lua.LString) *byte { return unsafe.StringData(string(text)) }
