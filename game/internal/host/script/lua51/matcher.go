package lua51

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	noMatch             = -1
	testsPerInstruction = 4
)

// matcher tries a pattern on a subject by backtracking, and pays as it goes.
type matcher struct {
	pattern
	subject  string
	anchored bool

	state  *State
	thread *lua.LState
	unpaid int // tests of a byte
}

func (s *State) newMatcher(l *lua.LState, subject, text string) *matcher {
	m := &matcher{subject: subject, state: s, thread: l}
	s.Spend(l, 6+len(text))
	text, m.anchored = strings.CutPrefix(text, "^")
	var err error
	if m.pattern, err = parsePattern(text); err != nil {
		l.RaiseError("%s", err)
	}
	return m
}

func (m *matcher) pay(tests int) {
	if m.unpaid += tests; m.unpaid >= 8*testsPerInstruction {
		m.state.Spend(m.thread, m.unpaid/testsPerInstruction)
		m.unpaid = 0
	}
}

// search finds the first match from a place on.
func (m *matcher) search(start int) (whole capture, found bool) {
	for at := start; at <= len(m.subject) && (at == start || !m.anchored); at++ {
		if end := m.follow(m.steps, at); end != noMatch {
			return capture{from: at, to: end}, true
		}
	}
	return whole, false
}

// follow returns where the steps end, if they match at the given place. Every way to the end sets every capture afresh, so
// nothing needs undoing after a failure.
func (m *matcher) follow(steps []step, at int) int {
	for i := 0; i < len(steps) && at != noMatch; i++ {
		m.pay(1)
		if steps[i].least < steps[i].most {
			return m.repeat(&steps[i], steps[i+1:], at)
		}
		at = m.take(&steps[i], at)
	}
	return at
}

func (m *matcher) accepts(set string, at int) bool {
	m.pay(1 + len(set)/2)
	return at < len(m.subject) && inSet(m.subject[at], set)
}

func (m *matcher) repeat(s *step, rest []step, at int) int {
	count := 0
	if s.lazy {
		for ; ; count++ {
			if end := m.follow(rest, at+count); end != noMatch || !m.accepts(s.set, at+count) {
				return end
			}
		}
	}
	for count < s.most && m.accepts(s.set, at+count) {
		count++
	}
	for ; count >= s.least; count-- {
		if end := m.follow(rest, at+count); end != noMatch {
			return end
		}
	}
	return noMatch
}

// take returns the place after a step that can match in only one way.
func (m *matcher) take(s *step, at int) int {
	matches, length := true, 0
	switch s.kind {
	case someBytes:
		matches, length = m.accepts(s.set, at), 1
	case openCapture:
		m.captures[s.capture].from = at
	case closeCapture:
		m.captures[s.capture].to = at
	case balanced:
		return m.afterPair(s.set[0], s.set[1], at)
	case frontier:
		m.pay(len(s.set))
		matches = !inSet(m.byteAt(at-1), s.set) && inSet(m.byteAt(at), s.set)
	case sameAgain:
		c := m.captures[s.capture]
		length = c.to - c.from
		m.pay(length / bytesScanned)
		matches = !c.isPosition && strings.HasPrefix(m.subject[at:], m.subject[c.from:c.to])
	case atEnd:
		matches = at == len(m.subject)
	}
	if !matches {
		return noMatch
	}
	return at + length
}

// byteAt is zero outside the subject.
func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}

func (m *matcher) afterPair(opening, closing byte, at int) int {
	if at == len(m.subject) || m.subject[at] != opening {
		return noMatch
	}
	for i, depth := at+1, 1; i < len(m.subject); i++ {
		m.pay(1)
		switch m.subject[i] {
		case closing:
			if depth--; depth == 0 {
				return i + 1
			}
		case opening:
			depth++
		}
	}
	return noMatch
}

func (m *matcher) value(c capture) lua.LValue {
	if c.isPosition {
		return lua.LNumber(c.from + 1)
	}
	return m.state.newPiece(m.thread, m.subject[c.from:c.to])
}

// results are the captures, or the whole match if the pattern has none.
func (m *matcher) results(whole capture) []capture {
	if len(m.captures) == 0 {
		return []capture{whole}
	}
	return m.captures
}

func (m *matcher) values(captures []capture) []lua.LValue {
	values := make([]lua.LValue, len(captures))
	for i, c := range captures {
		values[i] = m.value(c)
	}
	return values
}
