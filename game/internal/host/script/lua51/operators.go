package lua51

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// operator names a Go function that rewritten code calls. It is compiled as a string constant, which link then replaces; so it
// takes no variable, and no script can change it.
type operator string

const (
	opConcat   operator = "\x00(concat)"   // (a, b, ...) is a .. b .. ...
	opLength   operator = "\x00(length)"   // (a) is #a
	opModulo   operator = "\x00(modulo)"   // (a, b) is a % b
	opStore    operator = "\x00(store)"    // (t, k, v) is t[k] = v
	opAppend   operator = "\x00(append)"   // (t, n, ...) puts values after t[n], and is t
	opBound    operator = "\x00(bound)"    // (a) is a as a bound of a for loop
	opMade     operator = "\x00(made)"     // (t) pays for a new table, and is t
	opCompared operator = "\x00(compared)" // (a) pays for comparing a, and is a
)

func (s *State) makeOperators() {
	s.operators = map[operator]*lua.LFunction{}
	for name, function := range map[operator]lua.LGFunction{
		opConcat: s.concat, opLength: s.lengthOperator, opModulo: s.arithmetic("__mod", modulo), opStore: s.store,
		opAppend: s.appendValues, opBound: s.bound, opCompared: s.compared,
		opMade: func(l *lua.LState) int { return push(l, s.PayFor(l, l.Get(1))) },
	} {
		s.operators[name] = s.root.NewFunction(function)
		s.code.builtins[string(name[1:])] = s.operators[name]
	}
}

// callMetamethod applies the metamethod of a, or else of b. The culprit is named if neither has one.
func (s *State) callMetamethod(l *lua.LState, event, action string, a, b, culprit lua.LValue) lua.LValue {
	for _, operand := range []lua.LValue{a, b} {
		if method := l.GetMetaField(operand, event); method != lua.LNil && operand.Type() != lua.LTString {
			s.Spend(l, 1)
			return call(l, method, a, b)
		}
	}
	l.RaiseError("attempt to %s a %s value", action, culprit.Type())
	return nil
}

// concat works from the right, and joins each run of strings and numbers at once.
func (s *State) concat(l *lua.LState) int {
	for last := l.GetTop(); last > 1; {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(l.Get(first-1)) {
			first--
		}
		if first < last {
			var joined strings.Builder
			for i := first; i <= last; i++ {
				write(l, &joined, plainText(l.Get(i)))
			}
			s.Spend(l, last-first)
			l.Replace(first, s.newString(l, joined.String()))
			last = first
			continue
		}
		a, b := l.Get(last-1), l.Get(last)
		culprit := a
		if lua.LVCanConvToString(a) {
			culprit = b
		}
		last--
		l.Replace(last, s.callMetamethod(l, "__concat", "concatenate", a, b, culprit))
	}
	return push(l, l.Get(1))
}

func (s *State) lengthOperator(l *lua.LState) int {
	switch value := l.Get(1).(type) {
	case lua.LString:
		return push(l, lua.LNumber(len(value)))
	case *lua.LTable:
		return push(l, lua.LNumber(s.length(l, value)))
	default:
		l.RaiseError("attempt to get length of a %s value", value.Type())
		return 0
	}
}

// The conversion keeps a processor from fusing the two operations, which rounds differently.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func (s *State) arithmetic(event string, apply func(a, b float64) float64) lua.LGFunction {
	return func(l *lua.LState) int {
		a, b := l.Get(1), l.Get(l.GetTop()) // one and the same for a minus sign
		culprit := a
		if x, ok := s.toNumber(l, a); ok {
			if y, ok := s.toNumber(l, b); ok {
				return push(l, lua.LNumber(apply(x, y)))
			}
			culprit = b
		}
		return push(l, s.callMetamethod(l, event, "perform arithmetic on", a, b, culprit))
	}
}

// stringArithmetic is the metamethods that come before the library's own reading of numbers, in which "010" is 8.
func (s *State) stringArithmetic() Functions {
	methods := Functions{}
	for event, apply := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
		"__unm": func(a, _ float64) float64 { return -a },
		"__pow": math.Pow,
	} {
		methods[event] = s.arithmetic(event, apply)
	}
	return methods
}

func (s *State) store(l *lua.LState) int {
	target, key, value := l.Get(1), l.Get(2), l.Get(3)
	for range lua.MaxTableGetLoop {
		handler := l.GetMetaField(target, "__newindex")
		if t, ok := target.(*lua.LTable); ok && (handler == lua.LNil || t.RawGet(key) != lua.LNil) {
			s.rawSet(l, t, key, value)
			return 0
		}
		switch handler.Type() {
		case lua.LTNil:
			l.RaiseError("attempt to index a %s value", target.Type())
		case lua.LTFunction:
			call(l, handler, target, key, value)
			return 0
		default:
			s.Spend(l, 1)
			target = handler
		}
	}
	l.RaiseError("loop in settable")
	return 0
}

func (s *State) appendValues(l *lua.LState) int {
	t, last := l.CheckTable(1), s.CheckInt(l, 2)
	for i, value := range arguments(l, 3) {
		s.rawSet(l, t, lua.LNumber(last+i+1), value)
	}
	s.Spend(l, l.GetTop())
	return push(l, t)
}

func (s *State) bound(l *lua.LState) int {
	n, ok := s.toNumber(l, l.Get(1))
	if !ok {
		l.RaiseError("'for' needs a number, and got a %s value", l.Get(1).Type())
	}
	return push(l, lua.LNumber(n))
}

func (s *State) compared(l *lua.LState) int {
	s.payForComparing(l, l.Get(1))
	return 1
}

func (s *State) payForComparing(l *lua.LState, value lua.LValue) {
	if text, ok := value.(lua.LString); ok {
		s.Spend(l, len(text)/bytesScanned)
	}
}
