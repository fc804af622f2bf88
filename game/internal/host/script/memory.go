package script

import (
	"fmt"
	"reflect"
	"runtime/metrics"

	lua "github.com/yuin/gopher-lua"
)

const mostMemory = 4 << 20

var errMemory = fmt.Errorf("script holds more than %d MiB of memory, and is stopped", mostMemory>>20)

// memory limits what a state holds. The interpreter keeps no account, so the state is weighed whenever the process has
// allocated as much as the limit while the script ran. Garbage and other goroutines bring that on sooner, but weigh nothing.
type memory struct {
	state     *lua.LState
	counter   []metrics.Sample
	mark      uint64 // the counter when it was last read
	unweighed uint64
	exceeded  bool // for good
}

func newMemory(state *lua.LState) memory {
	return memory{state: state, counter: []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}}
}

func (m *memory) resume() {
	metrics.Read(m.counter)
	m.mark = m.counter[0].Value.Uint64()
}

func (m *memory) pause() {
	before := m.mark
	m.resume()
	m.unweighed += m.mark - before
}

// check reports whether the limit is exceeded.
func (m *memory) check() bool {
	if m.pause(); m.unweighed > mostMemory {
		s := scale{seen: map[uintptr]bool{}}
		s.add(reflect.ValueOf(m.state))
		m.unweighed, m.exceeded = 0, s.bytes > mostMemory
		m.resume()
	}
	return m.exceeded
}

// scale adds up the interpreter's objects. It needs reflection because a table hides its gaps and its deleted keys, and a
// state its stack. It stops counting beyond the limit.
type scale struct {
	seen  map[uintptr]bool
	bytes int
}

func (s *scale) add(v reflect.Value) {
	if s.bytes > mostMemory {
		return
	}
	switch v.Kind() {
	case reflect.Interface:
		s.add(v.Elem())
	case reflect.String:
		if s.isNew(v) {
			s.bytes += v.Len()
		}
	case reflect.Pointer:
		if target := v.Type().Elem(); target.PkgPath() == reflect.TypeFor[lua.LState]().PkgPath() && s.isNew(v) {
			s.bytes += int(target.Size())
			s.add(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			s.add(v.Field(i))
		}
	case reflect.Slice:
		s.bytes += v.Cap() * int(v.Type().Elem().Size())
		for i := range v.Len() {
			s.add(v.Index(i))
		}
	case reflect.Map:
		s.addMap(v)
	default: // counted with what holds it
	}
}

func (s *scale) addMap(v reflect.Value) {
	const entrySize, leastEntries = 48, 8
	if !v.IsNil() {
		s.bytes += entrySize * max(v.Len(), leastEntries)
	}
	for entries := v.MapRange(); entries.Next(); {
		s.add(entries.Key())
		s.add(entries.Value())
	}
}

func (s *scale) isNew(v reflect.Value) bool {
	address := v.Pointer()
	if address == 0 || s.seen[address] {
		return false
	}
	s.seen[address] = true
	return true
}
