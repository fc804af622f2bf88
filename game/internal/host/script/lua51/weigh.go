package lua51

import lua "github.com/yuin/gopher-lua"

// Sizes are fixed, rather than asked of Go, so that a script weighs the same on every machine, and after a restore.
const (
	valueBytes    = 16
	objectBytes   = 64
	mapBytes      = 256
	keyBytes      = 112
	newTableBytes = 1000 // the maps that a table makes for its first field are mostly empty
	shortString   = 16   // weighs nothing more, since it is up to Go whether it is shared
)

func (t *tableParts) bytes() int { return len(t.array)*valueBytes + len(t.keys)*keyBytes }

// scale adds up what a state holds. Its code, with the strings in it, does not count.
type scale struct {
	literals      map[*byte]bool
	strings       map[*byte]bool
	objects       map[lua.LValue]bool
	bytes, visits int
}

func (s *State) weigh() scale {
	total := scale{literals: s.code.literals, strings: map[*byte]bool{}, objects: map[lua.LValue]bool{}}
	total.add(s.Globals(), s.stringMetatable)
	for _, thread := range s.threads[:s.depth] {
		total.add(stackOf(thread)...)
	}
	return total
}

func (s *scale) add(values ...lua.LValue) {
	s.visits += len(values)
	for _, value := range values {
		switch value := value.(type) {
		case lua.LString:
			if at := address(value); len(value) > shortString && !s.strings[at] && !s.literals[at] {
				s.strings[at] = true
				s.bytes += len(value)
			}
		case *lua.LTable:
			if s.isNew(value) {
				s.addTable(value)
			}
		case *lua.LFunction:
			if s.isNew(value) {
				s.addFunction(value)
			}
		}
	}
}

func (s *scale) isNew(object lua.LValue) bool {
	if s.objects[object] {
		return false
	}
	s.objects[object] = true
	s.bytes += objectBytes
	return true
}

func (s *scale) addTable(t *lua.LTable) {
	parts := partsOf(t)
	s.bytes += parts.bytes()
	if len(parts.keys) > 0 {
		s.bytes += mapBytes
	}
	s.add(parts.metatable)
	s.add(parts.array...)
	for _, key := range parts.keys {
		s.add(key, t.RawGetH(key))
	}
}

func (s *scale) addFunction(f *lua.LFunction) {
	if !f.IsG {
		s.add(f.Env)
	}
	for _, upvalue := range f.Upvalues {
		s.bytes += valueBytes
		s.add(upvalue.Value())
	}
}
