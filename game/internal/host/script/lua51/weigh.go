package lua51

import "reflect"

// Sizes are fixed, rather than asked of Go, so that a script weighs the same on every machine.
const (
	valueBytes    = 16
	objectBytes   = 64
	entryBytes    = 48  // of a map
	newTableBytes = 1e3 // the maps that a table makes for its first field are mostly empty
)

// scale adds up what a state holds. It needs reflection because a table hides its gaps and its deleted keys, and a thread its
// stack.
type scale struct {
	seen          map[uintptr]bool
	bytes, visits int
}

func (s *State) weigh() scale {
	total := scale{seen: map[uintptr]bool{}}
	total.add(reflect.ValueOf(s.Globals()))
	total.add(reflect.ValueOf(s.root.G).Elem().FieldByName("builtinMts"))
	for _, thread := range s.threads {
		total.add(reflect.ValueOf(thread.Env))
		total.add(reflect.ValueOf(thread).Elem().FieldByName("reg"))
	}
	return total
}

func (s *scale) add(v reflect.Value) {
	switch v.Kind() {
	case reflect.Interface:
		s.visits++
		s.add(v.Elem())
	case reflect.String:
		if v.Len() > valueBytes && s.isNew(v) { // whether short strings are shared is up to Go
			s.bytes += v.Len()
		}
	case reflect.Pointer:
		s.addObject(v)
	case reflect.Slice:
		if kind := v.Type().Elem().Kind(); kind == reflect.Interface || kind == reflect.Pointer {
			s.bytes += v.Len() * valueBytes
			for i := range v.Len() {
				s.add(v.Index(i))
			}
		}
	case reflect.Map:
		s.addMap(v)
	default: // counted with what holds it
	}
}

func (s *scale) addObject(pointer reflect.Value) {
	switch pointer.Type().Elem().Name() {
	case "LTable", "LFunction", "FunctionProto", "Upvalue", "registry":
		if object := pointer.Elem(); s.isNew(pointer) {
			s.bytes += objectBytes
			s.visits += object.NumField()
			for i := range object.NumField() {
				s.add(object.Field(i))
			}
		}
	}
}

// addMap leaves the keys to the list in which a table keeps them too.
func (s *scale) addMap(v reflect.Value) {
	const leastEntries = 8
	if v.IsNil() {
		return
	}
	s.bytes += entryBytes * max(v.Len(), leastEntries)
	if v.Type().Elem().Kind() == reflect.Interface {
		for entries := v.MapRange(); entries.Next(); s.visits++ {
			s.add(entries.Value())
		}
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
