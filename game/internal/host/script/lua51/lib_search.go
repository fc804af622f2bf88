package lua51

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// searchStart is the third argument of find and match, counted from 0.
func (s *State) searchStart(l *lua.LState, subject string) int {
	return min(max(fromStart(subject, s.optInt(l, 3, 1))-1, 0), len(subject))
}

func (s *State) find(l *lua.LState) int {
	subject, text := CheckString(l, 1), CheckString(l, 2)
	start := s.searchStart(l, subject)
	if plain := l.ToBool(4) || !strings.ContainsAny(text, "^$*+?.([%-"); plain {
		before, _, found := strings.Cut(subject[start:], text)
		if s.Spend(l, 1+(len(before)+len(text))/bytesScanned); !found {
			return push(l, lua.LNil)
		}
		start += len(before)
		return push(l, lua.LNumber(start+1), lua.LNumber(start+len(text)))
	}
	m := s.newMatcher(l, subject, text)
	if whole, found := m.search(start); found {
		return push(l, lua.LNumber(whole.from+1), lua.LNumber(whole.to)) + push(l, m.values(m.captures)...)
	}
	return push(l, lua.LNil)
}

func (s *State) match(l *lua.LState) int {
	m := s.newMatcher(l, CheckString(l, 1), CheckString(l, 2))
	if whole, found := m.search(s.searchStart(l, m.subject)); found {
		return push(l, m.values(m.results(whole))...)
	}
	return push(l, lua.LNil)
}

// gmatchIterator names nextMatch in a snapshot.
const gmatchIterator = "(gmatch)"

func (s *State) gmatch(l *lua.LState) int {
	subject, text := CheckString(l, 1), CheckString(l, 2)
	if strings.HasPrefix(text, "^") { // no anchor here
		text = "%" + text
	}
	s.budget.allocate(objectBytes + len(text))
	return push(l, l.NewClosure(s.nextMatch, lua.LString(subject), lua.LString(text), lua.LNumber(0)))
}

// nextMatch keeps its state in upvalues, where it is weighed and saved.
func (s *State) nextMatch(l *lua.LState) int {
	m := s.newMatcher(l, CheckString(l, lua.UpvalueIndex(1)), CheckString(l, lua.UpvalueIndex(2)))
	whole, found := m.search(max(0, s.CheckInt(l, lua.UpvalueIndex(3))))
	if !found {
		return 0
	}
	l.Replace(lua.UpvalueIndex(3), lua.LNumber(max(whole.to, whole.from+1)))
	return push(l, m.values(m.results(whole))...)
}

func (s *State) gsub(l *lua.LState) int {
	m := s.newMatcher(l, CheckString(l, 1), CheckString(l, 2))
	l.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	most := s.optInt(l, 4, len(m.subject)+1)
	if m.anchored {
		most = min(most, 1)
	}
	var result strings.Builder
	count, copied := 0, 0
	for start := 0; count < most; count++ {
		whole, found := m.search(start)
		if !found {
			break
		}
		write(l, &result, m.subject[copied:whole.from])
		m.replace(&result, whole, l.Get(3))
		start, copied = max(whole.to, whole.from+1), whole.to
	}
	write(l, &result, m.subject[copied:])
	return push(l, s.newString(l, result.String()), lua.LNumber(count))
}

func (m *matcher) replace(result *strings.Builder, whole capture, with lua.LValue) {
	l := m.thread
	var value lua.LValue
	switch with.Type() {
	case lua.LTTable:
		value = l.GetTable(with, m.value(m.results(whole)[0]))
	case lua.LTFunction:
		value = call(l, with, m.values(m.results(whole))...)
	default:
		m.expand(result, whole, plainText(with))
		return
	}
	switch {
	case lua.LVIsFalse(value):
		write(l, result, m.subject[whole.from:whole.to])
	case lua.LVCanConvToString(value):
		write(l, result, plainText(value))
	default:
		l.RaiseError("invalid replacement value (a %s)", value.Type())
	}
}

// expand writes a replacement, with captures for %0 to %9.
func (m *matcher) expand(result *strings.Builder, whole capture, template string) {
	l := m.thread
	for {
		m.pay(testsPerInstruction)
		literal, rest, found := strings.Cut(template, "%")
		if write(l, result, literal); !found {
			return
		}
		if rest == "" {
			rest = "\x00" // Lua reads the end of its C string
		}
		switch c, captures := rest[0], m.results(whole); {
		case !inClass(c, 'd'):
			write(l, result, rest[:1])
		case c == '0':
			write(l, result, m.subject[whole.from:whole.to])
		case int(c-'1') < len(captures):
			write(l, result, plainText(m.value(captures[c-'1'])))
		default:
			l.RaiseError("invalid capture index")
		}
		template = rest[1:]
	}
}
