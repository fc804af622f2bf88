package lua51

import (
	"errors"
	"strconv"

	lua "github.com/yuin/gopher-lua"
)

// Snapshot is a state between calls, as plain values. Its JSON is stored in saved games; docs/scripting.md describes it.
type Snapshot struct {
	Instructions int    `json:"instructions"`
	Allocated    int    `json:"allocated"`
	Stopped      bool   `json:"stopped,omitempty"` // for its memory; then it has no tables
	Random       []byte `json:"random"`

	Tables    []savedTable    `json:"tables,omitempty"` // first the globals, then the strings' metatable
	Functions []savedFunction `json:"functions,omitempty"`
	Upvalues  []savedValue    `json:"upvalues,omitempty"`
	Strings   []savedString   `json:"strings,omitempty"`
}

// savedValue is empty for nil, "true", "false", "n" and a number, or "s", "t" or "f" and a place in Strings, Tables or Functions.
type savedValue string

type savedTable struct {
	Metatable savedValue      `json:"metatable,omitempty"`
	Array     []savedValue    `json:"array,omitempty"`
	Fields    [][2]savedValue `json:"fields,omitempty"` // a deleted key has nil
}

type savedFunction struct {
	Builtin     string         `json:"builtin,omitempty"`
	Prototype   int            `json:"prototype,omitempty"`
	Environment savedValue     `json:"environment,omitempty"`
	Upvalues    map[string]int `json:"upvalues,omitempty"`
}

type savedString struct {
	Bytes   []byte `json:"bytes"`
	Literal bool   `json:"literal,omitempty"`
}

// stringIdentity keeps copies of a long string apart, since each is weighed.
type stringIdentity struct {
	text lua.LString
	long *byte
}

type saver struct {
	Snapshot
	literals   map[*byte]bool
	builtins   map[*lua.LFunction]string
	prototypes map[*lua.FunctionProto]int

	strings  map[stringIdentity]savedValue
	objects  map[lua.LValue]savedValue
	upvalues map[*lua.Upvalue]int
	pending  []func() // objects that have a place, but no contents yet
}

// Snapshot returns all that later calls depend on.
func (s *State) Snapshot() (Snapshot, error) {
	if s.depth > 0 {
		return Snapshot{}, errors.New("the script is running")
	}
	random, err := s.random.MarshalBinary()
	w := saver{
		Snapshot: Snapshot{Instructions: s.budget.left, Allocated: s.budget.unweighed, Stopped: s.budget.hoarded, Random: random},
		literals: s.code.literals, builtins: map[*lua.LFunction]string{}, prototypes: map[*lua.FunctionProto]int{},
		strings: map[stringIdentity]savedValue{}, objects: map[lua.LValue]savedValue{}, upvalues: map[*lua.Upvalue]int{},
	}
	if w.Stopped {
		return w.Snapshot, err
	}
	for name, function := range s.code.builtins {
		w.builtins[function] = name
	}
	for number, prototype := range s.code.prototypes {
		w.prototypes[prototype] = number
	}
	w.value(s.Globals())
	w.value(s.stringMetatable)
	for len(w.pending) > 0 {
		fill := w.pending[0]
		w.pending = w.pending[1:]
		fill()
	}
	return w.Snapshot, err
}

func reference(kind string, place int) savedValue { return savedValue(kind + strconv.Itoa(place)) }

func (w *saver) value(value lua.LValue) savedValue {
	switch value := value.(type) {
	case lua.LBool:
		return savedValue(value.String())
	case lua.LNumber:
		return savedValue("n" + strconv.FormatFloat(float64(value), 'g', -1, 64))
	case lua.LString:
		return w.text(value)
	case *lua.LTable:
		if place := len(w.Tables); w.objects[value] == "" {
			w.objects[value], w.Tables = reference("t", place), append(w.Tables, savedTable{})
			w.pending = append(w.pending, func() { w.fillTable(place, value) })
		}
	case *lua.LFunction:
		if place := len(w.Functions); w.objects[value] == "" {
			w.objects[value], w.Functions = reference("f", place), append(w.Functions, savedFunction{})
			w.pending = append(w.pending, func() { w.fillFunction(place, value) })
		}
	}
	return w.objects[value]
}

func (w *saver) text(text lua.LString) savedValue {
	identity := stringIdentity{text: text}
	if len(text) > shortString {
		identity.long = address(text)
	}
	if w.strings[identity] == "" {
		w.strings[identity] = reference("s", len(w.Strings))
		w.Strings = append(w.Strings, savedString{Bytes: []byte(text), Literal: w.literals[identity.long]})
	}
	return w.strings[identity]
}

func (w *saver) fillTable(place int, t *lua.LTable) {
	saved := savedTable{Metatable: w.value(t.Metatable)}
	for _, value := range partsOf(t).array {
		saved.Array = append(saved.Array, w.value(value))
	}
	for _, key := range partsOf(t).keys {
		saved.Fields = append(saved.Fields, [2]savedValue{w.value(key), w.value(t.RawGetH(key))})
	}
	w.Tables[place] = saved
}

func (w *saver) fillFunction(place int, f *lua.LFunction) {
	saved := savedFunction{Builtin: w.builtins[f], Upvalues: map[string]int{}}
	if !f.IsG {
		saved.Prototype, saved.Environment = w.prototypes[f.Proto], w.value(f.Env)
	} else if len(f.Upvalues) > 0 {
		saved.Builtin = gmatchIterator
	}
	for i, name := range upvalueNames(f) {
		upvalue := f.Upvalues[i]
		if _, known := w.upvalues[upvalue]; !known {
			w.upvalues[upvalue] = len(w.Upvalues)
			w.Upvalues = append(w.Upvalues, w.value(upvalue.Value()))
		}
		saved.Upvalues[name] = w.upvalues[upvalue]
	}
	w.Functions[place] = saved
}

func upvalueNames(f *lua.LFunction) []string {
	if f.IsG {
		return []string{"subject", "pattern", "start"}[:len(f.Upvalues)] // only gmatch's iterator has any
	}
	return f.Proto.DbgUpvalues
}
